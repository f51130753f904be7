//! Lists of moves.

use breadth_text::{TextError, is_fence, is_separator, is_title, skip_titles, without_comment};

use super::error::Result;
use crate::Move;

const MAX_MOVES: usize = 1 << 28;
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

pub fn read(text: &str, note: &mut dyn FnMut(String)) -> Result<Vec<Move>> {
    let mut titles = Vec::new();
    let body = skip_titles(
        text,
        |line| is_heading(line) && !is_named_list(line),
        |title| titles.push(title),
    );
    // Words with no moves below them are moves that were misspelt.
    let body = if body.is_empty() { text } else { body };
    if body.len() < text.len() {
        titles.into_iter().for_each(note);
    }
    let mut moves = Vec::new();
    // Among letters an arrow only stands between moves.
    let has_letters = body
        .lines()
        .map(without_comment)
        .map(without_name)
        .any(|line| line.contains(char::is_alphabetic));
    let is_between_moves =
        |sign: char| is_separator(sign) || "[]()->".contains(sign) || (has_letters && sign == '→');
    let mut counts_come_first = None;
    for line in body
        .lines()
        .filter(|line| !is_fence(line))
        .map(without_comment)
        .map(without_name)
    {
        let mut rest = line.trim_start_matches(is_between_moves);
        while !rest.is_empty() {
            let comes_first = *counts_come_first
                .get_or_insert(rest.starts_with(|first: char| first.is_ascii_digit()));
            let place = rest;
            let before = if comes_first {
                take_count(&mut rest)
            } else {
                1
            };
            let Some(step) = take_move(&mut rest) else {
                let found = rest.chars().next().filter(|&sign| !is_between_moves(sign));
                let (place, sign) = found
                    .map_or((place, place.chars().next().unwrap_or(' ')), |sign| {
                        (rest, sign)
                    });
                return Err(TextError::at(
                    text,
                    place,
                    format!("{sign:?} is not a move: expected U, D, L or R"),
                ));
            };
            // `right 2` has a count too.
            let after_word = rest
                .strip_prefix(' ')
                .filter(|after| after.starts_with(|first: char| first.is_ascii_digit()));
            rest = after_word
                .filter(|_| !comes_first && place.len() - rest.len() > 1)
                .unwrap_or(rest);
            let count = if comes_first {
                before
            } else {
                take_count(&mut rest)
            };
            if count > MAX_MOVES - moves.len() {
                return Err(TextError::at(
                    text,
                    place,
                    format!("there are more moves than the limit of {MAX_MOVES}"),
                ));
            }
            moves.extend(std::iter::repeat_n(step, count));
            rest = rest.trim_start_matches(is_between_moves);
        }
    }
    Ok(moves)
}

/// `line` without the `moves =` or `Solution:` that it may begin with.
fn without_name(line: &str) -> &str {
    let named = line
        .split_once(['=', ':'])
        .filter(|(name, _)| is_heading(name) && !name.contains(['[', '(']));
    named.map_or(line, |(_, moves)| moves)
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
    let line = Some(without_comment(line))
        .filter(|data| !data.trim().is_empty())
        .unwrap_or(line);
    let mut rest = &line[..line.floor_char_boundary(400)];
    let letters = rest.chars().filter(|sign| sign.is_alphabetic()).count();
    let mut foreign = 0;
    while let Some(sign) = rest.chars().next() {
        if take_move(&mut rest).is_none() {
            foreign += usize::from(sign.is_alphabetic());
            rest = &rest[sign.len_utf8()..];
        }
    }
    let is_marked = !line.trim_start().starts_with(char::is_alphanumeric);
    is_title(line, |sign| "UDLRudlr".contains(sign))
        && (foreign * 2 > letters || (is_marked && foreign > 0) || letters == 0)
}

fn take_move(rest: &mut &str) -> Option<Move> {
    let begins = |(spelling, _): &&(&str, Move)| {
        rest.get(..spelling.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(spelling))
    };
    let &(spelling, step) = SPELLINGS.iter().find(begins)?;
    *rest = &rest[spelling.len()..];
    Some(step)
}

/// The number that `rest` begins with, or else 1.
fn take_count(rest: &mut &str) -> usize {
    let (digits, after) = rest.split_at(
        rest.find(|sign: char| !sign.is_ascii_digit())
            .unwrap_or(rest.len()),
    );
    *rest = after;
    if digits.is_empty() {
        1
    } else {
        digits.parse().unwrap_or(usize::MAX)
    }
}
