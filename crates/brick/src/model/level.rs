//! Gates and their blocks.

use std::sync::Arc;

use breadth_random::Random;

use super::obstacle::Obstacle;
use super::player::Player;
use super::units::{PIXEL, SCREEN_WIDTH};

/// The top of gate 0.
const FIRST_TOP: i64 = 237 * PIXEL;
/// From one gate up to the next.
pub(crate) const GATE_SPACING: i64 = 245 * PIXEL;
/// The room between the two bars of a gate.
pub(crate) const OPENING_WIDTH: i64 = 70 * PIXEL;
/// In a random level, the left edge of an opening is one of these, in pixels.
const GAP_LEFTS: [i64; 5] = [30, 50, 70, 90, 110];
/// The left edges of the leftmost and the rightmost opening of a random level.
pub(crate) const OUTERMOST_GAP_LEFTS: [i64; 2] =
    [GAP_LEFTS[0] * PIXEL, GAP_LEFTS[GAP_LEFTS.len() - 1] * PIXEL];
/// The height of a bar, and the side of a block.
const THICKNESS: i64 = 16 * PIXEL;
/// From a gate's top down to the tops of its lower and its upper block.
const BLOCK_DROPS: [i64; 2] = [17133, 8967];
/// The standard deviation of a block's left edge from the middle of the opening.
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

/// The gates of a game, from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(Gates);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Gates {
    Seeded(u64),
    Listed(Arc<[Gate]>),
}

impl Level {
    /// An endless random level. A seed gives the same one in every release. Its gates are worked
    /// out when needed, and never stored.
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
    /// The lower block, the upper block, the left bar and the right bar of the gate with this
    /// number.
    pub(crate) fn obstacles(self, gate: u32) -> [Obstacle; 4] {
        let top = gate_top(gate);
        let gap = i64::from(self.gap_left);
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
            obstacle(true, gap + OPENING_WIDTH, SCREEN_WIDTH, top),
        ]
    }
}

fn gate_top(number: u32) -> i64 {
    FIRST_TOP - GATE_SPACING * i64::from(number)
}

/// The y at or above which the player's top scores the gate: its middle is then level with the
/// bars' underside.
pub(crate) fn scoring_line(number: u32) -> i64 {
    gate_top(number) + THICKNESS - Player::SIZE / 2
}

/// The number of gates of which some part has been below the top of the screen.
pub(super) fn gates_seen(camera: i64) -> u32 {
    // The lowest part of a gate is the underside of its lower block.
    let first_bottom = FIRST_TOP + BLOCK_DROPS[0] + THICKNESS;
    let height_seen = first_bottom - camera;
    // The division rounds up, since a part of a gate counts.
    ((height_seen + GATE_SPACING - 1) / GATE_SPACING) as u32
}

/// Each gate draws from its own part of the seed's stream, so it needs none of the gates below it.
fn random_gate(seed: u64, number: u32) -> Gate {
    let mut random = Random::part(seed, number.into());
    let gap_left = GAP_LEFTS[random.below(GAP_LEFTS.len())] * PIXEL;
    let middle = gap_left + OPENING_WIDTH / 2;

    let mut lower = middle + block_offset(&mut random);
    while number == 0 && is_near_start(lower) {
        lower = middle + block_offset(&mut random);
    }
    let upper = middle + block_offset(&mut random);
    Gate {
        gap_left: gap_left as i32,
        blocks: [lower as i32, upper as i32],
    }
}

/// A very nearly normal number, with mean 0 and the standard deviation [`BLOCK_SPREAD`].
///
/// A uniform draw from 0 to `s` has the mean `s / 2` and the variance `s² / 12`. So the sum of
/// twelve has the standard deviation `s`, and it needs no floating point, which could differ
/// between machines.
fn block_offset(random: &mut Random) -> i64 {
    const DRAWS: i64 = 12;
    let mut sum = 0;
    for _ in 0..DRAWS {
        sum += random.below(BLOCK_SPREAD as usize + 1) as i64;
    }
    sum - DRAWS / 2 * BLOCK_SPREAD
}

/// Whether a block with this left edge would leave too little room at the start.
fn is_near_start(left: i64) -> bool {
    let leftmost = Player::START.x - START_CLEARANCE - THICKNESS;
    let rightmost = Player::START.x + Player::SIZE + START_CLEARANCE;
    (leftmost..=rightmost).contains(&left)
}
