//! The JSON of a game file, as types for serde. Lengths here are in pixels.
//!
//! Values are checked while they are deserialized, so that an error points at its place in the
//! file.

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::model::{Action, Gate, Level, OPENING_WIDTH, PIXEL, Physics, SCREEN_WIDTH};

/// Further to the right, the opening would leave the screen.
const MAX_GAP_LEFT: i64 = (SCREEN_WIDTH - OPENING_WIDTH) / PIXEL;
/// A block may lie off the screen, but not absurdly far.
const MAX_BLOCK_OFFSET: f64 = 1e6;

#[derive(Deserialize)]
#[serde(expecting = "a game: an object with physics, level and actions")]
pub struct Versioned {
    pub version: Option<f64>,
}

#[derive(Deserialize)]
pub struct GameToRead {
    #[serde(default, deserialize_with = "read_physics")]
    pub physics: Physics,
    pub level: StoredLevel,
    #[serde(default, deserialize_with = "read_actions")]
    pub actions: Vec<Action>,
}

/// The keys are written in the order of these fields.
#[derive(Serialize)]
pub struct GameToWrite {
    pub version: u64,
    pub physics: &'static str,
    pub level: StoredLevel,
    pub actions: String,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a level: an object with gates")]
pub struct StoredLevel {
    gates: Vec<StoredGate>,
}

impl StoredLevel {
    /// An endless level is stored with no gates.
    pub fn of(level: &Level) -> Self {
        let count = level.gate_count().unwrap_or(0);
        let gates = (0..count).filter_map(|number| level.gate(number));
        Self {
            gates: gates.map(StoredGate::of).collect(),
        }
    }

    pub fn to_level(&self) -> Level {
        Level::from_gates(self.gates.iter().map(StoredGate::to_gate))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a gate: an object with gap_left and blocks")]
struct StoredGate {
    /// Not an `f64`, so that a whole number is written as `30` and not as `30.0`.
    #[serde(deserialize_with = "read_gap_left")]
    gap_left: Number,
    #[serde(deserialize_with = "read_blocks")]
    blocks: [f64; 2],
}

impl StoredGate {
    fn of(gate: Gate) -> Self {
        let is_whole = i64::from(gate.gap_left) % PIXEL == 0;
        let gap_left = if is_whole {
            Number::from(i64::from(gate.gap_left) / PIXEL)
        } else {
            Number::from_f64(to_pixels(gate.gap_left)).expect("a length is finite")
        };
        Self {
            gap_left,
            blocks: gate.blocks.map(to_pixels),
        }
    }

    fn to_gate(&self) -> Gate {
        Gate {
            gap_left: to_hundredths(self.gap_left.as_f64().unwrap_or(0.0)),
            blocks: self.blocks.map(to_hundredths),
        }
    }
}

fn to_pixels(hundredths: i32) -> f64 {
    f64::from(hundredths) / PIXEL as f64
}

fn to_hundredths(pixels: f64) -> i32 {
    (pixels * PIXEL as f64).round() as i32
}

fn read_physics<'de, D: Deserializer<'de>>(json: D) -> Result<Physics, D::Error> {
    let name = String::deserialize(json)?;
    Physics::named(name.trim())
        .ok_or_else(|| Error::custom("the physics must be classic or boosted"))
}

fn read_actions<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Action>, D::Error> {
    let letters = String::deserialize(json)?;
    let mut actions = Vec::new();
    for letter in letters.trim().chars() {
        let has_letter = |action: &Action| action.letter() == letter.to_ascii_uppercase();
        let Some(action) = Action::ALL.into_iter().find(has_letter) else {
            let frame = actions.len() + 1;
            return Err(Error::custom(format!(
                "action {frame} is {letter:?}: expected ., L or R"
            )));
        };
        actions.push(action);
    }
    Ok(actions)
}

fn read_gap_left<'de, D: Deserializer<'de>>(json: D) -> Result<Number, D::Error> {
    let number = Number::deserialize(json)?;
    match number.as_f64() {
        Some(gap) if (0.0..=MAX_GAP_LEFT as f64).contains(&gap) => Ok(number),
        _ => Err(Error::custom(format!(
            "gap_left must be from 0 to {MAX_GAP_LEFT}, to keep the opening on the screen"
        ))),
    }
}

fn read_blocks<'de, D: Deserializer<'de>>(json: D) -> Result<[f64; 2], D::Error> {
    let blocks = Vec::<f64>::deserialize(json)?;
    let are_near = blocks.iter().all(|left| left.abs() <= MAX_BLOCK_OFFSET);
    match blocks[..] {
        [lower, upper] if are_near => Ok([lower, upper]),
        _ => Err(Error::custom(format!(
            "blocks must be two numbers within ±{MAX_BLOCK_OFFSET}"
        ))),
    }
}
