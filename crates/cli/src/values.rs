//! Parsers for the values that flags take.

use std::time::Duration;

use breadth_maze::Cell;

/// A value, or what was expected instead.
type Parsed<T> = Result<T, String>;

/// Two numbers with one of `separators` between them, and perhaps brackets around them.
fn pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let bare = text.trim().trim_matches(['(', ')', '[', ']']);
    let (first, second) = bare.split_once(separators)?;
    let first = first.trim().parse().ok()?;
    let second = second.trim().parse().ok()?;
    Some((first, second))
}

/// `ROW,COL`.
pub fn cell(text: &str) -> Parsed<Cell> {
    let (row, col) = pair(text, &[',', '，']).ok_or("expected ROW,COL, such as 1,4")?;
    Ok(Cell::new(row, col))
}

/// Where in a maze a route is to start or end.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Cell(Cell),
    Centre,
}

impl Place {
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Cell(cell) => Some(cell),
            Self::Centre => None,
        }
    }
}

/// `ROW,COL`, or the middle of the maze.
pub fn place(text: &str) -> Parsed<Place> {
    let word = text.trim();
    if word.eq_ignore_ascii_case("centre") || word.eq_ignore_ascii_case("center") {
        return Ok(Place::Centre);
    }
    match cell(text) {
        Ok(cell) => Ok(Place::Cell(cell)),
        Err(expected) => Err(expected + ", or centre"),
    }
}

/// `ROWSxCOLS`.
pub fn rows_by_cols(text: &str) -> Parsed<(u32, u32)> {
    pair(text, &['x', 'X', '×']).ok_or_else(|| "expected ROWSxCOLS, such as 3x4".into())
}

pub fn board_size(text: &str) -> Parsed<breadth_puzzle::Size> {
    let (rows, cols) = rows_by_cols(text)?;
    breadth_puzzle::Size::new(rows as usize, cols as usize).map_err(|error| error.to_string())
}

/// Seconds, or a time with its unit.
pub fn time(text: &str) -> Parsed<Duration> {
    if let Ok(seconds) = text.parse()
        && let Ok(time) = Duration::try_from_secs_f64(seconds)
    {
        return Ok(time);
    }
    humantime::parse_duration(text).map_err(|_| "expected a time, such as 500ms, 10s or 2m".into())
}

/// Bytes, or a size with its unit.
pub fn bytes(text: &str) -> Parsed<usize> {
    let unit_start = text.find(char::is_alphabetic).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    if let Ok(number) = number.trim().parse::<f64>()
        && number >= 0.0
        && let Some(unit) = bytes_in_unit(unit)
    {
        return Ok((number * unit) as usize);
    }
    Err("expected a size, such as 256M or 2G".into())
}

/// `K`, `KB` and `KiB` all mean 1024, and so on up to `T`.
fn bytes_in_unit(unit: &str) -> Option<f64> {
    let unit = unit.to_ascii_uppercase();
    let without_suffix = unit.strip_suffix("IB").or(unit.strip_suffix('B'));
    let prefix = without_suffix.unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|&it| it == prefix)?;
    Some(1024_f64.powi(power as i32))
}

/// A whole number, perhaps as `1_000_000` or `1e6`.
pub fn count(text: &str) -> Parsed<u64> {
    let text = text.replace('_', "");
    // A float would round a large number that is written out in full.
    if let Ok(count) = text.parse() {
        return Ok(count);
    }
    match text.parse::<f64>() {
        Ok(count) if count >= 0.0 && count.fract() == 0.0 => Ok(count as u64),
        _ => Err("expected a whole number, such as 5000000 or 5e6".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_as_people_write_them() {
        assert_eq!(
            ["512", "2k", "1.5 MiB", "2G"].map(bytes),
            [512, 2048, 3 << 19, 2 << 30].map(Ok)
        );
        assert_eq!(
            ["2", "0.5", "1.5s", "1m 1ms"].map(time),
            [2000, 500, 1500, 60_001].map(Duration::from_millis).map(Ok)
        );
        assert_eq!(["7", "1_000", "2.5e3"].map(count), [7, 1000, 2500].map(Ok));
        for bad in ["", "-1", "nan", "inf", "2X", "1,5"] {
            assert!(
                bytes(bad).is_err() && time(bad).is_err() && count(bad).is_err(),
                "{bad}"
            );
        }
    }
}
