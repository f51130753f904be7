//! Good solutions without a proof.
//!
//! `placing` rows and columns solves any board at once, and everything else only improves on that.
//! A `beam` solves again what was left near the end, or all of a small board, and then `stretches`
//! of the best solution. Each step has a fixed number of states, so the time hardly depends on the
//! board, and a limit loses only what was still to be gained.

mod beam;
mod effort;
mod placing;
mod quota;
mod rest;
mod spread;
mod stretches;

use breadth::{Limits, Stats, Stop};

use super::answer::Method;
use super::resources::Resources;
use crate::heuristics::patterns::{Strength, TablePlan};
use crate::model::{Board, Move};
use effort::Effort;
use rest::{Placed, Rest};
use spread::Spread;

/// A first beam is narrow, and so quickly gives a fair solution. It does not lose its way on so many
/// cells.
const NARROW_CELLS: usize = 25;
const NARROW_STATES: u64 = 100_000;
/// The states of the wide beam, when it has a whole board and when it has the end of a larger one.
const WHOLE_BOARD_STATES: u64 = 6_000_000;
const ENDING_STATES: u64 = 2_500_000;
/// Up to 4×4, a fraction of that comes as near to the shortest.
const SMALL_CELLS: usize = 16;
const SMALL_BOARD_STATES: u64 = 600_000;
/// The conflicts of a longer line than this slow each state, so the beam gets fewer in proportion.
const LONG_SIDE: usize = 14;
/// The stretches get half as many states as a beam of the whole board would.
const STRETCH_SHARE: u64 = 2;
/// Pattern databases guide the beam of a 5×5. On thinner boards they do worse than the spread.
const SIDE_WITH_TABLES: usize = 5;
/// So near to the goal they would take longer to build than the beam takes without them.
const MAX_MOVES_WITHOUT_TABLES: usize = 50;

/// Solves a solvable board of at least two rows and two columns, adding the work to `spent`.
pub(super) fn solve(
    board: &Board,
    goal: &Board,
    resources: &Resources,
    limits: &Limits,
    spent: &mut Stats,
) -> (Method, Result<Vec<Move>, Stop>) {
    let placed = match Placed::new(board, goal, limits, spent) {
        Ok(placed) => placed,
        Err(stop) => return (Method::Placing, Err(stop)),
    };
    let mut best = Best {
        moves: placed.moves(),
        method: Method::Placing,
    };
    let mut effort = Effort { limits, spent };
    match best.improve(&placed, resources, &mut effort) {
        Err(Stop::Cancelled) => (best.method, Err(Stop::Cancelled)),
        _ => (best.method, Ok(best.moves)),
    }
}

/// The shortest solution so far.
struct Best {
    moves: Vec<Move>,
    method: Method,
}

impl Best {
    fn improve(
        &mut self,
        placed: &Placed,
        resources: &Resources,
        effort: &mut Effort<'_>,
    ) -> Result<(), Stop> {
        self.try_spread(placed.first_rest(NARROW_CELLS), NARROW_STATES, effort)?;

        let rest = placed.first_rest(spread::MAX_CELLS);
        let size = rest.problem.geometry.size;
        let board_states = match size.cells() {
            ..=SMALL_CELLS => SMALL_BOARD_STATES,
            _ => WHOLE_BOARD_STATES,
        };
        if !rest.is_whole_board() {
            self.try_spread(rest, ENDING_STATES, effort)?;
        } else if (size.rows(), size.cols()) == (SIDE_WITH_TABLES, SIDE_WITH_TABLES) {
            self.try_tables(rest, board_states, resources, effort)?;
        } else {
            let slowness = size.rows().max(size.cols()).max(LONG_SIDE);
            let states = board_states * LONG_SIDE as u64 / slowness as u64;
            self.try_spread(rest, states, effort)?;
        }

        stretches::shorten(&mut self.moves, board_states / STRETCH_SHARE, effort)
    }

    /// Solves `rest` by a beam of about so many `states`.
    fn try_spread(
        &mut self,
        rest: Rest<'_>,
        states: u64,
        effort: &mut Effort<'_>,
    ) -> Result<(), Stop> {
        let (space, start) = Spread::new(rest.problem);
        let to_beat = rest.moves_within(self.moves.len());
        let found = effort.beam(&space, start, states, to_beat, 0)?;
        self.offer(rest, found);
        Ok(())
    }

    /// The same with pattern databases, if they are needed and take at most half of the memory.
    fn try_tables(
        &mut self,
        rest: Rest<'_>,
        states: u64,
        resources: &Resources,
        effort: &mut Effort<'_>,
    ) -> Result<(), Stop> {
        let plan = TablePlan::new(&rest.problem.geometry, Strength::Usual);
        let to_beat = rest.moves_within(self.moves.len());
        if to_beat <= MAX_MOVES_WITHOUT_TABLES || plan.bytes() > effort.limits.max_memory() / 2 {
            return self.try_spread(rest, states, effort);
        }
        let space = resources.tables(&plan, u64::MAX, effort.limits, effort.spent)?;
        let start = space.start(rest.problem);
        let found = effort.beam(&space, start, states, to_beat, plan.bytes())?;
        self.offer(rest, found);
        Ok(())
    }

    /// Takes a solution of `rest`, if that makes the whole shorter.
    fn offer(&mut self, rest: Rest<'_>, found: Option<Vec<Move>>) {
        let Some(found) = found else {
            return;
        };
        let moves = rest.whole_solution(&found);
        if moves.len() < self.moves.len() {
            self.moves = moves;
            if rest.is_whole_board() {
                self.method = Method::Beam;
            }
        }
    }
}
