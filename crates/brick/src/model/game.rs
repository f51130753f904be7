//! One game, frame by frame.

use super::level::{Level, gates_seen, scoring_line};
use super::obstacle::{Crash, Obstacle};
use super::physics::{Action, Physics};
use super::player::Player;
use super::units::SCREEN_HEIGHT;

/// The screen is two gates high, so it shows parts of at most three.
const GATES_IN_VIEW: u32 = 3;

/// What can be seen of a game. It is all that a pilot gets to know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screen {
    /// The rules of motion.
    pub physics: Physics,
    /// The player and the camera.
    pub player: Player,
    /// The gates passed.
    pub score: u32,
    /// The bars and blocks that are at least partly in view, from the bottom up.
    pub obstacles: Vec<Obstacle>,
}

/// A game of Brick. Neither a frame's time nor the memory grows with the score.
#[derive(Clone, Debug)]
pub struct Game {
    physics: Physics,
    level: Level,
    player: Player,
    score: u32,
    frame_count: u64,
    last_score_frame: u64,
    crash: Option<Crash>,
    /// The obstacles of the last gates that came into view.
    near: Vec<Obstacle>,
    gates_seen: u32,
}

impl Game {
    /// A game that has not scored for this many frames (a minute) is [stalled](Self::is_stalled).
    const STALL_FRAMES: u64 = 1800;

    /// A game at its start.
    pub fn new(physics: Physics, level: Level) -> Self {
        let mut game = Self {
            physics,
            level,
            player: Player::START,
            score: 0,
            frame_count: 0,
            last_score_frame: 0,
            crash: None,
            near: Vec::new(),
            gates_seen: 0,
        };
        game.scroll();
        game
    }

    /// Plays one frame, and says whether the game is over. After a crash it changes nothing.
    pub fn step(&mut self, action: Action) -> Option<Crash> {
        if self.crash.is_some() {
            return self.crash;
        }
        self.frame_count += 1;
        // The score goes by the position before the move.
        if self.has_reached_next_gate() {
            self.score += 1;
            self.last_score_frame = self.frame_count;
        }
        self.player = self.player.after(action, self.physics);
        self.scroll();
        self.crash = self.player.crash(self.near.iter().copied());
        self.crash
    }

    fn has_reached_next_gate(&self) -> bool {
        let has_next_gate = self
            .level
            .gate_count()
            .is_none_or(|count| self.score < count);
        has_next_gate && self.player.y <= scoring_line(self.score)
    }

    /// Takes in the gates that have come into view, and forgets those that have left it.
    fn scroll(&mut self) {
        while self.gates_seen < gates_seen(self.player.camera) {
            let number = self.gates_seen;
            self.near
                .retain(|obstacle| obstacle.gate + GATES_IN_VIEW > number);
            if let Some(gate) = self.level.gate(number) {
                self.near.extend(gate.obstacles(number));
            }
            self.gates_seen += 1;
        }
    }

    /// What can be seen now.
    pub fn screen(&self) -> Screen {
        let camera = self.player.camera;
        let in_view = self
            .near
            .iter()
            .filter(|obstacle| obstacle.bottom > camera && obstacle.top < camera + SCREEN_HEIGHT);
        Screen {
            physics: self.physics,
            player: self.player,
            score: self.score,
            obstacles: in_view.copied().collect(),
        }
    }

    /// The player and the camera.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The gates passed.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The frames played, a fatal one included.
    pub fn frame_count(&self) -> u64 {
        self.frame_count
    }

    /// What ended the game, if it is over.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// Whether a minute has passed without a point. A pilot that only hovers would otherwise play
    /// for ever.
    pub fn is_stalled(&self) -> bool {
        self.frame_count - self.last_score_frame >= Self::STALL_FRAMES
    }

    pub(crate) fn physics(&self) -> Physics {
        self.physics
    }

    /// Every gate whose bars or blocks have come into view.
    pub(crate) fn level_seen(&self) -> Level {
        let gates = (0..self.gates_seen).map_while(|number| self.level.gate(number));
        Level::from_gates(gates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Gate;

    /// The score and the crash after an idle frame that does not move the player from `x`, `y`.
    fn resting_at(x: i64, y: i64) -> (u32, Option<Crash>) {
        let mut game = Game::new(
            Physics::Classic,
            Level::from_gates([Gate {
                gap_left: 5000,
                blocks: [20000, 3000],
            }]),
        );
        game.player = Player {
            x,
            y,
            vy: -35,
            ..game.player
        };
        let crash = game.step(Action::Idle);
        assert_eq!((game.player.x, game.player.y), (x, y));
        (game.score, crash)
    }

    #[test]
    fn a_tie_at_any_edge_is_a_crash() {
        for (touching, clear, crash) in [
            ((0, 45000), (1, 45000), Crash::Wall),
            ((27400, 45000), (27399, 45000), Crash::Wall),
            ((10000, 47600), (10000, 47599), Crash::Floor),
            ((5000, 24500), (5001, 24500), Crash::Gate),
            ((10600, 24500), (10599, 24500), Crash::Gate),
            ((2000, 25300), (2000, 25301), Crash::Gate),
            ((2000, 22300), (2000, 22299), Crash::Gate),
            ((18600, 41000), (18599, 41000), Crash::Block),
            ((21600, 41000), (21601, 41000), Crash::Block),
            ((20000, 39433), (20000, 39432), Crash::Block),
            ((20000, 42433), (20000, 42434), Crash::Block),
            ((4600, 34267), (4601, 34267), Crash::Block),
        ] {
            assert_eq!(
                resting_at(touching.0, touching.1).1,
                Some(crash),
                "{touching:?}"
            );
            assert_eq!(resting_at(clear.0, clear.1).1, None, "{clear:?}");
        }
    }

    #[test]
    fn the_floor_comes_before_the_wall_and_the_wall_before_the_gate() {
        assert_eq!(resting_at(0, 47600).1, Some(Crash::Floor));
        assert_eq!(resting_at(0, 24500).1, Some(Crash::Wall));
    }

    #[test]
    fn a_tie_at_the_scoring_line_scores_even_in_a_crash() {
        assert_eq!(resting_at(7000, 24600), (1, None));
        assert_eq!(resting_at(7000, 24601), (0, None));
        assert_eq!(resting_at(2000, 24600), (1, Some(Crash::Gate)));
    }

    #[test]
    fn every_obstacle_in_view_is_known() {
        let level = Level::from_seed(3);
        let mut game = Game::new(Physics::Classic, level.clone());
        for camera in (-100_000..0).rev().step_by(7) {
            game.player.camera = camera;
            game.scroll();
            let all = (0..9).flat_map(|number| level.gate(number).unwrap().obstacles(number));
            assert!(
                all.filter(|it| it.bottom > camera && it.top < camera + SCREEN_HEIGHT)
                    .eq(game.screen().obstacles)
            );
        }
    }
}
