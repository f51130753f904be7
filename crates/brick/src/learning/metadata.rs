//! What a weights file says about itself: a table from text to text, in its header.

use std::collections::HashMap;

use breadth_text::excerpt;
use serde::Serialize;

use super::observation::Observation;
use super::setting::Setting;
use crate::error::ReadError;
use crate::model::Physics;

const FORMAT: &str = "breadth-brick-dqn";

type Table = HashMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    /// Names no setting, since there was only the default one.
    One,
    Two,
}

/// The metadata of a file that is meant for this pilot.
pub struct Metadata {
    pub version: Version,
    pub setting: Setting,
    pub checksum: Option<u32>,
}

impl Metadata {
    pub fn read(table: &Table) -> Result<Self, ReadError> {
        // Python's `load_file` drops the metadata, so saving its result leaves none, or only a
        // `format` of that library's own.
        if !table.contains_key("version") && !table.contains_key("observation") {
            return Err(no_metadata());
        }
        require(table, "format", FORMAT)?;
        let version = read_value(table, "version", "`1` or `2`", parse_version)?;
        require(table, "observation", Observation::LAYOUT)?;

        let setting = match version {
            Version::One => Setting::default(),
            Version::Two => read_setting(table)?,
        };
        Ok(Self {
            version,
            setting,
            checksum: read_checksum(table)?,
        })
    }
}

fn parse_version(text: &str) -> Option<Version> {
    match text {
        "1" => Some(Version::One),
        "2" => Some(Version::Two),
        _ => None,
    }
}

fn read_setting(table: &Table) -> Result<Setting, ReadError> {
    let physics = read_value(table, "physics", "`classic` or `boosted`", Physics::named)?;
    let tap_gap = read_value(table, "tap_gap", "a number of frames", |it| it.parse().ok())?;
    Ok(Setting::new(physics, tap_gap))
}

fn read_checksum(table: &Table) -> Result<Option<u32>, ReadError> {
    if !table.contains_key("crc32") {
        return Ok(None);
    }
    let parse_hex = |text: &str| u32::from_str_radix(text, 16).ok();
    read_value(table, "crc32", "eight hex digits", parse_hex).map(Some)
}

fn require(table: &Table, key: &str, value: &str) -> Result<(), ReadError> {
    let accept = |found: &str| (found == value).then_some(());
    read_value(table, key, &format!("`{value}`"), accept)
}

/// The value of `key`, or an error that says what is `expected` of it.
fn read_value<T>(
    table: &Table,
    key: &str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, ReadError> {
    let found = match table.get(key) {
        Some(text) => match parse(text) {
            Some(value) => return Ok(value),
            None => format!("`{}`", excerpt(text)),
        },
        None => "missing".into(),
    };
    Err(ReadError::new(format!(
        "the weights do not match this pilot: their {key} is {found}, and must be {expected}"
    )))
}

fn no_metadata() -> ReadError {
    let example = WrittenMetadata::new(Setting::default(), None);
    let example = serde_json::to_string(&example).expect("every key is a string");
    ReadError::new(format!(
        "the weights lack the metadata that says what they are for. If they are for this pilot, \
         save them with metadata={example}, naming the physics and the tap gap that they learnt"
    ))
}

/// The metadata as it is written, in the latest version.
#[derive(Serialize)]
pub struct WrittenMetadata {
    format: &'static str,
    version: &'static str,
    observation: &'static str,
    physics: &'static str,
    tap_gap: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    crc32: Option<String>,
}

impl WrittenMetadata {
    pub fn new(setting: Setting, checksum: Option<u32>) -> Self {
        Self {
            format: FORMAT,
            version: "2",
            observation: Observation::LAYOUT,
            physics: setting.physics.name(),
            tap_gap: setting.tap_gap.to_string(),
            crc32: checksum.map(|checksum| format!("{checksum:08x}")),
        }
    }
}
