//! The maps and scenarios of the Moving AI benchmarks.

use breadth_text::{TextError, cells, decode, excerpt, is_blank, is_title, skipped_title, whole_number};

use super::rows::{Header, Rows, Source};
use super::{Form, Maze, ReadError, Result};
use crate::Cell;

const MAX_SCENARIO_BYTES: usize = 256 << 20;

/// The first two cells of a line, in lower case.
fn key_and_value(line: &str) -> [String; 2] {
    let mut words = cells(line).flatten().map(|word| excerpt(word).to_ascii_lowercase());
    [(); 2].map(|()| words.next().unwrap_or_default())
}

/// Whether `line` is the first of a map.
pub fn begins(line: &str) -> bool {
    key_and_value(line) == ["type", "octile"]
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let mut lines = body.lines().map(str::trim).filter(|line| !is_blank(line)).skip(1);
    let (mut height, mut width) = (None, None);
    let header = loop {
        let Some(line) = lines.next() else {
            return source.error_after(body, "the map is cut off before its `map` line");
        };
        let [key, value] = key_and_value(line);
        match (key.as_str(), whole_number(&value), height.zip(width)) {
            ("height", Some(number), _) => height = Some(number),
            ("width", Some(number), _) => width = Some(number),
            ("map", _, Some((height, width))) => break Header::new(source, line, height, width)?,
            _ => return source.error(line, "expected `height N`, `width N` and then `map`"),
        }
    };
    let mut rows = Rows::new(source, Some(header));
    for line in lines {
        for (at, character) in line.char_indices() {
            rows.open.push(match character.to_ascii_uppercase() {
                _ if !source.walls.is_empty() => !source.names_wall(character),
                '.' | 'G' | 'S' => true,
                '@' | 'O' | 'T' | 'W' => false,
                _ => return source.unknown(&line[at..], "one of .GS (open) or @OTW (blocked)"),
            });
        }
        rows.end_row(line)?;
    }
    rows.finish(Form::MovingAi)
}

/// One row of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The line of the file, from 1.
    pub line: usize,
    /// The height and width of the map that the row was made for.
    pub map_size: (u32, u32),
    /// Where to start.
    pub start: Cell,
    /// Where to end.
    pub goal: Cell,
    /// The file's cost of a shortest route with eight moves.
    pub cost: f64,
}

/// Reads a Moving AI `.scen` file of at most 256 MiB. A bad row is an `Err` in its place, so the others are not lost.
/// `note` hears of each line skipped as a title.
pub fn read_scenarios(
    bytes: &[u8],
    mut note: impl FnMut(String),
) -> std::result::Result<Vec<std::result::Result<Scenario, ReadError>>, ReadError> {
    if bytes.len() > MAX_SCENARIO_BYTES {
        return Err(ReadError(TextError::new("the scenario file is larger than the limit of 256 MiB")));
    }
    let text = decode(bytes).map_err(ReadError)?;
    let (mut rows, mut has_version) = (Vec::new(), false);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line) && !breadth_text::is_fence(line)) {
        if rows.is_empty() && begins(line) {
            return Err(ReadError(TextError::new("this is a map, not a scenario file")));
        } else if rows.is_empty() && key_and_value(line)[0] == "version" {
            has_version = true;
        } else if line.trim_start().starts_with('#')
            || (rows.is_empty() && is_title(line, |found| found.is_ascii_digit()))
        {
            note(skipped_title(number, line));
        } else {
            rows.push(read_scenario(line, number).map_err(|error| ReadError(error.from_line(number))));
        }
    }
    if rows.is_empty() && !has_version {
        return Err(ReadError(TextError::new("the scenario file has no rows")));
    }
    Ok(rows)
}

fn read_scenario(line: &str, number: usize) -> Result<Scenario> {
    let source = Source { text: line, walls: "" };
    let columns = cells(line).map(|cell| source.filled(cell)).collect::<Result<Vec<_>>>()?;
    // The map's path may hold spaces, so the numbers are counted from the end, and must not begin before it ends.
    let &[_bucket, .., map, width, height, start_x, start_y, goal_x, goal_y, cost] = &columns[..] else {
        let expected = "bucket, map, width, height, start x, start y, goal x, goal y, length";
        return source.error_after(line, format!("expected 9 columns ({expected}), found {}", columns.len()));
    };
    if columns.len() > 9 && map.parse::<f64>().is_ok() {
        return source.error(columns[9], format!("expected 9 columns, found {}", columns.len()));
    }
    let whole = |cell: &str| match whole_number(cell).and_then(|number| u32::try_from(number).ok()) {
        Some(number) => Ok(number),
        None => source.error(cell, format!("expected a whole number, found `{}`", excerpt(cell))),
    };
    let map_size = (whole(height)?, whole(width)?);
    let (start, goal) = (Cell::new(whole(start_y)?, whole(start_x)?), Cell::new(whole(goal_y)?, whole(goal_x)?));
    match cost.parse::<f64>() {
        Ok(cost) if cost.is_finite() => Ok(Scenario { line: number, map_size, start, goal, cost }),
        _ => source.error(cost, format!("expected a length, found `{}`", excerpt(cost))),
    }
}
