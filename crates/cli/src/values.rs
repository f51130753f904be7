//! The values that flags take.

use std::time::Duration;

use breadth_maze::Cell;

type Parsed<T> = Result<T, String>;

fn pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text
        .trim()
        .trim_matches(['(', ')', '[', ']'])
        .split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// `ROW,COL`.
pub fn cell(text: &str) -> Parsed<Cell> {
    let (row, col) = pair(text, &[',', '，']).ok_or("expected ROW,COL, such as 1,4")?;
    Ok(Cell::new(row, col))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Cell(Cell),
    Centre,
}

impl Place {
    pub fn cell(&self) -> Option<Cell> {
        if let Self::Cell(cell) = *self {
            Some(cell)
        } else {
            None
        }
    }
}

/// `ROW,COL`, or the middle of the maze.
pub fn place(text: &str) -> Parsed<Place> {
    if ["centre", "center"]
        .iter()
        .any(|name| text.trim().eq_ignore_ascii_case(name))
    {
        return Ok(Place::Centre);
    }
    cell(text)
        .map(Place::Cell)
        .map_err(|expected| expected + ", or centre")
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
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| humantime::parse_duration(text).ok())
        .ok_or_else(|| "expected a time, such as 500ms, 10s or 2m".into())
}

/// Bytes, or a size with its unit. K is 1024.
pub fn bytes(text: &str) -> Parsed<usize> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let power = ["", "K", "M", "G", "T"].into_iter().position(|it| {
        unit.strip_prefix(it)
            .is_some_and(|rest| ["", "B", "IB"].contains(&rest))
    });
    let size = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * 1024_f64.powi(power as i32));
    size.filter(|&size| size >= 0.0)
        .map(|size| size as usize)
        .ok_or_else(|| "expected a size, such as 256M or 2G".into())
}

/// A whole number, perhaps as `1_000_000` or `1e6`.
pub fn count(text: &str) -> Parsed<u64> {
    let text = text.replace('_', "");
    let scientific = || {
        text.parse::<f64>()
            .ok()
            .filter(|count| *count >= 0.0 && count.fract() == 0.0)
            .map(|count| count as u64)
    };
    text.parse()
        .ok()
        .or_else(scientific)
        .ok_or_else(|| "expected a whole number, such as 5000000 or 5e6".into())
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
