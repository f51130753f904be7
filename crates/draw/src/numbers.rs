//! Numbers as people read them.

/// A whole number with its digits in groups of three: `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    let mut ungrouped = digits.len();
    while ungrouped > 3 {
        ungrouped -= 3;
        digits.insert(ungrouped, ',');
    }
    digits
}

/// A number with its noun: `1 step` or `1,200 steps`.
pub fn counted(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_in_threes() {
        assert_eq!(
            [0, 999, 1000, 12_345_678].map(grouped),
            ["0", "999", "1,000", "12,345,678"]
        );
    }
}
