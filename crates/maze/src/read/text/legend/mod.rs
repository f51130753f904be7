//! What each character of a maze means.

mod named;
mod prices;
mod sign_map;
mod words;

pub use named::unused_signs;
use named::{MARKER_FLAGS, as_written};
use prices::{DIGITS, Prices};
use sign_map::SignMap;
pub use words::{cells_in, with_digits_apart};

use crate::maze::{GOAL, START};
use crate::read::error::Result;
use crate::read::options::ReadOptions;

/// For the starts and for the goals.
const CAPITAL_MARKERS: [&str; 2] = ["SA", "EGB"];
const SMALL_MARKERS: [&str; 2] = ["sa", "egb"];
/// Characters that are drawn as walls, even where a cost lets a route enter them.
const BREAKABLE_WALLS: &str = "#%█▓▒■";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Open,
    /// An open cell that is a [`START`] or a [`GOAL`].
    Marker(usize),
}

#[derive(Clone)]
pub struct Legend {
    meanings: SignMap<Meaning>,
    /// The cells of several characters that the user named, which only a grid of costs has.
    words: Vec<(String, Meaning)>,
    /// The meaning of every character that is not listed.
    rest: Option<Meaning>,
    /// The characters that the user named.
    named: String,
    /// Only if costs are read.
    pub prices: Option<Prices>,
    /// The walls that have a cost, and so are open.
    breakable: String,
    /// Whether the cells are their own costs.
    pub has_digit_costs: bool,
    /// Whether the user named walls or open cells, so that none are guessed.
    pub names_ground: bool,
    /// Whether the user named the markers of the starts, and of the goals.
    pub names_end: [bool; 2],
}

impl Legend {
    /// The usual meanings, changed by `options`. Named markers count only if `text` has one of
    /// them.
    pub fn new(options: &ReadOptions, text: &str) -> Result<Self> {
        let plain = words::without_numbers(options);
        named::check(&plain)?;
        let rest = match (options.walls.is_empty(), options.open.is_empty()) {
            (false, true) => Some(Meaning::Open),
            (true, false) => Some(Meaning::Wall),
            _ => None,
        };
        let mut legend = Self {
            meanings: SignMap::new(),
            words: Vec::new(),
            rest,
            named: plain.signs(),
            prices: None,
            breakable: String::new(),
            has_digit_costs: options.has_digit_costs,
            names_ground: !options.walls.is_empty() || !options.open.is_empty(),
            names_end: [false; 2],
        };

        // A later meaning replaces an earlier one, so the most explicit comes last.
        if options.has_digit_costs {
            legend.set_words(options);
            if options.open.is_empty() {
                legend.set(DIGITS, Meaning::Open);
            }
        } else if !legend.names_ground {
            legend.set("#", Meaning::Wall);
            legend.set(". ", Meaning::Open);
        }
        let markers = [START, GOAL].map(|end| as_written(&plain.markers[end], text));
        for end in [START, GOAL] {
            let is_word = |(_, meaning): &(_, Meaning)| *meaning == Meaning::Marker(end);
            legend.names_end[end] = !markers[end].is_empty() || legend.words.iter().any(is_word);
            legend.set_usual_markers(end, text);
        }
        legend.set_named_ground(&plain);
        if options.has_costs() {
            legend.set_costs(options, text);
        }
        for end in [START, GOAL] {
            legend.set(&markers[end], Meaning::Marker(end));
        }
        Ok(legend)
    }

    fn set_words(&mut self, options: &ReadOptions) {
        // The first word that fits a cell counts.
        for (signs, meaning) in [
            (&options.markers[START], Meaning::Marker(START)),
            (&options.markers[GOAL], Meaning::Marker(GOAL)),
            (&options.open, Meaning::Open),
            (&options.walls, Meaning::Wall),
        ] {
            let words = words::among(signs).map(|word| (word.into(), meaning));
            self.words.extend(words);
        }
    }

    /// Opens every character that has a cost.
    fn set_costs(&mut self, options: &ReadOptions, text: &str) {
        let mut costs = Vec::new();
        for &(sign, cost) in &options.costs {
            // The other letter case will do too, unless it has a meaning of its own.
            for other in [sign.to_ascii_lowercase(), sign.to_ascii_uppercase()] {
                let is_free = self.listed(other).is_none() || !text.contains(sign);
                if is_free && !options.has_cost_for(other) {
                    costs.push((other, cost));
                }
            }
            costs.push((sign, cost));
        }
        let mut terrain = String::new();
        for &(sign, _) in &costs {
            if BREAKABLE_WALLS.contains(sign) || options.walls.contains(sign) {
                self.breakable.push(sign);
            }
            if !self.is_only_marker(sign, text) {
                terrain.push(sign);
            }
        }
        self.set(&terrain, Meaning::Open);
        self.prices = Some(Prices::new(options, &costs));
    }

    /// Whether `sign` is the one capital in `text` that marks its end. `E=0` then gives the cost of
    /// the goal, while `G=2` for many cells is grass.
    fn is_only_marker(&self, sign: char, text: &str) -> bool {
        let Some(end) = self.marker(sign) else {
            return false;
        };
        let mut capitals = text.matches(|found| CAPITAL_MARKERS[end].contains(found));
        capitals.next().is_some_and(|first| first.starts_with(sign)) && capitals.next().is_none()
    }

    /// A note for each end that has no marker in `text`, because a cost has made terrain of it.
    pub fn lost_markers(&self, text: &str) -> Vec<String> {
        let mut notes = Vec::new();
        for (end, flag) in MARKER_FLAGS.into_iter().enumerate() {
            let found = || {
                CAPITAL_MARKERS[end]
                    .chars()
                    .filter(|&sign| text.contains(sign))
            };
            let is_marked = self.names_end[end] || found().any(|sign| self.marker(sign).is_some());
            if !is_marked && let Some(sign) = found().find(|&sign| self.has_cost(sign)) {
                notes.push(format!(
                    "{sign:?} has a cost, so it is terrain and no marker; {flag} {sign} makes it both"
                ));
            }
        }
        notes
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
            self.meanings.set(sign, meaning);
        }
    }

    /// The meaning of a character that is usual, named or guessed.
    #[inline]
    pub fn listed(&self, sign: char) -> Option<Meaning> {
        self.meanings.get(sign)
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
            ('0'..='9', _) if self.names_ground || self.has_cost(sign) => self.character(sign),
            ('0', _) => Some(Meaning::Open),
            ('1', _) => Some(Meaning::Wall),
            // Digits with costs may be terrain among the usual characters.
            ('#' | '.', listed @ Some(_)) if self.prices.is_some() => listed,
            (_, listed) => listed.filter(|_| self.names(sign)),
        }
    }

    /// The meaning of a cell of several characters, if the user named it.
    #[inline]
    pub fn word(&self, cell: &str) -> Option<Meaning> {
        let found = self
            .words
            .iter()
            .find(|(word, _)| words::is_same(word, cell));
        found.map(|&(_, meaning)| meaning)
    }

    /// The meaning of a cost of several digits that nobody named.
    pub fn unnamed_number(&self) -> Option<Meaning> {
        if self.names_ground {
            self.rest
        } else {
            Some(Meaning::Open)
        }
    }

    /// Whether `sign` has a cost of its own.
    #[inline]
    pub fn has_cost(&self, sign: char) -> bool {
        let prices = self.prices.as_ref();
        prices.is_some_and(|prices| prices.listed(sign).is_some())
    }

    /// Whether `sign` is drawn as a wall, even if it can be entered at a cost.
    pub fn is_wall(&self, sign: char) -> bool {
        self.character(sign) == Some(Meaning::Wall) || self.breakable.contains(sign)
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
