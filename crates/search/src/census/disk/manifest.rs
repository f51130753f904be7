//! The text file that says what a work folder holds.

use std::path::Path;

use super::files::{Seal, damaged};
use crate::CensusError;
use crate::census::crew::Result;
use crate::census::layers::Frontier;

const VERSION: &str = "1";

pub struct Manifest {
    /// One line that tells this census from any other.
    pub census: String,
    /// Empty until the first files are written.
    pub layers: Vec<u64>,
    pub complete: bool,
    pub seals: Frontier<Seal>,
}

impl Manifest {
    pub fn new(census: String) -> Self {
        Self {
            census,
            layers: Vec::new(),
            complete: false,
            seals: Frontier {
                last: Seal::default(),
                older: Seal::default(),
            },
        }
    }

    pub fn text(&self) -> String {
        let Self {
            census,
            layers,
            complete,
            seals,
        } = self;
        let layers = layers
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        let [last, older] =
            [seals.last, seals.older].map(|seal| format!("{} {:08x}", seal.codes, seal.checksum));
        let body = format!(
            "version {VERSION}\ncensus {census}\nlayers {layers}\ncomplete {complete}\nlast {last}\nolder {older}\n"
        );
        format!("{body}checksum {:08x}\n", crc32fast::hash(body.as_bytes()))
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let field = |key: &str| {
            text.lines()
                .find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
        };
        if let Some(version) = field("version")
            .and_then(|version| version.parse::<u32>().ok())
            .filter(|it| it.to_string() != VERSION)
        {
            return Err(CensusError::Refused(format!(
                "the work folder has format version {version}, and this release reads {VERSION}"
            )));
        }
        let seal = |key| {
            let (codes, checksum) = field(key)?.split_once(' ')?;
            Some(Seal {
                codes: codes.parse().ok()?,
                checksum: u32::from_str_radix(checksum, 16).ok()?,
            })
        };
        let fields = || {
            Some(Self {
                census: field("census")?.into(),
                layers: field("layers")?
                    .split_whitespace()
                    .map(|count| count.parse().ok())
                    .collect::<Option<_>>()?,
                complete: field("complete")?.parse().ok()?,
                seals: Frontier {
                    last: seal("last")?,
                    older: seal("older")?,
                },
            })
        };
        // Writing it again checks the checksum and the layout at once.
        fields()
            .filter(|manifest| manifest.text() == text)
            .ok_or_else(|| damaged(path, "has the wrong checksum or layout"))
    }
}
