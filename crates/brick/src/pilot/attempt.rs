//! One search on the engine, and how it prunes.

use breadth::{Beam, Bfs, BoxedSearch, Dfs, Limits};

use super::flight::{Flight, FlightState};
use crate::model::{Action, GRAVITY, PIXEL, Player, TAP_SIDEWAYS};

/// The beam prefers the state that would be highest this many frames on.
const RANKING_FRAMES: i64 = 4;
// The sizes of the cells in each of which the beam keeps one state.
const COARSE_CELL_WIDTH: i64 = 8 * PIXEL;
const FINE_CELL_WIDTH: i64 = 6 * PIXEL;
const FINE_CELL_HEIGHT: i64 = 48 * PIXEL;
const FINE_CELL_CLIMB: i32 = 300;
// The sides of the squares in which the depth-first search takes positions for equal.
const COARSE_SQUARE: i64 = 8 * PIXEL;
const FINE_SQUARE: i64 = 3 * PIXEL;

/// The order in which a pilot searches.
#[derive(Clone, Copy, PartialEq)]
pub enum Traversal {
    BreadthFirst,
    DepthFirst,
}

/// How different two states must be for a search to keep both.
#[derive(Clone, Copy, PartialEq)]
pub enum Resolution {
    Coarse,
    Fine,
    Exact,
}

/// One search for a way ahead.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub flight: Flight<'a>,
    pub resolution: Resolution,
    /// It is given up after this many states.
    pub max_states: u64,
}

impl<'a> Attempt<'a> {
    /// Starts the search from `from` for the flight's goal.
    pub fn start(
        self,
        traversal: Traversal,
        from: FlightState,
        limits: Limits,
    ) -> BoxedSearch<'a, FlightState, Action> {
        let flight = self.flight;
        let is_goal = move |state: &FlightState| flight.is_goal(state);
        let is_fine = self.resolution == Resolution::Fine;
        match (traversal, self.resolution) {
            (Traversal::BreadthFirst, Resolution::Exact) => Bfs::new(flight)
                .limits(limits)
                .start([from], is_goal)
                .boxed(),
            (Traversal::DepthFirst, Resolution::Exact) => Dfs::new(flight)
                .limits(limits)
                .start([from], is_goal)
                .boxed(),
            (Traversal::BreadthFirst, _) => Beam::new(flight, rank)
                .cells(move |state: &FlightState| beam_cell(state, is_fine))
                .limits(limits)
                .start([from], is_goal)
                .boxed(),
            (Traversal::DepthFirst, _) => Dfs::new(flight)
                .key(move |state: &FlightState| rounded(state, is_fine))
                .limits(limits)
                .start([from], is_goal)
                .boxed(),
        }
    }
}

/// Lower is better: where the player's top would be in a few frames, put back by the penalty of the
/// way there.
#[inline]
pub fn rank(state: &FlightState) -> i64 {
    let expected_y = state.player.y + RANKING_FRAMES * i64::from(state.player.vy);
    expected_y + i64::from(state.penalty)
}

/// The speed sideways, rounded to a number of taps.
#[inline]
fn sideways_taps(vx: i32) -> i32 {
    (vx + TAP_SIDEWAYS / 2).div_euclid(TAP_SIDEWAYS)
}

/// The cell of `state`. Of each layer, the beam keeps the best state in each cell.
///
/// The parts are packed into one word, which is quicker to hash than a tuple. Each keeps only its
/// lowest byte: y grows without bound, but within one layer no part has values 256 apart.
///
/// ```text
/// 63         32 31   24 23   16 15    8 7     0
/// [    wait    |   x   |  vx   |   y   |  vy   ]     y and vy are 0 in a coarse cell
/// ```
#[inline]
fn beam_cell(state: &FlightState, is_fine: bool) -> u64 {
    let Player { x, y, vx, vy, .. } = state.player;
    let parts: [i64; 4] = if is_fine {
        [
            x / FINE_CELL_WIDTH,
            sideways_taps(vx).into(),
            y.div_euclid(FINE_CELL_HEIGHT),
            vy.div_euclid(FINE_CELL_CLIMB).into(),
        ]
    } else {
        [x / COARSE_CELL_WIDTH, sideways_taps(vx).into(), 0, 0]
    };
    let mut cell = u64::from(state.wait);
    for part in parts {
        cell = (cell << u8::BITS) | u64::from(part as u8);
    }
    cell
}

/// A key that nearly equal states share. Without it the depth-first search would try one dead end
/// in millions of ways.
#[inline]
fn rounded(state: &FlightState, is_fine: bool) -> (i64, i64, i32, i32, u32) {
    let Player { x, y, vx, vy, .. } = state.player;
    let side = if is_fine { FINE_SQUARE } else { COARSE_SQUARE };
    (
        x / side,
        y.div_euclid(side),
        sideways_taps(vx),
        vy.div_euclid(GRAVITY),
        state.wait,
    )
}
