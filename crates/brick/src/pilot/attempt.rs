//! The searches that a planner tries, from the cheapest and most cautious to the boldest.

use breadth::{Beam, Bfs, BoxedSearch, Dfs, Limits};

use super::flight::{Flight, FlightState};
use crate::model::{Action, GRAVITY, PIXEL, Physics, Player, TAP_SIDEWAYS};

/// The limit on climbing of a cautious pilot that may tap in every frame.
const CAUTIOUS_CLIMB: i32 = 1000;
/// With a tap gap it takes longer to dodge. The limit on climbing starts from this, and falls by
/// [`CLIMB_PER_GAP_FRAME`] for each of the gap's first [`MAX_GAP_FRAMES`].
const CLIMB_WITH_GAP: i32 = 1100;
const CLIMB_PER_GAP_FRAME: i32 = 100;
const MAX_GAP_FRAMES: u32 = 5;
/// On boosted physics every turn also lifts by much more, so there must be room for several.
const BOOSTED_CLIMB: i32 = 700;
/// The limit on drifting wherever turning is slow or dear.
const CAUTIOUS_DRIFT: i32 = 700;
/// Speed that is gained to get out of trouble is slow to lose, so only this much more is allowed at
/// first.
const DARING_EXTRA_CLIMB: i32 = 300;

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
enum Resolution {
    Coarse,
    Fine,
    Exact,
}

/// One search for a way ahead.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    resolution: Resolution,
    flight: Flight<'a>,
}

/// The attempts to make, in order. `bold` is the flight with no limit on its speeds.
pub fn attempts(bold: Flight<'_>, exact: bool) -> Vec<Attempt<'_>> {
    let attempt = |resolution, flight| Attempt { resolution, flight };
    if exact {
        return vec![attempt(Resolution::Exact, bold)];
    }
    if bold.no_idle {
        // A pilot that must tap cannot keep its speed down.
        return vec![
            attempt(Resolution::Coarse, bold),
            attempt(Resolution::Fine, bold),
        ];
    }
    let cautious = cautious(bold);
    let daring = Flight {
        max_climb: cautious.max_climb + DARING_EXTRA_CLIMB,
        ..bold
    };
    vec![
        attempt(Resolution::Coarse, cautious),
        attempt(Resolution::Fine, cautious),
        attempt(Resolution::Fine, daring),
        attempt(Resolution::Fine, bold),
    ]
}

/// `bold`, kept to speeds that leave room to dodge what is not in view yet.
fn cautious(bold: Flight<'_>) -> Flight<'_> {
    if bold.physics == Physics::Boosted {
        return Flight {
            max_climb: BOOSTED_CLIMB,
            max_drift: CAUTIOUS_DRIFT,
            ..bold
        };
    }
    if bold.tap_gap == 0 {
        return Flight {
            max_climb: CAUTIOUS_CLIMB,
            ..bold
        };
    }
    let gap_frames = bold.tap_gap.min(MAX_GAP_FRAMES) as i32;
    Flight {
        max_climb: CLIMB_WITH_GAP - CLIMB_PER_GAP_FRAME * gap_frames,
        max_drift: CAUTIOUS_DRIFT,
        ..bold
    }
}

impl<'a> Attempt<'a> {
    /// Starts the search from `now` for a state at the height `goal` or above.
    pub fn start(
        self,
        traversal: Traversal,
        now: FlightState,
        goal: i64,
        limits: Limits,
    ) -> BoxedSearch<'a, FlightState, Action> {
        let Self { resolution, flight } = self;
        let is_goal = move |state: &FlightState| state.player.y <= goal;
        let is_fine = resolution == Resolution::Fine;
        match (traversal, resolution) {
            (Traversal::BreadthFirst, Resolution::Exact) => Bfs::new(flight)
                .limits(limits)
                .start([now], is_goal)
                .boxed(),
            (Traversal::DepthFirst, Resolution::Exact) => Dfs::new(flight)
                .limits(limits)
                .start([now], is_goal)
                .boxed(),
            (Traversal::BreadthFirst, _) => Beam::new(flight, expected_y)
                .cells(move |state: &FlightState| beam_cell(state, is_fine))
                .limits(limits)
                .start([now], is_goal)
                .boxed(),
            (Traversal::DepthFirst, _) => Dfs::new(flight)
                .key(move |state: &FlightState| rounded(state, is_fine))
                .limits(limits)
                .start([now], is_goal)
                .boxed(),
        }
    }
}

/// Where the player's top would be in a few frames. The beam keeps the state with the least.
#[inline]
fn expected_y(state: &FlightState) -> i64 {
    state.player.y + RANKING_FRAMES * i64::from(state.player.vy)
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
