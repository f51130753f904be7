//! The text file that says what a work folder holds. For example:
//!
//! ```text
//! version 1
//! census NAME (words 1, reversible, starts CRC)
//! layers 1 2 3 5
//! complete false
//! last 5 CRC
//! older 3 CRC
//! checksum CRC
//! ```
//!
//! Each `CRC` is a CRC-32 in eight hexadecimal digits. The last one is of the lines before it.
//!
//! A folder that holds one share of a census has version 2, and a line such as `process 0 of 8` after
//! `census`. Its `layers` are those of all processes, and `last` and `older` its own files.

use std::path::Path;

use super::errors::damaged;
use super::key_file::FileSummary;
use crate::census::error::{CensusError, Result};
use crate::census::share::Share;
use crate::census::sorted::key::SortKey;
use crate::census::sorted::layers::KeptLayers;

/// A whole census keeps the first version, so that earlier releases can open it too.
const WHOLE_VERSION: u32 = 1;
const SHARED_VERSION: u32 = 2;

#[derive(Clone)]
pub struct Manifest {
    /// From [`describe_census`].
    pub description: String,
    pub share: Share,
    /// The number of states at each distance. It is empty until the first files are written.
    pub layers: Vec<u64>,
    pub complete: bool,
    pub files: KeptLayers<FileSummary>,
}

/// One line that tells a census from any other whose files would differ.
pub fn describe_census<const W: usize>(
    space_name: &str,
    reversible: bool,
    starts: &[SortKey<W>],
) -> String {
    let name = space_name.replace(char::is_control, " ");
    let moves = if reversible { "reversible" } else { "one-way" };
    let mut checksum = crc32fast::Hasher::new();
    for word in starts.iter().flat_map(|key| key.0) {
        checksum.update(&word.to_le_bytes());
    }
    let starts = checksum.finalize();
    format!("{name} (words {W}, {moves}, starts {starts:08x})")
}

impl Manifest {
    pub fn empty(description: String, share: Share) -> Self {
        Self {
            description,
            share,
            layers: Vec::new(),
            complete: false,
            files: KeptLayers::default(),
        }
    }

    /// How far the census is. Each checkpoint is one step after the last.
    pub fn step(&self) -> u64 {
        self.layers.len() as u64 + u64::from(self.complete)
    }

    pub fn to_text(&self) -> String {
        let Share { process, processes } = self.share;
        let (version, share) = match self.share {
            Share::WHOLE => (WHOLE_VERSION, String::new()),
            _ => (
                SHARED_VERSION,
                format!("process {process} of {processes}\n"),
            ),
        };
        let counts: Vec<String> = self.layers.iter().map(u64::to_string).collect();
        let KeptLayers { last, older } = self.files;
        let lines = [
            format!("version {version}\n"),
            format!("census {}\n", self.description),
            share,
            format!("layers {}\n", counts.join(" ")),
            format!("complete {}\n", self.complete),
            format!("last {} {:08x}\n", last.keys, last.checksum),
            format!("older {} {:08x}\n", older.keys, older.checksum),
        ];
        let body = lines.concat();
        let checksum = crc32fast::hash(body.as_bytes());
        format!("{body}checksum {checksum:08x}\n")
    }

    /// Reads the text of the manifest at `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        // The version comes first, since another version's manifest would look damaged.
        let version = field(text, "version").and_then(|version| version.parse::<u32>().ok());
        if let Some(version) = version
            && ![WHOLE_VERSION, SHARED_VERSION].contains(&version)
        {
            return Err(CensusError::Refused(format!(
                "the work folder has format version {version}, \
                 and this release reads {WHOLE_VERSION} and {SHARED_VERSION}"
            )));
        }
        match parse_fields(text) {
            // Writing it again checks the checksum and the layout at once.
            Some(manifest) if manifest.to_text() == text => Ok(manifest),
            _ => Err(damaged(path, "has the wrong checksum or layout")),
        }
    }
}

/// The rest of the first line that starts with `name` and a space.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

fn parse_fields(text: &str) -> Option<Manifest> {
    let mut layers = Vec::new();
    for count in field(text, "layers")?.split_whitespace() {
        layers.push(count.parse().ok()?);
    }
    Some(Manifest {
        description: field(text, "census")?.to_owned(),
        share: field(text, "process").map_or(Some(Share::WHOLE), parse_share)?,
        layers,
        complete: field(text, "complete")?.parse().ok()?,
        files: KeptLayers {
            last: parse_summary(field(text, "last")?)?,
            older: parse_summary(field(text, "older")?)?,
        },
    })
}

fn parse_share(text: &str) -> Option<Share> {
    let (process, processes) = text.split_once(" of ")?;
    Some(Share {
        process: process.parse().ok()?,
        processes: processes.parse().ok()?,
    })
}

fn parse_summary(text: &str) -> Option<FileSummary> {
    let (keys, checksum) = text.split_once(' ')?;
    Some(FileSummary {
        keys: keys.parse().ok()?,
        checksum: u32::from_str_radix(checksum, 16).ok()?,
    })
}
