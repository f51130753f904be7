//! Checking the characters that the user named, against each other and against the maze.

use breadth_text::{TextError, is_separator, whole_number};

use super::words;
use crate::maze::{GOAL, START};
use crate::read::error::Result;
use crate::read::options::ReadOptions;

pub const MARKER_FLAGS: [&str; 2] = ["--start", "--goal"];

fn named_signs(options: &ReadOptions) -> [(&'static str, &str); 4] {
    [
        ("--wall", &options.walls),
        ("--open", &options.open),
        (MARKER_FLAGS[START], &options.markers[START]),
        (MARKER_FLAGS[GOAL], &options.markers[GOAL]),
    ]
}

/// Refuses options that contradict each other, or name what no cell can be.
pub fn check(options: &ReadOptions) -> Result<()> {
    let named = named_signs(options);
    for (flag, signs) in named {
        if signs.strip_prefix('-').and_then(whole_number).is_some() {
            return Err(TextError::new(format!(
                "a cell is one character or digit, so {flag} cannot name the number {signs}, \
                 except with --costs digits"
            )));
        }
    }
    for (at, (sign, _)) in options.costs.iter().enumerate() {
        if options.costs[..at].iter().any(|(other, _)| other == sign) {
            return Err(TextError::new(format!("--costs names {sign:?} twice")));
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
pub fn as_written(signs: &str, text: &str) -> String {
    let written = |sign: char| {
        let spellings = [sign, sign.to_ascii_uppercase(), sign.to_ascii_lowercase()];
        spellings
            .into_iter()
            .find(|&spelling| text.contains(spelling))
    };
    signs.chars().filter_map(written).collect()
}

/// A note for each named character that `text` does not have.
pub fn unused_signs(options: &ReadOptions, text: &str) -> Vec<String> {
    let note =
        |flag: &str, name: String| format!("{flag} names {name}, which does not occur in the maze");
    let mut notes = Vec::new();
    let plain = words::without_numbers(options);
    for ((flag, all), (_, signs)) in named_signs(options).into_iter().zip(named_signs(&plain)) {
        for sign in signs.chars() {
            // In `--wall 1,2` the comma is meant as no sign.
            let is_meant = !is_separator(sign) || all.len() == 1;
            if is_meant && !occurs(sign, text) {
                notes.push(note(flag, format!("{sign:?}")));
            }
        }
        for number in all.split(is_separator).filter(|name| !signs.contains(name)) {
            if !words::cells_in(text).any(|cell| words::is_same(number, cell)) {
                notes.push(note(flag, number.into()));
            }
        }
    }
    for &(sign, _) in &options.costs {
        if !occurs(sign, text) {
            notes.push(note("--costs", format!("{sign:?}")));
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
