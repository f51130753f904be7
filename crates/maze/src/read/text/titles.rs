//! The titles above a maze. The rule is that of every reader; what a maze adds is which characters
//! make its rows.

use std::collections::BTreeSet;

use breadth_text::{
    cells, is_fence, is_separator, is_title, list_opening, offset_in, skip_titles, without_comment,
};

use super::forms::{digits, drawing, moving_ai};
use super::signs;
use super::source::{Source, filled_lines, sample};
use crate::read::error::Result;

/// The last lines of a file show what its rows are like.
const SAMPLED_ROWS: usize = 8;
/// So many different signs that the rows lack make a line no row.
const MANY_SIGNS: usize = 3;

/// The text from the first line that may be data, and a note for each title above it.
pub fn skip(source: Source<'_>) -> (&str, Vec<String>) {
    let titles = Titles {
        source,
        bottom: filled_lines(source.text).rev().take(SAMPLED_ROWS).collect(),
    };
    let has_comments = titles.has_comments();
    let is_above = |line| titles.is_title(line) || (has_comments && titles.is_comment(line));
    let mut notes = Vec::new();
    let body = skip_titles(source.text, is_above, |note| notes.push(note));
    if let Some(line) = filled_lines(body).next()
        && titles.is_wordy_row(line)
        && !titles.rows_are_words()
    {
        notes.push(format!(
            "line {} could be a title, but was read as a row",
            source.line_of(line)
        ));
    }
    (body, notes)
}

/// Where the ground is named, words below the maze would pass for a row.
pub fn refuse_footer(source: Source, body: &str) -> Result<()> {
    let legend = source.legend;
    if !legend.names_ground {
        return Ok(());
    }
    let Some(last) = filled_lines(body).next_back() else {
        return Ok(());
    };
    let above = &body[..offset_in(body, last)];
    let is_foreign = |&sign: &char| {
        sign.is_alphabetic() && legend.listed(sign).is_none() && !above.contains(sign)
    };
    let is_words = |line: &str| is_title(line, |sign| legend.listed(sign).is_some());
    let foreign: BTreeSet<char> = sample(last).chars().filter(is_foreign).collect();
    let has_rows = filled_lines(above)
        .next_back()
        .is_some_and(|row| !is_words(row));
    if has_rows && is_words(last) && foreign.len() >= MANY_SIGNS {
        return source.error(
            last,
            "this reads as words, not as a row of the maze above it",
        );
    }
    Ok(())
}

/// Whether `line` begins one of the forms that have words in them.
fn begins_data(line: &str) -> bool {
    moving_ai::begins(line) || list_opening(line).is_some() || digits::begins_with_truth_value(line)
}

/// `10x20`.
fn is_size(line: &str) -> bool {
    let is_side = |side: &str| side.trim().parse::<u32>().is_ok_and(|side| side > 1);
    line.split_once(['x', 'X', '×'])
        .is_some_and(|(rows, cols)| is_side(rows) && is_side(cols))
}

/// Several different words, as above the columns of a table.
fn is_column_names(line: &str) -> bool {
    let names: Vec<&str> = cells(sample(line)).flatten().collect();
    let different: BTreeSet<&str> = names.iter().copied().collect();
    let are_words = names
        .iter()
        .all(|name| name.starts_with(char::is_alphabetic));
    names.len() > 1 && are_words && different.len() == names.len()
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// Tells a title from a row, by what the last rows of the file are like.
struct Titles<'a> {
    source: Source<'a>,
    /// The last lines, from the bottom up.
    bottom: Vec<&'a str>,
}

impl<'a> Titles<'a> {
    fn is_title(&self, line: &'a str) -> bool {
        if is_fence(line) {
            return true;
        }
        if self.is_row_of_costs(line) || begins_data(line) || self.is_like_the_rows(line) {
            return false;
        }
        let is_words = is_title(line, |sign| self.is_data(sign, line));
        if is_words && !self.is_wordy_row(line) {
            return true;
        }
        let is_other_width = self.last_width().is_some_and(|last| last != width(line));
        // `10x10` is a row only where it is as wide as the others, and they have an `x` too.
        if is_size(line) && (is_other_width || !self.occurs_below('x', line)) {
            return true;
        }
        self.is_unlike_the_rows(line)
    }

    /// Whether `line` is numbers, or a row of them with one bad cell. No legend tells a mistyped row
    /// of costs from words, so it takes a count. `inf` and `nan` are numbers here.
    fn is_row_of_costs(&self, line: &'a str) -> bool {
        if !self.source.legend.has_digit_costs {
            return false;
        }
        let found = || cells(sample(line)).flatten();
        let numbers = found().filter(|cell| cell.parse::<f64>().is_ok()).count();
        let last_row = self.rows_below(line).next().unwrap_or_default();
        let width = cells(sample(last_row)).count();
        // `Level 1` is a title even above two columns.
        let has_enough = numbers > 1 || line.trim_matches(is_separator).contains([',', ';', '\t']);
        let is_long = line.len() > sample(line).len() && numbers * 2 > found().count();
        numbers == found().count() || is_long || (width > 1 && numbers + 1 >= width && has_enough)
    }

    /// Whether `line` is as wide as the rows and has only their signs, however much it looks like a
    /// word: `Soxo`.
    fn is_like_the_rows(&self, line: &'a str) -> bool {
        let legend = self.source.legend;
        let is_as_wide = self
            .rows_below(line)
            .next()
            .is_some_and(|last| width(last) == width(line));
        let in_rows = |sign: char| self.rows_below(line).any(|row| sample(row).contains(sign));
        let ground = || {
            sample(line)
                .trim_end()
                .chars()
                .filter(|&sign| legend.marker(sign).is_none())
        };
        is_as_wide
            && ground().next().is_some()
            && ground().all(|sign| legend.names(sign) || in_rows(sign))
    }

    /// Among costs, a `#` before digits may be a wall, so a comment needs letters there.
    fn is_comment(&self, line: &str) -> bool {
        let legend = self.source.legend;
        let is_letter = |sign: char| sign.is_alphabetic() && legend.listed(sign).is_none();
        let may_be_row = legend.prices.is_some() && !line.contains(is_letter);
        without_comment(line).trim().is_empty() && !may_be_row
    }

    /// `#` begins a row of walls, unless a form follows that has no such rows.
    fn has_comments(&self) -> bool {
        let below = skip_titles(
            self.source.text,
            |line| self.is_comment(line) || self.is_title(line),
            drop,
        );
        let first = filled_lines(below).next().unwrap_or_default();
        begins_data(first)
            || drawing::begins(first)
            || digits::is_numeric(self.source.legend, first)
    }

    fn last_width(&self) -> Option<usize> {
        self.bottom.first().map(|last| width(last))
    }

    /// Those of the last lines that come after `line`, from the bottom up. All are slices of one
    /// text, so their addresses give their order.
    fn rows_below(&self, line: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        self.bottom
            .iter()
            .copied()
            .take_while(move |row| row.as_ptr() > line.as_ptr())
    }

    fn occurs_below(&self, sign: char, line: &'a str) -> bool {
        self.source.below(line).contains(sign)
    }

    /// Whether `sign` has a meaning without any guess.
    fn is_plain_data(&self, sign: char) -> bool {
        sign.is_ascii_digit()
            || "#.".contains(sign)
            || (sign != ' ' && self.source.legend.listed(sign).is_some())
    }

    /// Whether `sign` has a meaning, or is likely to be given one.
    fn is_data(&self, sign: char, line: &'a str) -> bool {
        let last_row = self.rows_below(line).next().unwrap_or_default();
        self.is_plain_data(sign)
            || (signs::is_usual_ground(sign) && sample(last_row).contains(sign))
    }

    /// Where the ground is named, any letters may make a row: a map of heights, say.
    fn rows_are_words(&self) -> bool {
        let is_words = |row: &&&str| is_title(row, |sign| self.is_plain_data(sign));
        self.source.legend.names_ground && self.bottom.iter().take(2).filter(is_words).count() == 2
    }

    /// Whether `line` reads as words, but is still more likely a row.
    fn is_wordy_row(&self, line: &'a str) -> bool {
        let legend = self.source.legend;
        let is_as_wide = self.last_width() == Some(width(line));
        if !legend.names_ground || !is_as_wide || !is_title(line, |sign| self.is_plain_data(sign)) {
            return false;
        }
        let has_small_letters = line.contains(char::is_lowercase);
        let is_capitalised = has_small_letters
            && line
                .trim_start_matches(['#', ' '])
                .starts_with(char::is_uppercase);
        let could_be_row = line.contains(|sign| legend.names(sign))
            && !is_capitalised
            && self.foreign_signs(line) < MANY_SIGNS;
        could_be_row || self.rows_are_words()
    }

    /// The number of different signs in `line` that are neither named, nor markers, nor in the rows
    /// below, up to many.
    fn foreign_signs(&self, line: &'a str) -> usize {
        let is_unlisted =
            |&sign: &char| !is_separator(sign) && self.source.legend.listed(sign).is_none();
        let signs: BTreeSet<char> = sample(line).chars().filter(is_unlisted).collect();
        signs
            .into_iter()
            .filter(|&sign| !self.occurs_below(sign, line))
            .take(MANY_SIGNS)
            .count()
    }

    /// Where the ground is named, no character is an error, so a heading without words would pass
    /// for a row. It shows in its signs together with its width (`10x10* o12`), or in having only
    /// letters above numbers (`x,y,z`).
    fn is_unlike_the_rows(&self, line: &'a str) -> bool {
        let legend = self.source.legend;
        let Some(last) = self.rows_below(line).next() else {
            return false;
        };
        if digits::is_numeric(legend, last) && is_column_names(line) && self.foreign_signs(line) > 1
        {
            return true;
        }
        let is_number = |cell: &str| cell.parse::<f64>().is_ok();
        let is_numbers = cells(sample(line)).all(|cell| cell.is_ok_and(is_number));
        if !legend.names_ground || is_numbers {
            return false;
        }
        let is_other_width = self.rows_below(line).all(|row| width(row) != width(line));
        if is_other_width {
            return self.foreign_signs(line) >= 2;
        }
        // As wide as the rows, it must be unlike them in every other way.
        let has_few_walls = line.matches(|sign| legend.is_wall(sign)).count() * 3 < width(line);
        let is_plain = |sign: char| sign == ' ' || legend.listed(sign).is_some();
        let are_rows_plain = self
            .rows_below(line)
            .all(|row| sample(row).chars().all(is_plain));
        has_few_walls && are_rows_plain && self.foreign_signs(line) >= MANY_SIGNS
    }
}
