//! Breadth-first search: time and memory.

use std::hint::black_box;
use std::process::Command;

use breadth::{Bfs, Path, Space, Successors};
use clap::ValueEnum;

pub use super::workloads::Case;
use super::workloads::{Job, Workload};
use crate::measure::{Result, fastest_of, geometric_mean, peak_bytes};

#[derive(Clone, Copy, ValueEnum)]
pub enum Method {
    Pathfinding,
    Plain,
    Reversible,
    Dense,
}

struct AsSpace<'a, W>(&'a W);

impl<W: Workload> Space for AsSpace<'_, W> {
    type State = W::State;
    type Action = ();

    #[inline]
    fn successors(&self, &state: &W::State, out: &mut Successors<W::State, ()>) {
        self.0.next(state).for_each(|next| out.push((), next));
    }
}

impl Job for Method {
    fn steps_in(&self, workload: &impl Workload) -> Option<usize> {
        let (start, end) = black_box(workload.ends());
        let next = |state: &_| workload.next(*state);
        let goal = |state: &_| *state == end;
        let bfs = Bfs::new(AsSpace(workload));
        let outcome = match self {
            Self::Pathfinding => {
                return pathfinding::prelude::bfs(&start, next, goal).map(|path| path.len() - 1);
            }
            Self::Plain => breadth::bfs(start, next, goal),
            Self::Reversible => bfs.reversible(true).start([start], goal).run(),
            Self::Dense => {
                let bfs = bfs.dense(workload.index_len(), |&state| workload.index(state));
                bfs.start([start], goal).run()
            }
        };
        outcome.path().map(Path::len)
    }
}

/// Runs in a process of its own, since a process's peak never falls again.
pub fn print_memory(case: Case, method: Method) -> Result {
    let before = peak_bytes()?;
    case.solve(&method);
    println!("{}", peak_bytes()? - before);
    Ok(())
}

fn bytes_a_state(case: Case, method: Method) -> Result<f64> {
    let names = [case.to_possible_value(), method.to_possible_value()];
    let output = Command::new(std::env::current_exe()?)
        .arg("engine-memory")
        .args(names.iter().flatten().map(|name| name.get_name()))
        .output()?;
    let bytes: f64 = String::from_utf8(output.stdout)?.trim().parse()?;
    Ok(bytes / case.states() as f64)
}

pub fn run() -> Result {
    let methods = Method::value_variants();
    println!("Speed-up over pathfinding's bfs, and peak resident bytes a state\n");
    println!("| Workload | pathfinding | bfs() | Reversible | Dense |\n|---|---|---|---|---|");
    let mut speed_ups = vec![Vec::new(); methods.len()];
    let mut memory_shares = vec![Vec::new(); methods.len()];
    for case in [
        Case::EightPuzzle,
        Case::TenPuzzle,
        Case::LargeGrid,
        Case::Hanoi,
    ] {
        let seconds = fastest_of(5, methods.len(), |method| case.solve(&methods[method]));
        let peer_bytes = bytes_a_state(case, Method::Pathfinding)?;
        print!(
            "| {} | {:.0} ms / {peer_bytes:.0} |",
            case.name(),
            seconds[0] * 1e3
        );
        for method in 1..methods.len() {
            let speed_up = seconds[0] / seconds[method];
            let bytes = bytes_a_state(case, methods[method])?;
            print!(" {speed_up:.1}× / {bytes:.0} |");
            speed_ups[method].push(speed_up);
            memory_shares[method].push(bytes / peer_bytes);
        }
        println!();
    }
    print!("| Geometric mean | |");
    for method in 1..methods.len() {
        let percent = geometric_mean(&memory_shares[method]) * 100.0;
        print!(
            " {:.1}× / {percent:.0}% |",
            geometric_mean(&speed_ups[method])
        );
    }

    let small = Case::SmallGrid;
    let seconds = fastest_of(2000, methods.len(), |method| small.solve(&methods[method]));
    print!("\n| {} | {:.0} µs |", small.name(), seconds[0] * 1e6);
    for ours in &seconds[1..] {
        print!(" {:.1}× |", seconds[0] / ours);
    }
    println!();
    Ok(())
}
