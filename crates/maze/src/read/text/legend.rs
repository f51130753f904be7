//! What each character of a maze means.

use breadth_text::{TextError, is_separator, whole_number};

use crate::maze::{GOAL, START};
use crate::read::error::Result;
use crate::read::options::ReadOptions;

/// For the starts and for the goals.
const CAPITAL_MARKERS: [&str; 2] = ["SA", "EGB"];
const SMALL_MARKERS: [&str; 2] = ["sa", "egb"];
const MARKER_FLAGS: [&str; 2] = ["--start", "--goal"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open,
    /// An open cell that is a [`START`] or a [`GOAL`].
    Marker(usize),
}

#[derive(Clone)]
pub struct Legend {
    /// By character code.
    ascii: [Option<Meaning>; 128],
    /// The characters beyond ASCII, with the latest meaning first.
    others: Vec<(char, Meaning)>,
    /// The meaning of every character that is not listed.
    rest: Option<Meaning>,
    /// The characters that the user named.
    named: String,
    /// Whether the user named walls or open cells, so that none are guessed.
    pub names_ground: bool,
    /// Whether the user named the markers of the starts, and of the goals.
    pub names_end: [bool; 2],
}

impl Legend {
    /// The usual meanings, changed by `options`. Named markers count only if `text` has one of
    /// them.
    pub fn new(options: &ReadOptions, text: &str) -> Result<Self> {
        check(options)?;
        let rest = match (options.walls.is_empty(), options.open.is_empty()) {
            (false, true) => Some(Meaning::Open),
            (true, false) => Some(Meaning::Wall),
            _ => None,
        };
        let names_ground = !options.walls.is_empty() || !options.open.is_empty();
        let named = options.signs();
        let mut legend = Self {
            ascii: [None; 128],
            others: Vec::new(),
            rest,
            named,
            names_ground,
            names_end: [false; 2],
        };
        if !names_ground {
            legend.set("#", Meaning::Wall);
            legend.set(". ", Meaning::Open);
        }
        // A later meaning replaces an earlier one, so the most explicit comes last.
        let markers = [START, GOAL].map(|end| as_written(&options.markers[end], text));
        for end in [START, GOAL] {
            legend.names_end[end] = !markers[end].is_empty();
            legend.set_usual_markers(end, text);
        }
        legend.set_named_ground(options);
        for end in [START, GOAL] {
            legend.set(&markers[end], Meaning::Marker(end));
        }
        Ok(legend)
    }

    /// The usual letters mark `end`, unless the user has named others.
    fn set_usual_markers(&mut self, end: usize, text: &str) {
        let meaning = if self.names_end[end] {
            self.rest.unwrap_or(Meaning::Open)
        } else {
            Meaning::Marker(end)
        };
        self.set(CAPITAL_MARKERS[end], meaning);
        self.set(SMALL_MARKERS[end], meaning);
        // Among named ground, small letters beside capital markers are terrain.
        let has_capitals = CAPITAL_MARKERS[end]
            .chars()
            .any(|capital| text.contains(capital));
        if let Some(ground) = self.rest
            && has_capitals
        {
            self.set(SMALL_MARKERS[end], ground);
        }
    }

    /// Either letter case will do, unless the other case is named too.
    fn set_named_ground(&mut self, options: &ReadOptions) {
        let ground = [
            (&options.walls, Meaning::Wall),
            (&options.open, Meaning::Open),
        ];
        for (signs, meaning) in ground {
            self.set(&signs.to_ascii_lowercase(), meaning);
            self.set(&signs.to_ascii_uppercase(), meaning);
        }
        for (signs, meaning) in ground {
            self.set(signs, meaning);
        }
    }

    pub fn set(&mut self, signs: &str, meaning: Meaning) {
        for sign in signs.chars() {
            match self.ascii.get_mut(sign as usize) {
                Some(entry) => *entry = Some(meaning),
                None => self.others.insert(0, (sign, meaning)),
            }
        }
    }

    /// The meaning of a character that is usual, named or guessed.
    #[inline]
    pub fn listed(&self, sign: char) -> Option<Meaning> {
        match self.ascii.get(sign as usize) {
            Some(&meaning) => meaning,
            None => self
                .others
                .iter()
                .find(|&&(listed, _)| listed == sign)
                .map(|&(_, meaning)| meaning),
        }
    }

    /// What `sign` means in a grid of characters.
    #[inline]
    pub fn character(&self, sign: char) -> Option<Meaning> {
        self.listed(sign)
            .or(self.rest.filter(|_| !sign.is_control()))
    }

    /// What `sign` means in a grid of digits, where a letter that nobody named is a typing error.
    #[inline]
    pub fn digit(&self, sign: char) -> Option<Meaning> {
        match (sign, self.listed(sign)) {
            (_, Some(marker @ Meaning::Marker(_))) => Some(marker),
            ('0'..='9', _) if self.names_ground => self.character(sign),
            ('0', _) => Some(Meaning::Open),
            ('1', _) => Some(Meaning::Wall),
            (_, listed) => listed.filter(|_| self.names(sign)),
        }
    }

    pub fn is_wall(&self, sign: char) -> bool {
        self.character(sign) == Some(Meaning::Wall)
    }

    /// [`START`] or [`GOAL`], if `sign` marks one.
    pub fn marker(&self, sign: char) -> Option<usize> {
        if let Some(Meaning::Marker(end)) = self.listed(sign) {
            Some(end)
        } else {
            None
        }
    }

    /// Whether the user named `sign`, in either letter case.
    pub fn names(&self, sign: char) -> bool {
        self.named
            .chars()
            .any(|named| named.eq_ignore_ascii_case(&sign))
    }
}

fn named_signs(options: &ReadOptions) -> [(&'static str, &str); 4] {
    [
        ("--wall", &options.walls),
        ("--open", &options.open),
        (MARKER_FLAGS[START], &options.markers[START]),
        (MARKER_FLAGS[GOAL], &options.markers[GOAL]),
    ]
}

/// Refuses options that contradict each other, or name what no cell can be.
fn check(options: &ReadOptions) -> Result<()> {
    let named = named_signs(options);
    for (flag, signs) in named {
        if signs.strip_prefix('-').and_then(whole_number).is_some() {
            return Err(TextError::new(format!(
                "a cell is one character or digit, so {flag} cannot name the number {signs}"
            )));
        }
    }
    let [walls, open, starts, goals] = named;
    for ((flag, signs), (other_flag, others)) in [(walls, open), (starts, goals)] {
        let is_in_both = |&sign: &char| others.contains(sign) && !is_separator(sign);
        if let Some(sign) = signs.chars().find(is_in_both) {
            return Err(TextError::new(format!(
                "{flag} and {other_flag} both name {sign:?}"
            )));
        }
    }
    Ok(())
}

/// Those of `signs` that `text` has, each in the other letter case if it has only that.
fn as_written(signs: &str, text: &str) -> String {
    let written = |sign: char| {
        let spellings = [sign, sign.to_ascii_uppercase(), sign.to_ascii_lowercase()];
        spellings
            .into_iter()
            .find(|&spelling| text.contains(spelling))
    };
    signs.chars().filter_map(written).collect()
}

/// A note for each named character that `cells` does not have.
pub fn unused_signs(options: &ReadOptions, cells: &str) -> Vec<String> {
    let mut notes = Vec::new();
    for (flag, signs) in named_signs(options) {
        for sign in signs.chars() {
            // In `--wall 1,2` the comma is meant as no sign.
            let is_meant = !is_separator(sign) || signs.len() == 1;
            if is_meant && !occurs(sign, cells) {
                notes.push(format!(
                    "{flag} names {sign:?}, which does not occur in the maze"
                ));
            }
        }
    }
    notes
}

/// Whether `cells` has `sign`, in either letter case or spelt out as a truth value.
fn occurs(sign: char, cells: &str) -> bool {
    let has_truth_values = || {
        ["true", "True", "TRUE"]
            .iter()
            .any(|word| cells.contains(word))
    };
    let is_written = !as_written(&sign.to_string(), cells).is_empty();
    is_written || ("01".contains(sign) && has_truth_values())
}
