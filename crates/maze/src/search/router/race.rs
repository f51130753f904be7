//! Trying the other kernels on queries that were really asked.

use breadth::{Budget, Limits};

use super::ledger::{Ledger, Sample};
use crate::search::kernel::{Kernel, methods_for};
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Grid, Method, Moves};

/// A kernel has to save one part in so many to take over, since a few samples may mislead.
const LEAST_SAVING: u64 = 5;

/// The kernel that answers the ledger's samples with the least work.
pub fn race(grid: &Grid, moves: Moves, ledger: &Ledger, limits: &Limits) -> Method {
    // An edit may have closed an end since.
    let is_possible = |sample: &&Sample| sample.ends.iter().all(|&end| grid.is_open(end));
    let samples: Vec<&Sample> = ledger.samples().filter(is_possible).collect();
    let present_work: Work = samples.iter().map(|sample| sample.work).sum();

    let mut clock = PassBudget::new(limits);
    let mut winner = ledger.kernel();
    let mut to_beat = present_work.saturating_sub(present_work / LEAST_SAVING);
    for &method in methods_for(moves) {
        if method == ledger.kernel() {
            continue;
        }
        let Ok(kernel) = Kernel::new(grid, method, moves, &mut clock) else {
            continue;
        };
        if let Some(work) = work_if_less(kernel, &samples, to_beat, &clock) {
            winner = method;
            to_beat = work;
        }
    }
    winner
}

/// What `kernel` takes for the samples, if that is less than `to_beat` and within the limits.
fn work_if_less(
    mut kernel: Kernel,
    samples: &[&Sample],
    to_beat: Work,
    clock: &PassBudget,
) -> Option<Work> {
    let mut work = Work::ZERO;
    for sample in samples {
        let [from, to] = sample.ends;
        let mut budget = Budget::new(clock.limits_left());
        kernel.search(from, to, &mut budget).ok()?;
        work += kernel.work();
        if work >= to_beat {
            return None;
        }
    }
    (work < to_beat).then_some(work)
}
