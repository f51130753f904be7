//! `par_bfs` on two threads against our own `bfs`.

use std::hint::black_box;

use breadth::Path;

use super::workloads::{Case, Job, Workload};
use crate::measure::{Result, fastest_of, geometric_mean, timed};

struct Search {
    is_parallel: bool,
    /// The turns of busy work for each successor.
    delay: u32,
}

/// Work that cannot be skipped or overlapped: each turn waits for the last.
fn keep_busy(turns: u32) {
    let mut value = black_box(1_u64);
    for _ in 0..turns {
        value = value.wrapping_mul(value | 3).rotate_left(17);
    }
    black_box(value);
}

fn turns_in_a_microsecond() -> u32 {
    const TURNS: u32 = 50_000_000;
    let ((), seconds) = timed(|| keep_busy(TURNS));
    (f64::from(TURNS) / seconds * 1e-6) as u32
}

impl Search {
    fn run<S, I>(&self, ends: (S, S), next: impl Fn(&S) -> I + Sync) -> Option<usize>
    where
        S: Copy + Eq + std::hash::Hash + Send + Sync,
        I: Iterator<Item = S>,
    {
        let (start, end) = black_box(ends);
        let goal = |state: &S| *state == end;
        let outcome = if self.is_parallel {
            breadth::par_bfs(start, next, goal)
        } else {
            breadth::bfs(start, next, goal)
        };
        outcome.path().map(Path::len)
    }
}

impl Job for Search {
    fn steps_in(&self, workload: &impl Workload) -> Option<usize> {
        if self.delay == 0 {
            return self.run(workload.ends(), |&state| workload.next(state));
        }
        self.run(workload.ends(), |&state| {
            workload.next(state).inspect(|_| keep_busy(self.delay))
        })
    }
}

/// Prints one row, and returns its speed-up.
fn compare(name: &str, case: Case, delay: u32) -> f64 {
    let seconds = fastest_of(7, 2, |job| {
        case.solve(&Search {
            is_parallel: job == 1,
            delay,
        })
    });
    let speed_up = seconds[0] / seconds[1];
    println!("| {name} | {:.0} ms | {speed_up:.2}× |", seconds[0] * 1e3);
    speed_up
}

pub fn run() -> Result {
    rayon::ThreadPoolBuilder::new()
        .num_threads(2)
        .build_global()?;
    println!("| Workload | bfs | par_bfs on two threads |\n|---|---|---|");
    let large = [Case::TenPuzzle, Case::LargeGrid, Case::Hanoi];
    let speed_ups = large.map(|case| compare(case.name(), case, 0));
    println!("| Geometric mean | | {:.2}× |", geometric_mean(&speed_ups));
    compare("8-puzzle", Case::EightPuzzle, 0);
    compare(
        "8-puzzle, 1 µs a successor",
        Case::EightPuzzle,
        turns_in_a_microsecond(),
    );
    Ok(())
}
