//! The value of `--costs`.

const EXPECTED: &str =
    "expected digits, or a cost for each single character, such as '.=1,~=5,#=20'";
const COMMAS: [char; 2] = [',', '，'];
const DIGITS: &str = "digits";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CostFlag {
    /// Whether the grid holds the costs.
    pub has_digits: bool,
    pub by_character: Vec<(char, u32)>,
}

/// Entries between commas, each `digits` or `CHAR=COST`. The character may be a comma, `=` or a
/// space, so the entries are taken from the front and not split apart.
pub fn parse(text: &str) -> Result<CostFlag, String> {
    let mut flag = CostFlag::default();
    let mut rest = text;
    loop {
        // Spaces before an entry are padding, unless one is the entry's character.
        let entry = entry_at(rest).or_else(|| entry_at(rest.trim_start()));
        let value = entry.map_or(rest, |(_, value)| value);
        let (value, after) = value.split_once(COMMAS).unwrap_or((value, ""));
        match entry {
            Some((sign, _)) => flag.by_character.push((sign, cost(sign, value.trim())?)),
            None if value.trim().eq_ignore_ascii_case(DIGITS) => flag.has_digits = true,
            None => return Err(EXPECTED.into()),
        }
        if after.trim().is_empty() {
            return Ok(flag);
        }
        rest = after;
    }
}

/// The character that `text` begins with and what follows its `=`, if it has one.
fn entry_at(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let sign = characters.next()?;
    let value = characters.as_str().trim_start().strip_prefix('=')?;
    let is_padding = sign == ' ' && value.trim_start().starts_with('=');
    (!is_padding).then_some((sign, value))
}

fn cost(sign: char, value: &str) -> Result<u32, String> {
    value.parse().map_err(|_| {
        format!(
            "the cost of {sign:?} must be a whole number from 0 to {}; --wall names walls",
            u32::MAX
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_character_can_have_a_cost() {
        for (text, costs) in [
            (".=1,~=5,#=20", &[('.', 1), ('~', 5), ('#', 20)][..]),
            (". = 1, ~ = 5,", &[('.', 1), ('~', 5)]),
            (",=2,==3, =4", &[(',', 2), ('=', 3), (' ', 4)]),
            (".=0,,=2, ==3", &[('.', 0), (',', 2), ('=', 3)]),
            ("digits,E=0", &[('E', 0)]),
        ] {
            assert_eq!(parse(text).unwrap().by_character, costs, "{text}");
        }
        assert!(parse("Digits").unwrap().has_digits);
        for text in [
            "",
            "digit",
            "10=3",
            ".=",
            ".=-1",
            ".=1.5",
            ".=4294967296",
            ".=1 ~=5",
            "5",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
