//! IDA* with pattern databases. It finds the same solution as the textbook's.
//!
//! Here are the rising bound and the choice of tables. A `pass` shares the tree among threads, each
//! of which searches one `subtree` after another.

mod pass;
mod subtree;

use breadth::{Budget, Limits, Stats, Stop};

use super::proof::AnySearch;
use super::resources::Resources;
use crate::heuristics::patterns::{Patterns, Strength, TablePlan};
use crate::model::Move;
use crate::packed::{Layered, Problem};
use pass::{BYTES_PER_THREAD, Ending, Pass};

/// All solutions of a board are odd or all are even, and the estimate with them.
const BOUND_STEP: u32 = 2;
/// A pass generates about so many times the states of the one before.
const PASS_GROWTH: u64 = 9;
/// So many placements of a table take about as long to build as a state takes to generate.
const PLACEMENTS_PER_STATE: u64 = 12;

pub(super) struct PatternSearch {
    problem: Problem,
    resources: Resources,
    /// The tables to search with, and the space once they are built.
    plan: TablePlan,
    space: Option<Patterns>,
    /// The tables that the search may still turn to.
    stronger: Option<TablePlan>,
    /// The bytes of the tables that it has turned from, which the solver keeps.
    kept_bytes: usize,
    pass: Option<Pass>,
    /// The states generated before this pass, and in the pass before it.
    states_before_pass: u64,
    last_pass_states: u64,
    /// Its `depth` is the bound.
    stats: Stats,
}

impl PatternSearch {
    /// A search that knows that no solution is shorter than `bound`.
    pub fn new(problem: Problem, resources: Resources, bound: u32) -> Self {
        let mut stats = Stats::default();
        stats.depth = bound;
        Self {
            plan: TablePlan::new(&problem.geometry, Strength::Usual),
            space: None,
            stronger: Some(TablePlan::new(&problem.geometry, Strength::Strong)),
            kept_bytes: 0,
            pass: None,
            states_before_pass: 0,
            last_pass_states: 0,
            stats,
            problem,
            resources,
        }
    }

    /// The memory below which it cannot run.
    pub fn least_bytes(&self) -> usize {
        self.kept_bytes + self.plan.bytes() + BYTES_PER_THREAD
    }

    /// Goes on with the pass, or begins one, until `expanded` reaches `slice_end`.
    fn run_pass(&mut self, slice_end: u64, limits: &Limits) -> Result<Ending, Stop> {
        let slice = slice_end.saturating_sub(self.stats.expanded);
        let spare_bytes = limits.max_memory().checked_sub(self.least_bytes());
        let spare_bytes = spare_bytes.ok_or(Stop::Memory)?;
        self.stats.memory = self.least_bytes();
        let space = match &self.space {
            Some(space) => space,
            None => {
                let limits = limits.clone().memory(self.plan.bytes() + spare_bytes);
                let built = self
                    .resources
                    .tables(&self.plan, slice, &limits, &mut self.stats);
                self.space.insert(built?)
            }
        };

        let start = space.start(&self.problem);
        let bound = self.stats.depth.max(Patterns::estimate(&start));
        self.stats.depth = bound;
        let mut budget = Budget::new(limits.left_after(&self.stats));
        // A state at the bound is the goal, so the last to be expanded lie one above it.
        budget.descend(bound.saturating_sub(1))?;

        // What memory is left is halved between the top of the tree and further threads.
        let share = spare_bytes / 2;
        let last_states = self.last_pass_states;
        let new_pass = || Pass::new(space, start, bound, last_states, share, &mut budget);
        let pass = self.pass.get_or_insert_with(new_pass);
        let helpers = share / BYTES_PER_THREAD;
        let ending = pass.run(space, &self.resources.threads, helpers, slice, &mut budget);
        self.stats += budget.stats();
        ending
    }

    /// Raises the bound. Stronger tables are built once the next pass alone would take as long as
    /// that, if the limits leave room for both.
    fn prepare_next_pass(&mut self, limits: &Limits) {
        self.pass = None;
        self.stats.depth += BOUND_STEP;
        self.last_pass_states = self.stats.generated - self.states_before_pass;
        self.states_before_pass = self.stats.generated;

        let states_left = limits.left_after(&self.stats).max_states();
        let next_pass_states = states_left.min(PASS_GROWTH * self.last_pass_states);
        let spare_bytes = limits.max_memory() - self.least_bytes();
        let pays = |plan: &mut TablePlan| {
            next_pass_states * PLACEMENTS_PER_STATE >= plan.placements()
                && plan.bytes() <= spare_bytes
        };
        if let Some(stronger) = self.stronger.take_if(pays) {
            self.kept_bytes = self.plan.bytes();
            self.plan = stronger;
            self.space = None;
        }
    }
}

impl AnySearch for PatternSearch {
    fn run_for(&mut self, expansions: u64, limits: Limits) -> Result<Vec<Move>, Stop> {
        let slice_end = self.stats.expanded.saturating_add(expansions);
        loop {
            match self.run_pass(slice_end, &limits)? {
                Ending::Solved(moves) => return Ok(moves),
                Ending::Exhausted => self.prepare_next_pass(&limits),
            }
        }
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
