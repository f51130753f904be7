//! Splitting a line into cells.

/// Whether `character` stands between cells or around one.
pub fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | '\r' | '\n' | '\x0b' | '\x0c' | ',' | ';' | '"' | '\''
    )
}

/// Whether a line holds nothing but separators, as the empty row of a spreadsheet does.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// The cells of a line, without their quotes. An empty cell between two others (`1,,2`) is an `Err`
/// that holds the separator after it, because skipping it would shift the rest.
pub fn cells(line: &str) -> impl Iterator<Item = Result<&str, &str>> {
    let mut rest = line.trim_matches(is_separator);
    std::iter::from_fn(move || {
        let cell = rest.trim_start_matches(is_separator);
        let gap = &rest[..rest.len() - cell.len()];
        // Two delimiters in one gap enclose an empty cell. The second then begins the next gap.
        // Most gaps are one character, and are not searched.
        if gap.len() > 1
            && let Some((at, delimiter)) = gap.match_indices([',', ';']).nth(1)
        {
            rest = &rest[at..];
            return Some(Err(delimiter));
        }
        let end = cell.find(is_separator).unwrap_or(cell.len());
        let (cell, after) = cell.split_at(end);
        rest = after;
        if cell.is_empty() {
            None
        } else {
            Some(Ok(cell))
        }
    })
}

/// A whole number, also as programs write one that they hold as a float (`7.0`, `7E+00`). Too large
/// a number becomes `u64::MAX`.
pub fn whole_number(cell: &str) -> Option<u64> {
    if !cell.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(cell.parse().unwrap_or(u64::MAX));
    }
    let number: f64 = cell.parse().ok()?;
    // Programs write a point with digits after it, or an exponent with its sign. `1e3` is more
    // likely a typing error.
    let is_printed_float = cell.contains(['.', '+']) && !cell.ends_with('.');
    let is_whole = number.fract() == 0.0;
    (is_printed_float && is_whole).then_some(number as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_separators_split_cells() {
        assert_eq!(
            cells(" \"1\", 2;3\t4,, ").collect::<Result<Vec<_>, _>>(),
            Ok(vec!["1", "2", "3", "4"])
        );
        assert_eq!(
            cells("1, ,,2").collect::<Vec<_>>(),
            [Ok("1"), Err(","), Err(","), Ok("2")]
        );
    }

    #[test]
    fn only_whole_numbers_pass() {
        for cell in ["7", "07", "7.0", "7.00e+00", "7E+00"] {
            assert_eq!(whole_number(cell), Some(7), "{cell}");
        }
        for cell in ["7.5", "-7", "7.", "1e3", "inf"] {
            assert_eq!(whole_number(cell), None, "{cell}");
        }
    }
}
