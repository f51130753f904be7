//! One row of a grid that holds its costs.

use breadth_text::{cells, excerpt, offset_in, whole_number};

use crate::read::error::Result;
use crate::read::text::legend::Meaning;
use crate::read::text::rows::Rows;
use crate::read::text::source::Source;

const COMMA_IN_NUMBER: &str = "is this comma part of a number? Costs are whole numbers without \
                               commas, and the same separator stands between all of a row";

/// How the costs of a row are set out.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// `1163`: a digit for each cell.
    RunTogether,
    /// `1 16 3`.
    Separated,
}

impl Spacing {
    /// That of `text` by the look of it. One column of whole numbers looks like digits that are run
    /// together.
    pub fn of(text: &str) -> Self {
        let is_float = |cell: &str| cell.contains('.') && cell.parse::<f64>().is_ok();
        let has_several = |line: &str| cells(line).nth(1).is_some();
        let are_floats = text.lines().flat_map(cells).flatten().all(is_float);
        if are_floats || text.lines().any(has_several) {
            Self::Separated
        } else {
            Self::RunTogether
        }
    }

    /// That of `text` in a grid that is known to have `cols` columns.
    pub fn with_cols(text: &str, cols: u64) -> Self {
        match cols {
            1 => Self::Separated,
            _ => Self::of(text),
        }
    }

    pub fn cells_in(self, line: &str) -> usize {
        match self {
            Self::RunTogether => cells(line).flatten().flat_map(str::chars).count(),
            Self::Separated => cells(line).count(),
        }
    }
}

/// Adds the cells of `line`.
pub fn push(rows: &mut Rows, line: &str, spacing: Spacing) -> Result<()> {
    let source = rows.source;
    if let Some(comma) = comma_in_number(line) {
        return source.error(comma, COMMA_IN_NUMBER);
    }
    for cell in cells(line) {
        let cell = source.filled(cell)?;
        if spacing == Spacing::Separated && cell.chars().nth(1).is_some() {
            push_word(rows, cell)?;
            continue;
        }
        for (at, sign) in cell.char_indices() {
            match source.legend.digit(sign) {
                Some(meaning) => rows.push(sign, meaning),
                None => return refuse(source, &cell[at..at + sign.len_utf8()]),
            }
        }
    }
    Ok(())
}

/// Adds a cell of several characters: `12`, `7.0`, or a name such as `-1`.
fn push_word(rows: &mut Rows, cell: &str) -> Result<()> {
    let source = rows.source;
    let named = source.legend.word(cell);
    // NumPy writes 7.0 as `7.`.
    let number = whole_number(cell.strip_suffix('.').unwrap_or(cell));
    let Some(number) = number else {
        return match named {
            // The cell has no cost of its own, as an unknown character has none.
            Some(meaning) => {
                rows.push(char::REPLACEMENT_CHARACTER, meaning);
                Ok(())
            }
            None => refuse(source, cell),
        };
    };

    let digit = u32::try_from(number).ok();
    let digit = digit.and_then(|number| char::from_digit(number, 10));
    let meaning = match digit {
        Some(digit) => source.legend.digit(digit),
        None => named.or(source.legend.unnamed_number()),
    };
    match (meaning, digit, u32::try_from(number)) {
        (None, ..) => return refuse(source, cell),
        (Some(meaning), Some(digit), _) => rows.push(digit, meaning),
        (Some(Meaning::Wall), ..) => rows.push_at_cost(Meaning::Wall, 0),
        (Some(meaning), _, Ok(cost)) => rows.push_at_cost(meaning, cost),
        (Some(_), _, Err(_)) => {
            let shown = excerpt(cell);
            let message = format!("the cost {shown} is above the limit of {}", u32::MAX);
            return source.error(cell, message);
        }
    }
    Ok(())
}

/// The error for a cell that has no meaning.
fn refuse(source: Source, cell: &str) -> Result<()> {
    let shown = excerpt(cell);
    let message = match cell.parse::<f64>() {
        _ if cell == "..." => "the program that printed this left cells out".into(),
        _ if whole_number(cell).is_some() => format!("neither --wall nor --open names {shown}"),
        Ok(number) if number < 0.0 && number.fract() == 0.0 => {
            format!("a cost cannot be negative; if {shown} is a wall, add --wall {number}")
        }
        Ok(number) if number.is_finite() => format!(
            "the cost {shown} is not a whole number from 0 up; multiply all costs to make them so"
        ),
        _ if cell.chars().nth(1).is_some() => {
            format!("`{shown}` is no cost; if it is a wall, add --wall '{shown}'")
        }
        _ => format!(
            "`{shown}` is no cost; if it is a wall, add --wall '{shown}', \
             or else give it a cost with --costs 'digits,{shown}=1'"
        ),
    };
    source.error(cell, message)
}

/// The comma of `1,5;2,5`, `1,000 2,000` or `"1,000",2`, which would pass for a separator.
fn comma_in_number(line: &str) -> Option<&str> {
    let comma = &line[line.find(',')?..];
    // Every other piece is in quotes, unless the whole row is.
    let is_quoted_row = line.matches('"').count() == 2
        && line.trim().trim_matches('"').len() + 2 == line.trim().len();
    let mut quoted = line.split('"').skip(1).step_by(2);
    if !is_quoted_row && let Some(cell) = quoted.find(|cell| cell.contains(',')) {
        return Some(cell);
    }

    // Each cell but the first, with the one before it and what stands between the two.
    let pairs = || {
        let lefts = cells(line).flatten();
        lefts
            .zip(cells(line).flatten().skip(1))
            .map(|(left, right)| {
                let gap = &line[offset_in(line, left) + left.len()..offset_in(line, right)];
                (left, gap, right)
            })
    };
    let (_, first_gap, _) = pairs().next()?;
    let mixes_separators = pairs().any(|(_, gap, _)| gap.contains(',') != first_gap.contains(','));
    let bare_commas = || pairs().filter(|&(_, gap, _)| gap == ",");
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|it| it.is_ascii_digit());
    // `1,000`: nobody pads only the second number with zeros.
    let has_padded_group = bare_commas()
        .any(|(left, _, right)| left.len() < 3 && is_group(right) && right.starts_with('0'));
    // `1,500, 2,500`.
    let has_two_kinds = bare_commas().next().is_some()
        && pairs().any(|(_, gap, _)| gap != ",")
        && bare_commas().all(|(_, _, right)| is_group(right));
    (mixes_separators || has_padded_group || has_two_kinds).then_some(comma)
}
