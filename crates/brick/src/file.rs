//! Saved games.

use breadth_text::{TextError, decode, is_title, line_number, skip_titles, without_closing_fence};
use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

use crate::level::OPENING;
use crate::{Action, Game, Gate, Level, PIXEL, Physics, ReadError, SCREEN_WIDTH};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 256 << 20;
/// In pixels. A block may lie off the screen, but not absurdly far.
const MAX_BLOCK_OFFSET: f64 = 1e6;

/// A level and the actions played on it, as stored in JSON:
///
/// ```json
/// {"version": 1, "physics": "classic", "level": {"gates": [{"gap_left": 30, "blocks": [46.9, 70.74]}]}, "actions": "LR..R"}
/// ```
///
/// Lengths there are in pixels. A file with no version is version 1, and unknown keys are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameFile {
    /// The rules of motion.
    pub physics: Physics,
    /// The gates. They are never endless.
    pub level: Level,
    /// One for each frame.
    pub actions: Vec<Action>,
    /// What the user should hear about, such as a line that was skipped as a title.
    pub notes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a game: an object with physics, level and actions")]
struct Versioned {
    version: Option<f64>,
}

#[derive(Deserialize)]
struct Stored {
    #[serde(default, deserialize_with = "physics")]
    physics: Physics,
    level: StoredLevel,
    #[serde(default, deserialize_with = "actions")]
    actions: Vec<Action>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a level: an object with gates")]
struct StoredLevel {
    gates: Vec<StoredGate>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a gate: an object with gap_left and blocks")]
struct StoredGate {
    #[serde(deserialize_with = "gap_left")]
    gap_left: serde_json::Number,
    #[serde(deserialize_with = "blocks")]
    blocks: [f64; 2],
}

fn physics<'de, D: Deserializer<'de>>(json: D) -> Result<Physics, D::Error> {
    Physics::named(String::deserialize(json)?.trim())
        .ok_or_else(|| Error::custom("the physics must be classic or boosted"))
}

fn actions<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Action>, D::Error> {
    let action = |(frame, letter): (u64, char)| {
        let action = Action::ALL
            .into_iter()
            .find(|action| action.letter() == letter.to_ascii_uppercase());
        action.ok_or_else(|| {
            Error::custom(format!("action {frame} is {letter:?}: expected ., L or R"))
        })
    };
    (1..)
        .zip(String::deserialize(json)?.trim().chars())
        .map(action)
        .collect()
}

fn gap_left<'de, D: Deserializer<'de>>(json: D) -> Result<serde_json::Number, D::Error> {
    let (gap, most) = (
        serde_json::Number::deserialize(json)?,
        (SCREEN_WIDTH - OPENING) / PIXEL,
    );
    match gap
        .as_f64()
        .is_some_and(|gap| (0.0..=most as f64).contains(&gap))
    {
        true => Ok(gap),
        false => Err(Error::custom(format!(
            "gap_left must be from 0 to {most}, to keep the opening on the screen"
        ))),
    }
}

fn blocks<'de, D: Deserializer<'de>>(json: D) -> Result<[f64; 2], D::Error> {
    let blocks = <[f64; 2]>::try_from(Vec::deserialize(json)?).ok();
    let blocks = blocks.filter(|blocks| blocks.iter().all(|left| left.abs() <= MAX_BLOCK_OFFSET));
    blocks.ok_or_else(|| {
        Error::custom(format!(
            "blocks must be two numbers within ±{MAX_BLOCK_OFFSET}"
        ))
    })
}

impl GameFile {
    /// `game` as it stands after `actions`, with every gate whose bars or blocks came into view.
    pub fn new(game: &Game, actions: Vec<Action>) -> Self {
        let (physics, level) = game.seen();
        Self {
            physics,
            level,
            actions,
            notes: Vec::new(),
        }
    }

    /// Reads a file of at most 256 MiB.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError(TextError::new(
                "the game file is larger than the limit of 256 MiB",
            )));
        }
        let (text, notes) = without_titles(&decode(bytes).map_err(ReadError)?);
        if !text.trim_start().starts_with('{') {
            return Err(ReadError(TextError::at(
                &text,
                text.trim_start(),
                "expected a game file, which is a JSON object",
            )));
        }
        let version = serde_json::from_str::<Versioned>(&text)
            .map_err(|error| placed(&text, &error))?
            .version;
        if let Some(version) = version.filter(|&version| version != VERSION as f64) {
            return Err(ReadError(TextError::new(format!(
                "the game file has version {version}, and this release reads version {VERSION}"
            ))));
        }
        let Stored {
            physics,
            level,
            actions,
        } = serde_json::from_str(&text).map_err(|error| placed(&text, &error))?;
        let hundredths = |pixels: f64| (pixels * PIXEL as f64).round() as i32;
        let gate = |gate: StoredGate| Gate {
            gap_left: hundredths(gate.gap_left.as_f64().unwrap_or(0.0)),
            blocks: gate.blocks.map(hundredths),
        };
        Ok(Self {
            physics,
            level: Level::from_gates(level.gates.into_iter().map(gate)),
            actions,
            notes,
        })
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        let pixels = |hundredths: i32| f64::from(hundredths) / PIXEL as f64;
        let stored = |gate: Gate| StoredGate {
            gap_left: match serde_json::Number::from_f64(pixels(gate.gap_left)) {
                Some(fraction) if i64::from(gate.gap_left) % PIXEL != 0 => fraction,
                _ => (i64::from(gate.gap_left) / PIXEL).into(),
            },
            blocks: gate.blocks.map(pixels),
        };
        let gates =
            (0..self.level.gate_count().unwrap_or(0)).filter_map(|number| self.level.gate(number));
        let level = StoredLevel {
            gates: gates.map(stored).collect(),
        };
        let actions: String = self.actions.iter().map(|action| action.letter()).collect();
        format!(
            "{}\n",
            serde_json::json!({"version": VERSION, "physics": self.physics.name(), "level": level, "actions": actions})
        )
    }

    /// The game at its start, ready for the actions.
    pub fn game(&self) -> Game {
        Game::new(self.physics, self.level.clone())
    }
}

/// `text` with the titles above its object emptied, so that lines keep their numbers, and a note for each title.
fn without_titles(text: &str) -> (String, Vec<String>) {
    let text = without_closing_fence(text);
    let mut notes = Vec::new();
    let object = skip_titles(
        text,
        |line| !line.contains(['{', '[']) && is_title(line, |_| false),
        |note| notes.push(note),
    );
    (
        "\n".repeat(line_number(text, object) - 1) + object.trim_end(),
        notes,
    )
}

fn placed(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text
        .split('\n')
        .nth(error.line().saturating_sub(1))
        .unwrap_or(&text[text.len()..]);
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    let cause = if error.is_eof() {
        "the file is cut off"
    } else {
        &cause[..cause.floor_char_boundary(200)]
    };
    ReadError(TextError::at(
        text,
        &line[line.floor_char_boundary(error.column().saturating_sub(1))..],
        cause,
    ))
}
