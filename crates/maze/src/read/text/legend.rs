//! What each character of a maze means.

use breadth_text::{TextError, is_separator, whole_number};

use crate::read::error::Result;
use crate::read::options::ReadOptions;

/// Indices of the two ends.
pub const START: usize = 0;
pub const GOAL: usize = 1;

const USUAL_MARKERS: [&str; 2] = ["SAsa", "EGBegb"];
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
    ascii: [Option<Meaning>; 128],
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
        let markers = options
            .markers
            .each_ref()
            .map(|signs| as_written(signs, text));
        for end in [START, GOAL] {
            legend.names_end[end] = !markers[end].is_empty();
            let meaning = if legend.names_end[end] {
                rest.unwrap_or(Meaning::Open)
            } else {
                Meaning::Marker(end)
            };
            legend.set(USUAL_MARKERS[end], meaning);
            // Among named ground, small letters beside capital markers are terrain.
            let (capitals, small) = USUAL_MARKERS[end].split_at(USUAL_MARKERS[end].len() / 2);
            if let Some(ground) =
                rest.filter(|_| capitals.chars().any(|capital| text.contains(capital)))
            {
                legend.set(small, ground);
            }
        }
        // Either letter case will do, unless the other case is named too.
        let ground = [
            (&options.walls, Meaning::Wall),
            (&options.open, Meaning::Open),
        ];
        for (signs, meaning) in ground {
            legend.set(&signs.to_ascii_lowercase(), meaning);
            legend.set(&signs.to_ascii_uppercase(), meaning);
        }
        for (signs, meaning) in ground {
            legend.set(signs, meaning);
        }
        for end in [START, GOAL] {
            legend.set(&markers[end], Meaning::Marker(end));
        }
        Ok(legend)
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
        if let Some(sign) = signs
            .chars()
            .find(|&sign| others.contains(sign) && !is_separator(sign))
        {
            return Err(TextError::new(format!(
                "{flag} and {other_flag} both name {sign:?}"
            )));
        }
    }
    Ok(())
}

/// Those of `signs` that `text` has, each in the other letter case if it has only that.
fn as_written(signs: &str, text: &str) -> String {
    let spellings = |sign: char| [sign, sign.to_ascii_uppercase(), sign.to_ascii_lowercase()];
    signs
        .chars()
        .filter_map(|sign| {
            spellings(sign)
                .into_iter()
                .find(|&spelling| text.contains(spelling))
        })
        .collect()
}

/// A note for each named character that `cells` does not have.
pub fn unused_signs(options: &ReadOptions, cells: &str) -> Vec<String> {
    let mut notes = Vec::new();
    for (flag, signs) in named_signs(options) {
        // In `--wall 1,2` the comma is meant as no sign.
        let meant = signs
            .chars()
            .filter(|&sign| !is_separator(sign) || signs.len() == 1);
        let is_spelt_out = |sign: char| {
            "01".contains(sign)
                && ["true", "True", "TRUE"]
                    .iter()
                    .any(|word| cells.contains(word))
        };
        for sign in meant
            .filter(|&sign| as_written(&sign.to_string(), cells).is_empty() && !is_spelt_out(sign))
        {
            notes.push(format!(
                "{flag} names {sign:?}, which does not occur in the maze"
            ));
        }
    }
    notes
}
