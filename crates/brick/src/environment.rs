//! The game as an environment for reinforcement learning, with Gymnasium's meanings.

use crate::level::{OPENING, SPACING};
use crate::{Action, Game, Level, PIXEL, Physics, Player, SCREEN_HEIGHT, SCREEN_WIDTH, Screen};

/// What is on the screen, as numbers of about unit size. [`LAYOUT`](Self::LAYOUT) names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observation(pub [f32; Observation::LEN]);

impl Observation {
    /// How many numbers there are.
    pub const LEN: usize = 13;

    /// The numbers in order, each with the pixels that make one unit. `x` is measured from the middle of the screen
    /// and `floor` is the room below the player. Then come the nearest three obstacles not yet left behind: the offset
    /// to the middle of the block or of the gate's opening, and whether it is a gate.
    pub const LAYOUT: &str = "vx/10,vy/10,x/100,floor/245,dx0/50,dy0/100,gate0,dx1/50,dy1/100,gate1,dx2/50,dy2/100,gate2";

    /// The observation of `screen`.
    pub fn of(screen: &Screen) -> Self {
        let Player {
            x,
            y,
            vx,
            vy,
            camera,
        } = screen.player;
        let scaled = |length: i64, pixels: i64| length as f32 / (pixels * PIXEL) as f32;
        let (middle, bottom) = (x + Player::SIZE / 2, y + Player::SIZE);
        let mut numbers = [0.0; Self::LEN];
        let (own, others) = numbers.split_at_mut(4);
        let floor = camera + SCREEN_HEIGHT - bottom;
        own.copy_from_slice(&[
            scaled(vx.into(), 10),
            scaled(vy.into(), 10),
            scaled(middle - SCREEN_WIDTH / 2, 100),
            scaled(floor, 245),
        ]);

        // A gate is told by its left bar.
        let mut ahead = screen
            .obstacles
            .iter()
            .filter(|it| it.top <= bottom && !(it.is_bar && it.left > 0));
        for slot in others.chunks_mut(3) {
            slot.copy_from_slice(
                &ahead.next().map_or([0.0, scaled(SPACING, 100), 0.0], |it| {
                    let centre = if it.is_bar {
                        it.right + OPENING / 2
                    } else {
                        (it.left + it.right) / 2
                    };
                    [
                        scaled(centre - middle, 50),
                        scaled(y - it.bottom, 100),
                        f32::from(u8::from(it.is_bar)),
                    ]
                }),
            );
        }
        Self(numbers)
    }
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The screen after it.
    pub observation: Observation,
    /// 1 for a gate, and −1 for a crash.
    pub reward: f32,
    /// Whether the player has crashed.
    pub terminated: bool,
    /// Whether the episode is cut short for another reason: enough gates, or a [stall](Game::is_stalled).
    pub truncated: bool,
}

/// Episodes of Brick.
///
/// ```
/// use breadth_brick::{Action, Environment, Physics};
///
/// let mut environment = Environment::new(Physics::Classic, 500);
/// let _first = environment.reset(7);
/// let last = std::iter::repeat_with(|| environment.step(Action::Idle)).find(|step| step.terminated).unwrap();
/// assert_eq!(last.reward, -1.0);
/// ```
#[derive(Clone, Debug)]
pub struct Environment {
    physics: Physics,
    max_gates: u32,
    game: Game,
}

impl Environment {
    /// An environment whose episodes are truncated at `max_gates`. It stands at the start of seed 0.
    pub fn new(physics: Physics, max_gates: u32) -> Self {
        Self {
            physics,
            max_gates,
            game: Game::new(physics, Level::from_seed(0)),
        }
    }

    /// Begins an episode on the level of `seed`.
    pub fn reset(&mut self, seed: u64) -> Observation {
        self.game = Game::new(self.physics, Level::from_seed(seed));
        Observation::of(&self.game.screen())
    }

    /// Plays one frame. After a crash nothing moves, and the reward is 0.
    pub fn step(&mut self, action: Action) -> Step {
        let (score, was_over) = (self.game.score(), self.game.crash().is_some());
        let terminated = self.game.step(action).is_some();
        Step {
            observation: Observation::of(&self.game.screen()),
            reward: (self.game.score() - score) as f32
                - f32::from(u8::from(terminated && !was_over)),
            terminated,
            truncated: !terminated
                && (self.game.score() >= self.max_gates || self.game.is_stalled()),
        }
    }

    /// The episode's game.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
