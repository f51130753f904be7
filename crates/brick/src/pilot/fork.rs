//! A plan that is ready for a gate which is not in view yet.
//!
//! At top speed a gate comes into view twelve frames before it is reached. A pilot that is by then
//! bound to pass the blocks on one side may not get across to an opening on the other. So once both
//! blocks are in view, it plans only up to the frame in which the gate will appear. That state is
//! the fork, and a way must lead from it to the leftmost opening that the rules allow and another
//! to the rightmost. Between those two, the other openings are nearly always within reach too.
//!
//! ```text
//! ==    ======    ==    the gate, imagined both ways
//!    \    []    /
//!     \  []    /        its blocks, in view
//!      '--. .-'
//!          o            the fork
//!          |
//!          #            the player
//! ```

use breadth::Stop;

use super::attempt::{Attempt, Resolution, rank};
use super::flight::{Flight, FlightState};
use super::searcher::{Searcher, Way, end_of};
use super::steering::AVERAGE_MIDDLE;
use super::style::{coarse, past_the_view};
use crate::model::{CAMERA_LEAD, Gate, OUTERMOST_GAP_LEFTS, Obstacle};

/// At top speed the fork is at most five frames away, which takes 363 states with nothing pruned. A
/// pilot that needs many more is slow enough to do without a fork.
const APPROACH_STATES: u64 = 2000;
/// A way on from a fork takes less than this, unless there is none.
const BRANCH_STATES: u64 = 5000;
/// No more forks are tried after this many states. The rest is kept for a plain plan.
const FORK_STATES: u64 = 30_000;

/// A way to a fork, and on from there.
pub struct Fork {
    pub approach: Way,
    /// The way through the likelier opening.
    pub branch: Way,
    /// The y that the branch was to reach.
    pub goal: i64,
}

/// The best fork that leads to both openings, or else the best that leads to the likelier one.
/// There is none unless a gate is the next thing to come into view.
pub fn find_fork(
    searcher: &mut Searcher,
    flight: Flight,
    now: FlightState,
) -> Result<Option<Fork>, Stop> {
    let Some([likelier, other]) = imagine_next_gate(flight.obstacles) else {
        return Ok(None);
    };
    let bar = likelier[likelier.len() - 1];

    let mut second_best = None;
    for approach in approaches(searcher, flight, now, bar)? {
        if searcher.states_spent() > FORK_STATES {
            break;
        }
        let start = end_of(&approach).as_start();
        let through_likelier = branch_attempt(flight, start, &likelier);
        let Some(branch) = searcher.first_way(through_likelier, start)? else {
            continue;
        };
        let fork = Fork {
            approach,
            branch,
            goal: through_likelier.flight.goal,
        };
        let through_other = branch_attempt(flight, start, &other);
        if searcher.first_way(through_other, start)?.is_some() {
            return Ok(Some(fork));
        }
        second_best.get_or_insert(fork);
    }
    Ok(second_best)
}

/// If the highest two of `obstacles` are a gate's blocks: the obstacles with that gate's bars
/// added, for each of the outermost openings. The likelier one comes first.
fn imagine_next_gate(obstacles: &[Obstacle]) -> Option<[Vec<Obstacle>; 2]> {
    let [lower, upper] = obstacles.last_chunk()?;
    if lower.is_bar || upper.is_bar {
        return None;
    }
    // Blocks scatter around the middle of their opening, and so give its side away.
    let mut gap_lefts = OUTERMOST_GAP_LEFTS;
    if (lower.left + upper.left) / 2 > AVERAGE_MIDDLE {
        gap_lefts.reverse();
    }
    Some(gap_lefts.map(|gap_left| {
        let gate = Gate {
            gap_left: gap_left as i32,
            blocks: [lower.left as i32, upper.left as i32],
        };
        let [_, _, left_bar, right_bar] = gate.obstacles(upper.gate);
        [obstacles, &[left_bar, right_bar]].concat()
    }))
}

/// The ways to a state in which `bar` has just come into view, the best first.
fn approaches(
    searcher: &mut Searcher,
    flight: Flight,
    now: FlightState,
    bar: Obstacle,
) -> Result<Vec<Way>, Stop> {
    // A bar is in view once its underside is below the top of the screen, not level with it.
    let goal = bar.bottom + CAMERA_LEAD - 1;
    let attempt = Attempt {
        flight: Flight { goal, ..flight },
        resolution: Resolution::Exact,
        max_states: APPROACH_STATES,
    };
    let mut ways = searcher.ways(attempt, now, usize::MAX)?;
    ways.sort_by_key(|way| (way.len(), rank(&end_of(way))));
    Ok(ways)
}

/// The search that the pilot will make at `fork`, if it then sees `obstacles`.
fn branch_attempt<'a>(
    flight: Flight<'a>,
    fork: FlightState,
    obstacles: &'a [Obstacle],
) -> Attempt<'a> {
    let flight = Flight {
        obstacles,
        goal: past_the_view(fork.player.y, obstacles),
        ..flight
    };
    Attempt {
        max_states: BRANCH_STATES,
        ..coarse(flight)
    }
}
