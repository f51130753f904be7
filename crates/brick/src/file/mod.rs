//! Saved games.

mod schema;

use breadth_text::{TextError, decode, is_title, line_number, skip_titles, without_closing_fence};
use serde::de::DeserializeOwned;

use crate::error::ReadError;
use crate::model::{Action, Game, Level, Physics};
use schema::{GameToRead, GameToWrite, StoredLevel, Versioned};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 256 << 20;
/// serde_json quotes a bad value whole, however long it is.
const MAX_CAUSE_BYTES: usize = 200;

/// A level and the actions played on it, as stored in JSON:
///
/// ```json
/// {
///   "version": 1,
///   "physics": "classic",
///   "level": {"gates": [{"gap_left": 30, "blocks": [46.9, 70.74]}]},
///   "actions": "LR..R"
/// }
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

impl GameFile {
    /// `game` as it stands after `actions`, with every gate whose bars or blocks came into view.
    pub fn new(game: &Game, actions: Vec<Action>) -> Self {
        Self {
            physics: game.physics(),
            level: game.level_seen(),
            actions,
            notes: Vec::new(),
        }
    }

    /// Reads a file of at most 256 MiB.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(
                "the game file is larger than the limit of 256 MiB",
            ));
        }
        let decoded = decode(bytes).map_err(ReadError)?;
        let (text, notes) = without_titles(&decoded);
        let object = text.trim_start();
        if !object.starts_with('{') {
            let message = "expected a game file, which is a JSON object";
            return Err(ReadError(TextError::at(&text, object, message)));
        }

        // The version comes first, because the rest may look different in another version.
        let Versioned { version } = parse(&text)?;
        if let Some(version) = version
            && version != VERSION as f64
        {
            return Err(ReadError::new(format!(
                "the game file has version {version}, and this release reads version {VERSION}"
            )));
        }
        let stored: GameToRead = parse(&text)?;
        Ok(Self {
            physics: stored.physics,
            level: stored.level.to_level(),
            actions: stored.actions,
            notes,
        })
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        let stored = GameToWrite {
            version: VERSION,
            physics: self.physics.name(),
            level: StoredLevel::of(&self.level),
            actions: self.actions.iter().map(|action| action.letter()).collect(),
        };
        let json = serde_json::to_string(&stored).expect("every key is a string");
        json + "\n"
    }

    /// The game at its start, ready for the actions.
    pub fn game(&self) -> Game {
        Game::new(self.physics, self.level.clone())
    }
}

/// `text` with the titles above its object emptied, so that lines keep their numbers, and a note
/// for each title.
fn without_titles(text: &str) -> (String, Vec<String>) {
    let text = without_closing_fence(text);
    let is_heading = |line: &str| !line.contains(['{', '[']) && is_title(line, |_| false);
    let mut notes = Vec::new();
    let object = skip_titles(text, is_heading, |note| notes.push(note));
    let empty_lines = "\n".repeat(line_number(text, object) - 1);
    (empty_lines + object.trim_end(), notes)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let position = position_of(&error, text);
        ReadError(TextError::at(text, position, cause_of(&error)))
    })
}

/// The slice of `text` that begins where `error` points.
fn position_of<'a>(error: &serde_json::Error, text: &'a str) -> &'a str {
    let Some(line) = text.split('\n').nth(error.line().saturating_sub(1)) else {
        return &text[text.len()..];
    };
    let column = line.floor_char_boundary(error.column().saturating_sub(1));
    &line[column..]
}

/// The message of `error`, without the position that serde_json puts at its end.
fn cause_of(error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "the file is cut off".into();
    }
    let mut message = error.to_string();
    if let Some(end) = message.rfind(" at line ") {
        message.truncate(end);
    }
    message.truncate(message.floor_char_boundary(MAX_CAUSE_BYTES));
    message
}
