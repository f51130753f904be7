//! Dijkstra's algorithm, A* and all shortest paths.

use std::hash::Hash;

use breadth::Path;
use breadth_maze::{Cell, Grid, Kind, generate};
use breadth_random::Random;
use pathfinding::prelude as peer;

use super::workloads::neighbours;
use crate::measure::{Result, fastest_of, geometric_mean};

const ALGORITHMS: [&str; 3] = ["dijkstra", "astar", "all_shortest"];
/// The peer can count paths only by listing them, so counts are compared up to this.
const MAX_LISTED_PATHS: usize = 2000;

trait Problem {
    type State: Copy + Eq + Hash;

    fn start(&self) -> Self::State;
    fn next(&self, state: Self::State) -> impl Iterator<Item = (Self::State, u32)>;
    fn estimate(&self, state: Self::State) -> u32;
    fn is_goal(&self, state: Self::State) -> bool;
}

/// A square whose cells cost 1 to 9 to enter, from corner to corner.
struct Terrain {
    side: u32,
    costs: Vec<u8>,
}

impl Terrain {
    fn new(side: u32) -> Self {
        let mut random = Random::new(1);
        let costs = (0..side * side)
            .map(|_| 1 + random.below(9) as u8)
            .collect();
        Self { side, costs }
    }
}

impl Problem for Terrain {
    type State = (u32, u32);

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    #[inline(always)]
    fn next(&self, cell: (u32, u32)) -> impl Iterator<Item = ((u32, u32), u32)> {
        let cost_of = |(row, col)| u32::from(self.costs[(row * self.side + col) as usize]);
        neighbours(cell, self.side).map(move |next| (next, cost_of(next)))
    }

    fn estimate(&self, (row, col): (u32, u32)) -> u32 {
        2 * (self.side - 1) - row - col
    }

    fn is_goal(&self, cell: (u32, u32)) -> bool {
        cell == (self.side - 1, self.side - 1)
    }
}

/// A maze with loops, in which a step costs 1 and a quarter turn 1,000.
struct Turns(Grid);

impl Problem for Turns {
    /// A row, a column and one of four headings.
    type State = (u32, u32, u8);

    fn start(&self) -> Self::State {
        (0, 0, 0)
    }

    #[inline(always)]
    fn next(&self, (row, col, heading): Self::State) -> impl Iterator<Item = (Self::State, u32)> {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][usize::from(heading)];
        let ahead = Cell::new(
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(right),
        );
        let step = self
            .0
            .is_open(ahead)
            .then_some(((ahead.row, ahead.col, heading), 1));
        let turns = [1, 3].map(|quarters| ((row, col, (heading + quarters) % 4), 1000));
        turns.into_iter().chain(step)
    }

    fn estimate(&self, (row, col, _): Self::State) -> u32 {
        (self.0.rows() - 1 - row) + (self.0.cols() - 1 - col)
    }

    fn is_goal(&self, state: Self::State) -> bool {
        self.estimate(state) == 0
    }
}

/// Prints one row, and returns the speed-up of each of the [`ALGORITHMS`].
fn compare(name: &str, problem: &impl Problem) -> Vec<f64> {
    let start = problem.start();
    let next = |state: &_| problem.next(*state);
    let estimate = |state: &_| problem.estimate(*state);
    let goal = |state: &_| problem.is_goal(*state);

    let (peer_paths, least_cost) = peer::astar_bag(&start, next, estimate, goal).expect("a path");
    let paths = breadth::all_shortest(start, next, goal)
        .ok()
        .flatten()
        .expect("a path");
    let count = paths
        .count()
        .unwrap_or(u128::MAX)
        .min(MAX_LISTED_PATHS as u128);
    assert_eq!(
        count,
        peer_paths.take(MAX_LISTED_PATHS).count() as u128,
        "{name}"
    );

    // The peer, and then ours. Only `astar_bag` gets the estimate, as `all_shortest` takes none.
    let jobs: [&dyn Fn() -> Option<u32>; 6] = [
        &|| peer::dijkstra(&start, next, goal).map(|(_, cost)| cost),
        &|| breadth::dijkstra(start, next, goal).path().map(Path::cost),
        &|| peer::astar(&start, next, estimate, goal).map(|(_, cost)| cost),
        &|| {
            breadth::astar(start, next, estimate, goal)
                .path()
                .map(Path::cost)
        },
        &|| peer::astar_bag(&start, next, estimate, goal).map(|(_, cost)| cost),
        &|| Some(breadth::all_shortest(start, next, goal).ok()??.cost()),
    ];
    let seconds = fastest_of(5, jobs.len(), |job| {
        assert_eq!(jobs[job](), Some(least_cost), "{name}")
    });

    print!("| {name} |");
    let mut speed_ups = Vec::new();
    for pair in seconds.chunks(2) {
        speed_ups.push(pair[0] / pair[1]);
        print!(" {:.0} ms, {:.1}× |", pair[0] * 1e3, pair[0] / pair[1]);
    }
    println!();
    speed_ups
}

pub fn run() -> Result {
    println!("pathfinding's time, and our speed-up\n");
    println!(
        "| Workload | {} |\n|---|---|---|---|",
        ALGORITHMS.join(" | ")
    );
    let maze = generate(501, 501, Kind::Braid, 1)?;
    let rows = [
        compare("500×500 grid, costs 1 to 9", &Terrain::new(500)),
        compare("1500×1500 grid, costs 1 to 9", &Terrain::new(1500)),
        compare("501×501 maze with turn costs", &Turns(maze)),
    ];
    print!("| Geometric mean |");
    for algorithm in 0..ALGORITHMS.len() {
        let speed_ups = rows.each_ref().map(|row| row[algorithm]);
        print!(" {:.1}× |", geometric_mean(&speed_ups));
    }
    println!();
    Ok(())
}
