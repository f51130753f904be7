//! Measures 4 litres with a 3-litre and a 5-litre jug: a `Space` with named actions.
//!
//! `cargo run -p breadth --example water_jugs`

use breadth::{Bfs, Outcome, Space, Successors};

struct Jugs {
    small: u32,
    large: u32,
}

impl Space for Jugs {
    type State = (u32, u32);
    type Action = &'static str;

    fn successors(
        &self,
        &(small, large): &(u32, u32),
        out: &mut Successors<(u32, u32), &'static str>,
    ) {
        out.push("fill the small jug", (self.small, large));
        out.push("fill the large jug", (small, self.large));
        out.push("empty the small jug", (0, large));
        out.push("empty the large jug", (small, 0));
        let poured = small.min(self.large - large);
        out.push("pour small into large", (small - poured, large + poured));
        let poured = large.min(self.small - small);
        out.push("pour large into small", (small + poured, large - poured));
    }
}

fn main() {
    match Bfs::new(Jugs { small: 3, large: 5 })
        .start([(0, 0)], |&(_, large)| large == 4)
        .run()
    {
        Outcome::Found(path) => {
            for (action, (small, large)) in path.actions().iter().zip(&path.states()[1..]) {
                println!("{action:<22} {small} and {large} litres");
            }
        }
        Outcome::Unreachable => println!("It cannot be done."),
        Outcome::Stopped(stop) => println!("Gave up: {stop}."),
    }
}
