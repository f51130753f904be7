//! The frames ahead as a state space.

use breadth::{Space, Successors};

use crate::model::{Action, OPENING_WIDTH, Obstacle, PIXEL, Physics, Player};

/// A depth-first search steers for where it would be this many frames on.
const STEERING_FRAMES: i64 = 5;
/// The player is on course if it heads for less than this from the middle of the opening.
const COURSE_TOLERANCE: i64 = 15 * PIXEL;
/// Climbing faster than this, a player that is on course needs no tap.
const COASTING_CLIMB: i32 = 500;
/// No physics moves the player further up or down in a frame.
const FRAME_REACH: i64 = 20 * PIXEL;

/// The state of the search in one frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FlightState {
    pub player: Player,
    /// Idle frames still due before the next tap.
    pub wait: u32,
}

/// The idle frames that are due after `action`, if `wait` were due before it.
pub fn wait_after(action: Action, wait: u32, tap_gap: u32) -> u32 {
    if action == Action::Idle {
        wait.saturating_sub(1)
    } else {
        tap_gap
    }
}

/// The obstacles in view, and the actions that a search may try among them.
#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub physics: Physics,
    pub obstacles: &'a [Obstacle],
    pub tap_gap: u32,
    pub no_idle: bool,
    /// No tap may lead to climbing faster than this, because only gravity brakes.
    pub max_climb: i32,
    /// Nor to drifting faster than this, because with a tap gap it takes long to turn.
    pub max_drift: i32,
    /// Whether the actions come in the order of how well they steer for the next opening.
    pub steers: bool,
}

impl Flight<'_> {
    /// All three actions, in the order in which to try them.
    fn actions(&self, player: Player) -> [Action; 3] {
        const UNSTEERED: [Action; 3] = [Action::Left, Action::Right, Action::Idle];
        if !self.steers {
            return UNSTEERED;
        }
        let is_bar_ahead =
            |obstacle: &&Obstacle| obstacle.is_bar && obstacle.top <= player.y + Player::SIZE;
        let Some(left_bar) = self.obstacles.iter().find(is_bar_ahead) else {
            return UNSTEERED;
        };

        let target = left_bar.right + OPENING_WIDTH / 2;
        let heading_for = player.x + Player::SIZE / 2 + STEERING_FRAMES * i64::from(player.vx);
        let off_course = heading_for - target;
        let (toward, away) = if off_course > 0 {
            (Action::Left, Action::Right)
        } else {
            (Action::Right, Action::Left)
        };
        // On course and climbing well, a tap would only throw it off.
        let may_coast = off_course.abs() < COURSE_TOLERANCE && player.vy < -COASTING_CLIMB;
        if may_coast {
            [Action::Idle, toward, away]
        } else {
            [toward, away, Action::Idle]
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
        match action {
            Action::Idle => !self.no_idle || wait > 0,
            Action::Left | Action::Right => {
                wait == 0 && -next.vy <= self.max_climb && next.vx.abs() <= self.max_drift
            }
        }
    }
}

impl Space for Flight<'_> {
    type State = FlightState;
    type Action = Action;

    #[inline]
    fn successors(&self, state: &FlightState, out: &mut Successors<FlightState, Action>) {
        let FlightState { player, wait } = *state;
        let obstacles = self.within_reach(player);
        for action in self.actions(player) {
            let next = FlightState {
                player: player.after(action, self.physics),
                wait: wait_after(action, wait, self.tap_gap),
            };
            if !self.allows(action, wait, next.player) {
                continue;
            }
            if next.player.crash(obstacles.iter().copied()).is_some() {
                out.reject(action, next);
            } else {
                out.push(action, next);
            }
        }
    }
}
