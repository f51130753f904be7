//! Telling a maze's form from its content.

use breadth_text::{TextError, cells, decode, is_blank, is_fence, is_separator, is_title, skipped_title, whole_number};

use super::rows::{Header, Source, marker};
use super::{Form, Maze, Result, characters, digits, drawing, list, moving_ai, picture};

/// A line is judged by its start.
const SAMPLE: usize = 400;
const MAX_TITLE_LINES: usize = 100;

pub fn read(bytes: &[u8], walls: &str) -> Result<Maze> {
    if bytes.len() > Maze::MAX_BYTES {
        return Err(TextError::new("the file is larger than the limit of 1 GiB"));
    }
    let maze = match picture::format_of(bytes) {
        Some(format) => picture::read(bytes, format)?,
        None => {
            let (text, walls) = (decode(bytes)?, decode(walls.as_bytes())?);
            if walls.strip_prefix('-').is_some_and(|rest| whole_number(rest).is_some()) {
                return Err(TextError::new(format!(
                    "a wall is one character or digit, so it cannot be the number {walls}"
                )));
            }
            let source = Source { text: without_closing_fence(&text), walls: &walls };
            let (body, notes) = skip_titles(source)?;
            let maze = read_text(source, body).or_else(|error| read_square(source, body).ok_or(error))?;
            Maze { notes: [notes, maze.notes].concat(), ..maze }
        }
    };
    if !walls.is_empty() && matches!(maze.form, Form::Picture | Form::WallDrawing) {
        return Err(TextError::new(format!("wall characters cannot be named for a {}", maze.form)));
    }
    Ok(maze)
}

fn without_closing_fence(text: &str) -> &str {
    let trimmed = text.trim_end();
    trimmed.strip_suffix("```").filter(|rest| rest.ends_with('\n')).unwrap_or(text)
}

fn sample(line: &str) -> &str {
    &line[..line.floor_char_boundary(SAMPLE)]
}

/// The text from the first line that may be data, and a note for each title above it.
fn skip_titles(source: Source<'_>) -> Result<(&str, Vec<String>)> {
    let is_data = |character: char| {
        character.is_ascii_digit()
            || "#.".contains(character)
            || marker(character).is_some()
            || source.names_wall(character)
    };
    // Where walls are named, any letters may make a row.
    let width = |line: &str| line.trim_end().chars().count();
    let last_width = source.text.lines().rfind(|line| !is_blank(line)).filter(|_| !source.walls.is_empty()).map(width);
    let may_be_row = |line: &str| last_width == Some(width(line)) && line.contains(|found| source.names_wall(found));
    let is_title =
        |line: &str| is_fence(line) || (!is_start_of_data(line) && is_title(line, is_data) && !may_be_row(line));
    let lines = || (1..).zip(source.text.lines()).filter(|(_, line)| !is_blank(line)).take(MAX_TITLE_LINES + 1);
    // A line that begins with `#` is a row of walls, unless numbers follow.
    let below_comments = lines().find(|(_, line)| !line.trim_start().starts_with('#') && !is_title(line));
    let has_comments = below_comments
        .is_some_and(|(_, line)| is_start_of_data(line) || drawing::begins(line) || is_numeric(source, line));
    // A spreadsheet's `#N/A` in the first cell does not make its row a comment.
    let is_spoilt_row = |line: &str| {
        let (count, is_number) = (cells(sample(line)).count(), |cell: std::result::Result<&str, &str>| {
            cell.ok().and_then(whole_number).is_some()
        });
        let is_as_wide = |(_, row): (usize, &str)| cells(row).count() == cells(line).count();
        count > 2
            && cells(sample(line)).take(count - 1).skip(1).all(is_number)
            && below_comments.is_some_and(is_as_wide)
    };
    let mut notes = Vec::new();
    for (number, line) in lines() {
        if !(is_title(line) || has_comments && line.trim_start().starts_with('#') && !is_spoilt_row(line)) {
            return Ok((source.rest_from(line), notes));
        }
        notes.push(skipped_title(number, line));
    }
    match lines().next() {
        Some((_, line)) => source.error(line, "no maze found: this reads as words, not as a row of a maze"),
        None => Err(TextError::new("the input is empty: expected a maze")),
    }
}

/// Whether `line` begins one of the forms that have words in them.
fn is_start_of_data(line: &str) -> bool {
    moving_ai::begins(line) || list::opening(sample(line)).is_some()
}

/// Whether `line` is mostly digits.
fn is_numeric(source: Source, line: &str) -> bool {
    let characters =
        || sample(line).chars().filter(|&character| !is_separator(character) && marker(character).is_none());
    let digits = characters().filter(char::is_ascii_digit).count();
    digits > 0
        && digits * 2 >= characters().count()
        && !characters().any(|found| !found.is_ascii_digit() && source.names_wall(found))
}

fn read_text(source: Source, body: &str) -> Result<Maze> {
    let first = body.lines().next().unwrap_or_default();
    if moving_ai::begins(first) {
        return moving_ai::read(source, body);
    } else if let Some(opening) = list::opening(sample(first)) {
        return list::read(source, source.rest_from(opening));
    } else if source.walls.is_empty() && drawing::begins(first) {
        return drawing::read(source, body);
    } else if !is_numeric(source, first) {
        return characters::read(source, body, None);
    }
    let mut numbers =
        body.lines().flat_map(cells).map(|cell| cell.ok().and_then(|cell| Some((cell, header_number(cell)?))));
    let (Some(Some((rows_cell, rows))), Some(Some((cols_cell, cols)))) = (numbers.next(), numbers.next()) else {
        return digits::read_matrix(source, body);
    };
    let rest = source.rest_after(cols_cell);
    let header = || Header::new(source, rows_cell, rows, cols);
    let next_line = rest.lines().skip(1).find(|line| !is_blank(line));
    let is_alone = is_blank(rest.lines().next().unwrap_or_default());
    if is_alone && next_line.is_some_and(|line| !is_numeric(source, line)) {
        let below = rest.split_once('\n').map_or(rest, |(_, below)| below);
        return match next_line.and_then(|line| list::opening(sample(line))) {
            Some(opening) => source.error(opening, "a nested list takes no header"),
            None => characters::read(source, below, Some(header()?)),
        };
    }
    let judge = header().and_then(|header| digits::read_judge(source, header, rest));
    let beyond_binary = |cell: &str| cell.bytes().any(|digit| (b'2'..=b'9').contains(&digit));
    let on_one_line = breadth_text::offset_in(first, cols_cell) < first.len();
    let is_long = on_one_line && rows.max(cols) > 9;
    let is_header = is_long || (source.walls.is_empty() && (beyond_binary(rows_cell) || beyond_binary(cols_cell)));
    if (is_header && (is_alone || rows > 0)) || (judge.is_ok() && rows * cols == 1) {
        return judge;
    }
    // The two numbers could be cells as well.
    match (judge, digits::read_matrix(source, body)) {
        (Ok(_), Ok(_)) => {
            source.error(rows_cell, "ambiguous: this may be a `rows cols` header or the first cells of a matrix")
        }
        (Ok(maze), Err(_)) => Ok(maze),
        (Err(error), Err(_)) if is_alone && on_one_line && rows.max(cols) > 1 => Err(error),
        (Err(_), matrix) => matrix,
    }
}

/// A maze under a header of one number, its side.
fn read_square(source: Source, body: &str) -> Option<Maze> {
    let (first, below) = body.split_once('\n')?;
    let side = header_number(first.trim()).filter(|&side| side > 1)?;
    let (header, mut rows) =
        (Header::new(source, first, side, side).ok()?, below.lines().filter(|line| !is_blank(line)));
    let is_numeric = is_numeric(source, rows.next()?);
    if rows.count() + 1 != header.rows {
        return None;
    }
    if is_numeric { digits::read_judge(source, header, below) } else { characters::read(source, below, Some(header)) }
        .ok()
}

/// A number that may be a size. One with a leading zero is a row of cells.
fn header_number(cell: &str) -> Option<u64> {
    whole_number(cell)
        .filter(|&number| cell.len() == 1 || !cell.starts_with('0') || (number == 0 && cell.contains(['.', '+'])))
}
