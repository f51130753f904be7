//! How far a plan goes, and which searches are tried for it.

use super::attempt::{Attempt, Resolution, Traversal};
use super::flight::{Flight, FlightState};
use super::plan::Planning;
use super::speeds::Speeds;
use crate::model::{OUTERMOST_GAP_LEFTS, Obstacle, PIXEL, Physics, Screen, scoring_line};

/// A plan goes this far past the next gate. One that ended on the scoring line could leave no way
/// past the next block.
const LOOK_AHEAD: i64 = 60 * PIXEL;
const CAREFUL_LOOK_AHEAD: i64 = 120 * PIXEL;
/// Careful and racing plans end this far above everything in view. One that ended just short of an
/// obstacle could be bound to hit it.
const PAST_THE_VIEW: i64 = 40 * PIXEL;
/// They also go at least this far, which is most of what can be seen.
const MIN_REACH: i64 = 220 * PIXEL;
/// This is past all that a climbing player sees. One that is low on the screen, as at the start,
/// sees much further, and a slow plan to there would take more states than it may.
const MAX_CAREFUL_REACH: i64 = 301 * PIXEL;

/// Enough for a coarse beam to finish with a long tap gap, where it is largest.
const COARSE_STATES: u64 = 40_000;
/// A fine search that needs more would leave too little for the attempts after it.
const FINE_STATES: u64 = 10_000;

// How many frames of tapping it may take to win back the speed that a plan gives up.
const BRIEF_RECOVERY: i64 = 15;
const LONG_RECOVERY: i64 = 120;
const LAST_RESORT_RECOVERY: i64 = 600;

/// A way of flying, which follows from the setting.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// One plan a gate. With quick taps and the best of each layer, that is enough.
    Easy,
    /// A plan whenever an obstacle comes into view, at speeds that leave room to dodge.
    Careful,
    /// A plan whenever an obstacle comes into view, at any speed. For safety it keeps near its aim,
    /// and [forks](super::fork) before a gate comes into view.
    ///
    /// A pilot that must tap has no other choice. On boosted physics it is also the best one:
    /// steering adds so much speed that only a crawl stays slow, while at top speed taps are free.
    Racing,
}

impl Style {
    /// Racing counts on openings where a seed puts them. So a pilot that has a choice does not race
    /// in a level that `is_unusual`.
    pub fn of(
        traversal: Traversal,
        planning: &Planning,
        physics: Physics,
        tap_gap: u32,
        is_unusual: bool,
    ) -> Self {
        let has_quick_taps = tap_gap == 0;
        let is_boosted = physics == Physics::Boosted;
        let is_fast = planning.no_idle || (is_boosted && has_quick_taps && !is_unusual);
        if traversal == Traversal::BreadthFirst && has_quick_taps && !is_boosted {
            Self::Easy
        } else if is_fast && !planning.exact {
            Self::Racing
        } else {
            Self::Careful
        }
    }

    /// The y that a plan must reach.
    pub fn goal(self, screen: &Screen) -> i64 {
        let y = screen.player.y;
        let next_gate = scoring_line(screen.score).min(y);
        match self {
            Self::Easy => next_gate - LOOK_AHEAD,
            Self::Careful => {
                let past_the_view = past_the_view(y, &screen.obstacles);
                let within_reach = past_the_view.max(y - MAX_CAREFUL_REACH);
                within_reach.min(next_gate - CAREFUL_LOOK_AHEAD)
            }
            Self::Racing => past_the_view(y, &screen.obstacles),
        }
    }

    /// The searches to try from `now`, from the cheapest and most cautious to the boldest.
    pub fn attempts(self, flight: Flight<'_>, now: FlightState) -> Vec<Attempt<'_>> {
        match self {
            Self::Easy | Self::Racing => vec![coarse(flight), last_resort(flight)],
            Self::Careful => careful_attempts(flight, now),
        }
    }
}

/// Whether some opening is nearer to a wall than a seed ever puts one.
pub fn has_unusual_opening(obstacles: &[Obstacle]) -> bool {
    let [leftmost, rightmost] = OUTERMOST_GAP_LEFTS;
    let is_left_bar = |obstacle: &&Obstacle| obstacle.is_bar && obstacle.left == 0;
    let mut left_bars = obstacles.iter().filter(is_left_bar);
    left_bars.any(|bar| !(leftmost..=rightmost).contains(&bar.right))
}

fn careful_attempts(flight: Flight<'_>, now: FlightState) -> Vec<Attempt<'_>> {
    let keeping_to = |speeds: Speeds, recovery| Flight {
        speeds: speeds.recovering_within(recovery, &flight, now),
        ..flight
    };
    let cautious_speeds = Speeds::cautious(flight.physics, flight.tap_gap);
    let daring_speeds = Speeds::daring(flight.physics, flight.tap_gap);

    let brisk = keeping_to(cautious_speeds, BRIEF_RECOVERY);
    let cautious = keeping_to(cautious_speeds, LONG_RECOVERY);
    let daring = keeping_to(daring_speeds, LONG_RECOVERY);
    let bold = keeping_to(Speeds::ANY, LAST_RESORT_RECOVERY);
    vec![
        coarse(brisk),
        coarse(cautious),
        fine(cautious),
        coarse(daring),
        fine(daring),
        coarse(bold),
        last_resort(bold),
    ]
}

/// A goal above all of `obstacles`, for a plan from `y`.
pub fn past_the_view(y: i64, obstacles: &[Obstacle]) -> i64 {
    // Above the last gate of a level file there may be nothing to go by.
    let highest = obstacles.last().map_or(y, |obstacle| obstacle.top);
    (highest - PAST_THE_VIEW).min(y - MIN_REACH)
}

pub fn coarse(flight: Flight<'_>) -> Attempt<'_> {
    Attempt {
        flight,
        resolution: Resolution::Coarse,
        max_states: COARSE_STATES,
    }
}

fn fine(flight: Flight<'_>) -> Attempt<'_> {
    Attempt {
        flight,
        resolution: Resolution::Fine,
        max_states: FINE_STATES,
    }
}

/// A fine search that may take all the states that the plan has left.
fn last_resort(flight: Flight<'_>) -> Attempt<'_> {
    Attempt {
        max_states: u64::MAX,
        ..fine(flight)
    }
}
