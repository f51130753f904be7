//! How many flips does it take to sort a stack of pancakes?
//!
//! `cargo run --release -p breadth --example pancakes 10`

use breadth::{Census, CensusError, Encoded, Space, Successors};

/// A state holds the size of each pancake in four bits, the top one lowest.
struct Pancakes(u32);

impl Space for Pancakes {
    type State = u64;
    type Action = u32;

    fn successors(&self, &stack: &u64, out: &mut Successors<u64, u32>) {
        let pancake = |depth: u32| stack >> (4 * depth) & 0b1111;
        // The top `count` pancakes upside down. One more goes on top of those flipped so far.
        let mut flipped = pancake(0);
        for count in 2..=self.0 {
            flipped = flipped << 4 | pancake(count - 1);
            let untouched = stack >> (4 * count) << (4 * count);
            out.push(count, untouched | flipped);
        }
    }
}

impl Encoded for Pancakes {
    fn name(&self) -> String {
        format!("{} pancakes", self.0)
    }

    fn encode(&self, &stack: &u64) -> [u64; 1] {
        [stack]
    }

    fn decode(&self, [stack]: [u64; 1]) -> u64 {
        stack
    }
}

fn main() -> Result<(), CensusError> {
    let count = std::env::args()
        .nth(1)
        .and_then(|count| count.parse().ok())
        .unwrap_or(9)
        .clamp(1, 11);
    let sorted = (0..u64::from(count))
        .map(|size| (size + 1) << (4 * size))
        .sum();
    // A flip undoes itself.
    let tally = Census::new()
        .reversible(true)
        .count(&Pancakes(count), &[sorted])?;
    for (flips, stacks) in tally.layers.iter().enumerate() {
        println!("{flips:2} flips: {stacks} stacks");
    }
    println!(
        "{} stacks in all; one of the worst, from the bottom up, is {:x}",
        tally.total(),
        tally.farthest[0]
    );
    Ok(())
}
