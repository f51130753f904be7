//! Gates and their blocks.

use std::sync::Arc;

use breadth_random::Random;

use crate::{PIXEL, Player, SCREEN_WIDTH};

const FIRST_TOP: i64 = 237 * PIXEL;
pub(crate) const SPACING: i64 = 245 * PIXEL;
pub(crate) const OPENING: i64 = 70 * PIXEL;
/// The height of a bar, and the side of a block.
const THICKNESS: i64 = 16 * PIXEL;
/// From a gate's top down to the tops of its lower and its upper block.
const BLOCK_DROPS: [i64; 2] = [17133, 8967];
const BLOCK_SPREAD: i64 = 28 * PIXEL;
/// The first block leaves this much room on either side of the start.
const START_CLEARANCE: i64 = 30 * PIXEL;

/// Two bars with an opening between them, and two blocks below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    /// The left edge of the opening.
    pub gap_left: i32,
    /// The left edges of the lower and the upper block.
    pub blocks: [i32; 2],
}

/// A bar or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the edges need no words")]
pub struct Obstacle {
    /// The number of its gate, from 0.
    pub gate: u32,
    /// Whether it is a bar of the gate, and not a block.
    pub is_bar: bool,
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

/// The gates of a game, from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(Gates);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Gates {
    Seeded(u64),
    Listed(Arc<[Gate]>),
}

impl Level {
    /// The endless level that `seed` names in every release. Its gates are worked out when needed, and never stored.
    pub fn from_seed(seed: u64) -> Self {
        Self(Gates::Seeded(seed))
    }

    /// A level with open air above the last of `gates`.
    pub fn from_gates(gates: impl IntoIterator<Item = Gate>) -> Self {
        Self(Gates::Listed(gates.into_iter().collect()))
    }

    /// The number of gates, unless the level is endless.
    pub fn gate_count(&self) -> Option<u32> {
        match &self.0 {
            Gates::Seeded(_) => None,
            Gates::Listed(gates) => Some(gates.len() as u32),
        }
    }

    /// The gate with this number, from 0.
    pub fn gate(&self, number: u32) -> Option<Gate> {
        match &self.0 {
            Gates::Seeded(seed) => Some(random_gate(*seed, number)),
            Gates::Listed(gates) => gates.get(number as usize).copied(),
        }
    }
}

impl Gate {
    /// The lower block, the upper block, the left bar and the right bar of the gate with this number.
    pub(crate) fn obstacles(self, gate: u32) -> [Obstacle; 4] {
        let (top, gap) = (gate_top(gate), i64::from(self.gap_left));
        let obstacle = |is_bar, left, right, top| Obstacle {
            gate,
            is_bar,
            left,
            top,
            right,
            bottom: top + THICKNESS,
        };
        let block = |which: usize| {
            let left = i64::from(self.blocks[which]);
            obstacle(false, left, left + THICKNESS, top + BLOCK_DROPS[which])
        };
        [
            block(0),
            block(1),
            obstacle(true, 0, gap, top),
            obstacle(true, gap + OPENING, SCREEN_WIDTH, top),
        ]
    }
}

pub(crate) fn gate_top(number: u32) -> i64 {
    FIRST_TOP - SPACING * i64::from(number)
}

/// The y at or above which the player's top scores the gate: its middle is then level with the bars' underside.
pub(crate) fn scoring_line(number: u32) -> i64 {
    gate_top(number) + THICKNESS - Player::SIZE / 2
}

/// The number of gates of which some part has been below the top of the screen.
pub(crate) fn gates_seen(camera: i64) -> u32 {
    ((FIRST_TOP + BLOCK_DROPS[0] + THICKNESS - camera + SPACING - 1) / SPACING) as u32
}

fn random_gate(seed: u64, number: u32) -> Gate {
    let mut random = Random::part(seed, number.into());
    let gap_left = (30 + 20 * random.below(5) as i64) * PIXEL;
    let mut block = || {
        // Twelve uniform draws add up to very nearly a normal one, with no floating point to differ between machines.
        let sum: i64 = (0..12)
            .map(|_| random.below(BLOCK_SPREAD as usize + 1) as i64)
            .sum();
        gap_left + OPENING / 2 + sum - 6 * BLOCK_SPREAD
    };
    let start = Player::START.x - START_CLEARANCE - THICKNESS
        ..=Player::START.x + Player::SIZE + START_CLEARANCE;
    let mut lower = block();
    while number == 0 && start.contains(&lower) {
        lower = block();
    }
    Gate {
        gap_left: gap_left as i32,
        blocks: [lower as i32, block() as i32],
    }
}
