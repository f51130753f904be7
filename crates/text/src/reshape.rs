//! A flat list that its program folds into rows: NumPy's `.reshape(2, 3)` and R's `matrix(c(…), nrow = 2)`.

use crate::{cells, offset_in};

/// `text` with the list that begins at `opening` written out as a list of rows, if it is folded so.
pub fn folded(text: &str, opening: &str) -> Option<String> {
    let start = offset_in(text, opening);
    let call = text[start..].trim_end();
    let (values, shape) = of_numpy(call).or_else(|| of_r(call))?;
    let values: Vec<&str> = cells(values).collect::<Result<_, _>>().ok()?;
    let rows = shape
        .rows
        .or_else(|| values.len().checked_div(shape.cols?))?;
    let cols = shape.cols.or_else(|| values.len().checked_div(rows))?;
    if rows.checked_mul(cols) != Some(values.len()) || values.is_empty() {
        return None;
    }
    let value = |row: usize, col: usize| {
        values[if shape.is_by_row {
            row * cols + col
        } else {
            col * rows + row
        }]
    };
    let row = |row: usize| {
        (0..cols)
            .map(|col| value(row, col))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let rows: Vec<String> = (0..rows).map(row).collect();
    Some(format!("{}[[{}]]", &text[..start], rows.join("], [")))
}

struct Shape {
    rows: Option<usize>,
    cols: Option<usize>,
    /// R fills the columns first, unless it is told otherwise.
    is_by_row: bool,
}

fn of_numpy(call: &str) -> Option<(&str, Shape)> {
    let (list, arguments) = call.rsplit_once(".reshape(")?;
    let (_, values) = list.split_once('[')?;
    let (values, _) = values.rsplit_once(']')?;
    let (rows, cols) = arguments.trim_matches(['(', ')']).split_once(',')?;
    let side = |side: &str| {
        if side.trim() == "-1" {
            Some(None)
        } else {
            side.trim().parse().ok().map(Some)
        }
    };
    Some((
        values,
        Shape {
            rows: side(rows)?,
            cols: side(cols)?,
            is_by_row: true,
        },
    ))
}

fn of_r(call: &str) -> Option<(&str, Shape)> {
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
        let unnamed = ["nrow", "ncol", "byrow"]
            .get(position)
            .map(|&name| (name, argument));
        let (name, value) = argument.split_once('=').or(unnamed)?;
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
