//! One pass of IDA*, on several threads.
//!
//! The top of the tree is searched breadth first, and its last layer is cut into *tasks*. Threads
//! take the tasks in order. Their work is counted in that order too, and a task's solution is taken
//! only when all tasks before it have ended without one. So the solution, the counts and what a
//! limit on states allows are the same for any number of threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use breadth::{Budget, Stop};

use super::subtree::{Found, Subtree, Work};
use crate::heuristics::patterns::{PatternState, Patterns};
use crate::model::Move;
use crate::threads::Threads;

/// A pass has one task for so many states of the pass before it, which had about a ninth as many.
const LAST_STATES_PER_TASK: usize = 20_000;
const MAX_TASKS: usize = 1024;
/// Subtrees differ greatly in size, and several together less so.
const ROOTS_PER_TASK: usize = 32;
const SLOTS_PER_ROOT: usize = 4;
/// More than the top's layers, successors and slots take for the roots of one task.
const TOP_BYTES_PER_TASK: usize = ROOTS_PER_TASK * 1024;

/// A task expands so many states at once.
const CHUNK: usize = 128;
/// A task remembers between so many boards. More would leave the processor's cache, and save few
/// states.
const MIN_SLOTS: usize = 256;
const MAX_SLOTS: usize = 16_384;
/// More than a task's slots and layers take.
pub(super) const BYTES_PER_THREAD: usize = 2 << 20;

/// A thread reports after it has generated so many states.
const STATES_PER_REPORT: u64 = 2048;
/// How long the lead sleeps while only helpers have work left.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

pub(super) enum Ending {
    Solved(Vec<Move>),
    /// No solution is within the bound.
    Exhausted,
}

/// How far a task has got.
#[derive(Default)]
struct Report {
    /// The work that is not counted yet.
    work: Work,
    has_ended: bool,
    solution: Option<Found>,
}

/// A task that has been begun.
struct Task {
    number: usize,
    subtree: Subtree,
}

/// What the threads share.
#[derive(Default)]
struct Tasks {
    /// One for each task that has been begun.
    reports: Vec<Report>,
    /// The tasks from here on are not needed, or do not exist.
    end: usize,
    /// The first task that is not fully counted.
    uncounted: usize,
    /// Tasks that were under way when the pass was stopped, by number.
    paused: BTreeMap<usize, Subtree>,
}

pub(super) struct Pass {
    bound: u32,
    /// The top of the tree. Its deepest layer holds the roots of the tasks.
    top: Subtree,
    roots_per_task: usize,
    tasks: Mutex<Tasks>,
    /// How many boards a task remembers.
    slots: usize,
}

impl Pass {
    /// A pass for a solution of `bound` moves, after one that generated `last_states`. The top of
    /// the tree takes at most `max_bytes`.
    pub fn new(
        space: &Patterns,
        start: PatternState,
        bound: u32,
        last_states: u64,
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Self {
        let last_states = usize::try_from(last_states).unwrap_or(usize::MAX);
        let max_tasks = MAX_TASKS.min(max_bytes / TOP_BYTES_PER_TASK);
        let tasks = (last_states / LAST_STATES_PER_TASK).min(max_tasks).max(1);

        let roots_wanted = tasks * ROOTS_PER_TASK;
        let mut top = Subtree::new(SLOTS_PER_ROOT * roots_wanted);
        top.start(&[start], 0, bound);
        while tasks > 1 && !top.has_ended() && top.deepest().len() < roots_wanted {
            top.expand(space, usize::MAX).spend_from(budget);
        }

        let roots = top.deepest().len();
        let roots_per_task = roots.div_ceil(tasks).max(1);
        let tasks = Tasks {
            end: roots.div_ceil(roots_per_task),
            ..Tasks::default()
        };
        Self {
            bound,
            top,
            roots_per_task,
            slots: last_states.clamp(MIN_SLOTS, MAX_SLOTS),
            tasks: Mutex::new(tasks),
        }
    }

    /// Goes on until the pass has ended, or about `slice` states are expanded.
    pub fn run(
        &self,
        space: &Patterns,
        threads: &Threads,
        max_helpers: usize,
        slice: u64,
        budget: &mut Budget,
    ) -> Result<Ending, Stop> {
        let is_over = AtomicBool::new(false);
        let help = || {
            let mut task = None;
            let mut has_worked = true;
            while has_worked && !is_over.load(Ordering::Relaxed) {
                has_worked = self.work(space, &mut task);
            }
            self.pause(task);
        };
        let helpers = max_helpers.min(self.tasks().end.saturating_sub(1));
        threads.with_helpers(helpers, help, || {
            let mut task = None;
            let outcome = self.lead(space, &mut task, slice, budget);
            is_over.store(true, Ordering::Relaxed);
            self.pause(task);
            outcome
        })
    }

    /// Works like a helper, but also holds the work of all to the budget.
    fn lead(
        &self,
        space: &Patterns,
        task: &mut Option<Task>,
        slice: u64,
        budget: &mut Budget,
    ) -> Result<Ending, Stop> {
        loop {
            if let Some(ending) = self.count_work(budget)? {
                return Ok(ending);
            }
            if budget.stats().expanded >= slice {
                return Err(Stop::Slice);
            }
            if !self.work(space, task) {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
    }

    /// Spends the work of the tasks, in their order, up to the first that has not ended. Gives the
    /// pass's ending once that is known.
    fn count_work(&self, budget: &mut Budget) -> Result<Option<Ending>, Stop> {
        let mut tasks = self.tasks();
        while tasks.uncounted < tasks.end {
            let number = tasks.uncounted;
            let Some(report) = tasks.reports.get_mut(number) else {
                return budget.check().map(|()| None);
            };
            std::mem::take(&mut report.work).spend_from(budget);
            budget.check()?;
            if let Some(found) = &report.solution {
                return Ok(Some(Ending::Solved(self.whole_path(number, found))));
            }
            if !report.has_ended {
                return Ok(None);
            }
            tasks.uncounted += 1;
        }
        Ok(Some(Ending::Exhausted))
    }

    fn whole_path(&self, task: usize, found: &Found) -> Vec<Move> {
        let root = task * self.roots_per_task + found.root;
        let mut moves = self.top.path_to(root).moves;
        moves.extend(&found.moves);
        moves
    }

    /// Does a little of `task`, or of the next one if that has ended. False if there is none.
    fn work(&self, space: &Patterns, task: &mut Option<Task>) -> bool {
        if task.as_ref().is_none_or(|task| task.subtree.has_ended()) {
            *task = self.next_task(task.take());
        }
        let Some(Task { number, subtree }) = task else {
            return false;
        };
        let mut work = Work::default();
        while !subtree.has_ended() && work.generated < STATES_PER_REPORT {
            work += subtree.expand(space, CHUNK);
        }

        let mut tasks = self.tasks();
        let report = &mut tasks.reports[*number];
        report.work += work;
        report.has_ended = subtree.has_ended();
        report.solution = subtree.solution();
        if report.solution.is_some() {
            tasks.end = tasks.end.min(*number + 1);
        }
        if *number >= tasks.end {
            *task = None;
        }
        true
    }

    /// The first task that no thread has. A new one takes the buffers of the `ended` one.
    fn next_task(&self, ended: Option<Task>) -> Option<Task> {
        let mut tasks = self.tasks();
        if let Some((number, subtree)) = tasks.paused.pop_first() {
            return Some(Task { number, subtree });
        }
        let number = tasks.reports.len();
        if number >= tasks.end {
            return None;
        }
        tasks.reports.push(Report::default());
        drop(tasks);

        let mut subtree = match ended {
            Some(task) => task.subtree,
            None => Subtree::new(self.slots),
        };
        let roots = self.top.deepest().chunks(self.roots_per_task).nth(number)?;
        subtree.start(roots, self.top.depth(), self.bound);
        Some(Task { number, subtree })
    }

    /// Leaves a task for whichever thread goes on with the pass.
    fn pause(&self, task: Option<Task>) {
        if let Some(Task { number, subtree }) = task
            && !subtree.has_ended()
        {
            self.tasks().paused.insert(number, subtree);
        }
    }

    fn tasks(&self) -> MutexGuard<'_, Tasks> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use breadth::{IdaStar, Limits, Stats};
    use breadth_random::Random;

    use super::*;
    use crate::heuristics::conflicts::{Conflicts, Estimated};
    use crate::heuristics::patterns::{Cache, Strength, TablePlan};
    use crate::model::{Goal, Size};
    use crate::packed::{Layered, Problem};

    fn textbook_solution(problem: &Problem) -> Vec<Move> {
        let (space, start) = Conflicts::<[u8; 26]>::new(problem);
        let estimate = |state: &Estimated<_>| state.estimate;
        let mut search = IdaStar::new(space)
            .heuristic(estimate)
            .start([start], |_| true);
        search.run().path().unwrap().actions().to_vec()
    }

    /// The solution and the states generated, with every pass cut into about so many tasks, and
    /// paused after each `slice`.
    fn solution(
        space: &Patterns,
        problem: &Problem,
        (tasks, threads, slice): (usize, usize, u64),
    ) -> (Vec<Move>, u64) {
        let threads = Threads::new(threads);
        let _busy = threads.enter();
        let start = space.start(problem);
        let last_states = (tasks * LAST_STATES_PER_TASK) as u64;
        let mut budget = Budget::new(Limits::new());
        let mut bound = Patterns::estimate(&start);
        loop {
            let pass = Pass::new(space, start, bound, last_states, usize::MAX, &mut budget);
            let ending = loop {
                let slice_end = budget.stats().expanded.saturating_add(slice);
                if let Ok(ending) = pass.run(space, &threads, usize::MAX, slice_end, &mut budget) {
                    break ending;
                }
            };
            match ending {
                Ending::Solved(moves) => return (moves, budget.stats().generated),
                Ending::Exhausted => bound += 2,
            }
        }
    }

    #[test]
    fn any_tasks_threads_and_slices_give_the_textbook_solution() {
        let cache = Cache::default();
        let mut random = Random::new(1);
        for (rows, cols, strength, goal, wander) in [
            (2, 5, Strength::Usual, Goal::Standard, 400),
            (3, 4, Strength::Strong, Goal::BlankFirst, 300),
            (4, 4, Strength::Usual, Goal::Snail, 130),
            (6, 3, Strength::Usual, Goal::Standard, 120),
            (5, 5, Strength::Usual, Goal::Standard, 100),
        ] {
            let goal = goal.board(Size::new(rows, cols).unwrap());
            for moves in [0, 3, wander / 2, wander, wander, wander, wander] {
                let mut board = goal.clone();
                for _ in 0..moves {
                    board.slide(Move::ALL[random.below(4)]);
                }
                let problem = Problem::new(&board, &goal);
                let plan = TablePlan::new(&problem.geometry, strength);
                let (limits, spent) = (Limits::new(), &mut Stats::default());
                let space = plan.build(&cache, &Threads::new(2), u64::MAX, &limits, spent);
                let space = space.unwrap();

                let expected = textbook_solution(&problem);
                for tasks in [1, 2, 9] {
                    let alone = solution(&space, &problem, (tasks, 1, u64::MAX));
                    assert_eq!(alone.0, expected, "{board}");
                    assert_eq!(solution(&space, &problem, (tasks, 3, u64::MAX)), alone);
                    assert_eq!(solution(&space, &problem, (tasks, 5, 50)), alone);
                }
            }
        }
    }
}
