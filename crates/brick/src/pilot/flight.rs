//! The frames ahead as a state space.

use breadth::{Space, Successors};

use crate::level::OPENING;
use crate::{Action, Obstacle, PIXEL, Physics, Player};

/// A depth-first search steers for where it would be this many frames on.
const STEERING_FRAMES: i64 = 5;
/// No physics moves the player further up or down in a frame.
const MAX_STEP: i64 = 20 * PIXEL;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moment {
    pub player: Player,
    /// Idle frames still due before the next tap.
    pub wait: u32,
}

pub fn wait_after(action: Action, wait: u32, tap_gap: u32) -> u32 {
    if action == Action::Idle {
        wait.saturating_sub(1)
    } else {
        tap_gap
    }
}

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
    fn actions(&self, player: Player) -> [Action; 3] {
        let next_bar = || {
            self.obstacles
                .iter()
                .find(|it| it.is_bar && it.top <= player.y + Player::SIZE)
        };
        let Some(bar) = self.steers.then(next_bar).flatten() else {
            return [Action::Left, Action::Right, Action::Idle];
        };
        let off_course = player.x + Player::SIZE / 2 + STEERING_FRAMES * i64::from(player.vx)
            - (bar.right + OPENING / 2);
        let (toward, away) = if off_course > 0 {
            (Action::Left, Action::Right)
        } else {
            (Action::Right, Action::Left)
        };
        // On course and climbing well, a tap would only throw it off.
        let may_coast = off_course.abs() < 15 * PIXEL && player.vy < -500;
        if may_coast {
            [Action::Idle, toward, away]
        } else {
            [toward, away, Action::Idle]
        }
    }
}

impl Space for Flight<'_> {
    type State = Moment;
    type Action = Action;

    #[inline]
    fn successors(&self, &Moment { player, wait }: &Moment, out: &mut Successors<Moment, Action>) {
        // Obstacles come from the bottom up, so those within a frame's reach are next to each other.
        let below = self
            .obstacles
            .iter()
            .take_while(|it| it.top > player.y + Player::SIZE + MAX_STEP)
            .count();
        let near = self.obstacles[below..]
            .iter()
            .take_while(|it| it.bottom >= player.y - MAX_STEP)
            .count();
        let obstacles = &self.obstacles[below..below + near];
        for action in self.actions(player) {
            let next = Moment {
                player: player.after(action, self.physics),
                wait: wait_after(action, wait, self.tap_gap),
            };
            let allowed = match action {
                Action::Idle => !self.no_idle || wait > 0,
                _ => {
                    wait == 0
                        && -next.player.vy <= self.max_climb
                        && next.player.vx.abs() <= self.max_drift
                }
            };
            if allowed && next.player.crash(obstacles.iter().copied()).is_some() {
                out.reject(action, next);
            } else if allowed {
                out.push(action, next);
            }
        }
    }
}
