//! Lists of moves.

use breadth_text::{TextError, is_fence, is_separator, is_title, skip_titles, without_comment};

use super::error::Result;
use crate::model::Move;

const MAX_MOVES: usize = 1 << 28;
/// A line is judged by so many bytes at its start.
const HEADING_SAMPLE: usize = 400;
/// The longer spellings first.
const SPELLINGS: [(&str, Move); 12] = [
    ("up", Move::Up),
    ("down", Move::Down),
    ("left", Move::Left),
    ("right", Move::Right),
    ("u", Move::Up),
    ("d", Move::Down),
    ("l", Move::Left),
    ("r", Move::Right),
    ("↑", Move::Up),
    ("↓", Move::Down),
    ("←", Move::Left),
    ("→", Move::Right),
];

/// Reads the moves in `text`. `note` hears of each title above them.
pub fn read(text: &str, note: &mut dyn FnMut(String)) -> Result<Vec<Move>> {
    let is_above_moves = |line| is_heading(line) && !is_named_list(line);
    let mut title_notes = Vec::new();
    let mut body = skip_titles(text, is_above_moves, |title| title_notes.push(title));
    if body.is_empty() {
        // Words with no moves below them are moves that were misspelt.
        body = text;
    } else {
        for title_note in title_notes {
            note(title_note);
        }
    }

    let has_letters = |line| moves_on(line).contains(char::is_alphabetic);
    let mut reader = MoveReader {
        text,
        arrows_separate: body.lines().any(has_letters),
        counts_come_first: None,
        moves: Vec::new(),
    };
    for line in body.lines().filter(|line| !is_fence(line)) {
        reader.read_line(moves_on(line))?;
    }
    Ok(reader.moves)
}

struct MoveReader<'a> {
    text: &'a str,
    /// Among letters, `→` only stands between moves.
    arrows_separate: bool,
    /// Whether the moves are written as `2R` or as `R2`. The first one decides.
    counts_come_first: Option<bool>,
    moves: Vec<Move>,
}

impl MoveReader<'_> {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let mut rest = line;
        loop {
            rest = rest.trim_start_matches(|sign| self.is_between_moves(sign));
            if rest.is_empty() {
                return Ok(());
            }
            let start = rest;
            let (step, count) = self.take_repeated_move(&mut rest)?;
            if count > MAX_MOVES - self.moves.len() {
                let message = format!("there are more moves than the limit of {MAX_MOVES}");
                return Err(TextError::at(self.text, start, message));
            }
            self.moves.extend(std::iter::repeat_n(step, count));
        }
    }

    /// Takes a move and its count from the start of `rest`.
    fn take_repeated_move(&mut self, rest: &mut &str) -> Result<(Move, usize)> {
        let start = *rest;
        let count_comes_first = *self
            .counts_come_first
            .get_or_insert(starts_with_digit(start));
        if count_comes_first {
            let count = take_count(rest);
            let step = take_move(rest).ok_or_else(|| self.not_a_move(start, rest))?;
            return Ok((step, count));
        }

        let step = take_move(rest).ok_or_else(|| self.not_a_move(start, rest))?;
        // After more than a single letter, a space may come before the count: `right 2`.
        let is_word = start.len() - rest.len() > 1;
        if is_word
            && let Some(after) = rest.strip_prefix(' ')
            && starts_with_digit(after)
        {
            *rest = after;
        }
        Ok((step, take_count(rest)))
    }

    /// The error for a move that is missing at `rest`. If nothing stands there, the count before
    /// it, at `start`, is to blame.
    fn not_a_move(&self, start: &str, rest: &str) -> TextError {
        let has_sign = rest.starts_with(|sign| !self.is_between_moves(sign));
        let culprit = if has_sign { rest } else { start };
        let sign = culprit.chars().next().unwrap_or(' ');
        let message = format!("{sign:?} is not a move: expected U, D, L or R");
        TextError::at(self.text, culprit, message)
    }

    fn is_between_moves(&self, sign: char) -> bool {
        is_separator(sign) || "[]()->".contains(sign) || (self.arrows_separate && sign == '→')
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// The part of `line` that holds moves.
fn moves_on(line: &str) -> &str {
    without_name(without_comment(line))
}

/// `line` without the `moves =` or `Solution:` that it may begin with.
fn without_name(line: &str) -> &str {
    match line.split_once(['=', ':']) {
        Some((name, moves)) if is_heading(name) && !name.contains(['[', '(']) => moves,
        _ => line,
    }
}

/// Whether `line` is a name and then moves.
fn is_named_list(line: &str) -> bool {
    let line = without_comment(line);
    let moves = without_name(line);
    moves.len() < line.len()
        && moves.contains(char::is_alphabetic)
        && !moves.contains(['=', ':'])
        && read(moves, &mut drop).is_ok()
}

/// A title by the common rule, unless most of its letters spell moves: `LURXD` is a typing error.
fn is_heading(line: &str) -> bool {
    // A line that is only a comment is judged by the comment.
    let data = without_comment(line);
    let line = if data.trim().is_empty() { line } else { data };
    if !is_title(line, |sign| "UDLRudlr".contains(sign)) {
        return false;
    }
    let sample = &line[..line.floor_char_boundary(HEADING_SAMPLE)];
    let letters = sample.matches(char::is_alphabetic).count();
    let foreign = letters_outside_moves(sample);
    let is_marked = !line.trim_start().starts_with(char::is_alphanumeric);
    foreign * 2 > letters || (is_marked && foreign > 0) || letters == 0
}

/// How many letters of `text` are no part of a move.
fn letters_outside_moves(text: &str) -> usize {
    let mut count = 0;
    let mut rest = text;
    while let Some(sign) = rest.chars().next() {
        if take_move(&mut rest).is_none() {
            count += usize::from(sign.is_alphabetic());
            rest = &rest[sign.len_utf8()..];
        }
    }
    count
}

/// Takes the move that `rest` begins with, if it does.
fn take_move(rest: &mut &str) -> Option<Move> {
    for (spelling, step) in SPELLINGS {
        if let Some((start, after)) = rest.split_at_checked(spelling.len())
            && start.eq_ignore_ascii_case(spelling)
        {
            *rest = after;
            return Some(step);
        }
    }
    None
}

/// Takes the number that `rest` begins with. Without one the count is 1.
fn take_count(rest: &mut &str) -> usize {
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = &rest[..rest.len() - after.len()];
    *rest = after;
    if digits.is_empty() {
        1
    } else {
        digits.parse().unwrap_or(usize::MAX)
    }
}
