//! The frames ahead as a state space.

use breadth::{Space, Successors};

use super::speeds::Speeds;
use super::steering::{frame_penalty, steered_actions};
use crate::model::{Action, Obstacle, PIXEL, Physics, Player};

/// No physics moves the player further up or down in a frame.
const FRAME_REACH: i64 = 20 * PIXEL;

/// The state of the search in one frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FlightState {
    pub player: Player,
    /// Idle frames still due before the next tap.
    pub wait: u32,
    /// How far the way here has strayed from its aim, if the flight keeps count of that.
    pub penalty: u32,
}

impl FlightState {
    /// The same moment of the game, as the start of a search.
    pub fn as_start(self) -> Self {
        Self { penalty: 0, ..self }
    }
}

/// The obstacles in view, and the actions that a search may try among them.
#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub physics: Physics,
    pub obstacles: &'a [Obstacle],
    /// A way ends once the player's top is at this y or above.
    pub goal: i64,
    pub tap_gap: u32,
    pub no_idle: bool,
    pub speeds: Speeds,
    /// Whether the actions come in the order of how well they steer for the next opening.
    pub steers: bool,
    /// The most penalty that a way may gather. With `None`, there are no penalties.
    pub max_penalty: Option<u32>,
}

impl Flight<'_> {
    #[inline]
    pub fn is_goal(&self, state: &FlightState) -> bool {
        state.player.y <= self.goal
    }

    /// All three actions, in the order in which to try them.
    #[inline]
    fn actions(&self, player: Player) -> [Action; 3] {
        if self.steers {
            steered_actions(player, self.physics, self.obstacles)
        } else {
            [Action::Left, Action::Right, Action::Idle]
        }
    }

    /// The obstacles that `player` could touch in the next frame. Obstacles are sorted from the
    /// bottom up, so these are next to each other.
    #[inline]
    fn within_reach(&self, player: Player) -> &[Obstacle] {
        let lowest = player.y + Player::SIZE + FRAME_REACH;
        let highest = player.y - FRAME_REACH;
        let is_too_low = |obstacle: &&Obstacle| obstacle.top > lowest;
        let is_low_enough = |obstacle: &&Obstacle| obstacle.bottom >= highest;
        let too_low = self.obstacles.iter().take_while(is_too_low).count();
        let rest = &self.obstacles[too_low..];
        let near = rest.iter().take_while(is_low_enough).count();
        &rest[..near]
    }

    /// Whether `action`, which leads to `next`, may be taken when `wait` idle frames are due.
    #[inline]
    fn allows(&self, action: Action, wait: u32, next: Player) -> bool {
        if wait > 0 {
            return action == Action::Idle;
        }
        match action {
            Action::Idle => !self.no_idle && self.speeds.allow_idling_to(next),
            Action::Left | Action::Right => self.speeds.allow_tapping_to(next),
        }
    }

    /// The penalty of a way that goes on from `state` to `next`, unless it is too much.
    #[inline]
    fn penalty_after(&self, state: &FlightState, next: Player) -> Option<u32> {
        let Some(max_penalty) = self.max_penalty else {
            return Some(0);
        };
        let penalty = state.penalty + frame_penalty(next, self.obstacles);
        (penalty <= max_penalty).then_some(penalty)
    }
}

impl Space for Flight<'_> {
    type State = FlightState;
    type Action = Action;

    #[inline]
    fn successors(&self, state: &FlightState, out: &mut Successors<FlightState, Action>) {
        // A search that is asked for a second way must not just make the first one longer.
        if self.is_goal(state) {
            return;
        }
        let obstacles = self.within_reach(state.player);
        for action in self.actions(state.player) {
            let player = state.player.after(action, self.physics);
            if !self.allows(action, state.wait, player) {
                continue;
            }
            let Some(penalty) = self.penalty_after(state, player) else {
                continue;
            };
            let next = FlightState {
                player,
                wait: action.wait_after(state.wait, self.tap_gap),
                penalty,
            };
            if player.crash(obstacles.iter().copied()).is_some() {
                out.reject(action, next);
            } else {
                out.push(action, next);
            }
        }
    }
}
