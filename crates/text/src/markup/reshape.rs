//! A flat list that its program folds into rows: NumPy's `.reshape(2, 3)` and R's
//! `matrix(c(…), nrow = 2)`.

use crate::cells::cells;
use crate::error::offset_in;

/// `text` with the list that begins at `opening` written out as a list of rows, if it is folded so.
pub fn folded(text: &str, opening: &str) -> Option<String> {
    let start = offset_in(text, opening);
    let call = text[start..].trim_end();
    let (values, shape) = of_numpy(call).or_else(|| of_r(call))?;
    let values: Vec<&str> = cells(values).collect::<Result<_, _>>().ok()?;
    let (rows, cols) = match (shape.rows, shape.cols) {
        (Some(rows), Some(cols)) => (rows, cols),
        (Some(rows), None) => (rows, values.len().checked_div(rows)?),
        (None, Some(cols)) => (values.len().checked_div(cols)?, cols),
        (None, None) => return None,
    };
    if rows.checked_mul(cols) != Some(values.len()) || values.is_empty() {
        return None;
    }

    let value = |row: usize, col: usize| {
        if shape.is_by_row {
            values[row * cols + col]
        } else {
            values[col * rows + row]
        }
    };
    let mut written = Vec::new();
    for row in 0..rows {
        let row_values: Vec<&str> = (0..cols).map(|col| value(row, col)).collect();
        written.push(row_values.join(", "));
    }
    Some(format!("{}[[{}]]", &text[..start], written.join("], [")))
}

/// How a list is folded. A side that is not given follows from the other.
struct Shape {
    rows: Option<usize>,
    cols: Option<usize>,
    /// R fills the columns first, unless it is told otherwise.
    is_by_row: bool,
}

/// The values and the shape of `array([…]).reshape(rows, cols)`.
fn of_numpy(call: &str) -> Option<(&str, Shape)> {
    let (list, arguments) = call.rsplit_once(".reshape(")?;
    let (_, values) = list.split_once('[')?;
    let (values, _) = values.rsplit_once(']')?;
    let (rows, cols) = arguments.trim_matches(['(', ')']).split_once(',')?;
    let mut shape = Shape {
        rows: None,
        cols: None,
        is_by_row: true,
    };
    // A side of -1 is left to NumPy.
    if rows.trim() != "-1" {
        shape.rows = Some(rows.trim().parse().ok()?);
    }
    if cols.trim() != "-1" {
        shape.cols = Some(cols.trim().parse().ok()?);
    }
    Some((values, shape))
}

/// The values and the shape of `matrix(c(…), nrow, ncol, byrow)`, with or without the arguments'
/// names.
fn of_r(call: &str) -> Option<(&str, Shape)> {
    const PARAMETERS: [&str; 3] = ["nrow", "ncol", "byrow"];
    let list = call
        .strip_prefix("matrix(")?
        .trim_start()
        .strip_prefix("c(")?;
    let (values, arguments) = list.strip_suffix(')')?.split_once(')')?;
    let mut shape = Shape {
        rows: None,
        cols: None,
        is_by_row: false,
    };
    for (position, argument) in arguments.split(',').skip(1).enumerate() {
        let (name, value) = match argument.split_once('=') {
            Some(named) => named,
            None => (*PARAMETERS.get(position)?, argument),
        };
        match (name.trim(), value.trim()) {
            ("nrow", rows) => shape.rows = Some(rows.parse().ok()?),
            ("ncol", cols) => shape.cols = Some(cols.parse().ok()?),
            ("byrow", truth) => shape.is_by_row = truth.starts_with('T'),
            _ => return None,
        }
    }
    Some((values, shape))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_filled_as_each_program_does() {
        for text in [
            "np.array([1, 2, 3, 4, 5, 6]).reshape(2, 3)",
            "array([1, 2, 3,\n 4, 5, 6]).reshape((-1, 3))",
            "matrix(c(1, 4, 2, 5, 3, 6), 2)",
            "matrix(c(1, 2, 3, 4, 5, 6), ncol = 3, byrow = TRUE)",
        ] {
            assert_eq!(
                folded(text, text).as_deref(),
                Some("[[1, 2, 3], [4, 5, 6]]"),
                "{text}"
            );
        }
        let uneven = "matrix(c(1, 2, 3), nrow = 2)";
        assert_eq!(folded(uneven, uneven), None);
    }
}
