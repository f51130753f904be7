//! Separators as cells. A comma that has a cost is terrain, but every reader splits lines at commas
//! and takes a line of them for blank. So another character stands in for it, in the text and in
//! the options alike. It looks the same, for the sake of the errors that show a line.

use breadth_text::list_opening;

use super::source::filled_lines;
use crate::read::options::ReadOptions;

const STAND_INS: [(char, char); 4] = [
    (',', '\u{201a}'),
    (';', '\u{37e}'),
    ('"', '\u{2033}'),
    ('\'', '\u{2032}'),
];
/// A list opens within so many lines, which is the most that titles take.
const SAMPLED_LINES: usize = 101;

/// The text and the options with stand-ins, if any is needed.
pub fn put_in(text: &str, options: &ReadOptions) -> Option<(String, ReadOptions)> {
    let is_needed = |&(sign, _): &(char, char)| options.has_cost_for(sign) && text.contains(sign);
    let needed: Vec<(char, char)> = STAND_INS.into_iter().filter(is_needed).collect();
    // In a list, the quotes tell cells from separators.
    let mut top = filled_lines(text).take(SAMPLED_LINES);
    if needed.is_empty() || top.any(|line| list_opening(line).is_some()) {
        return None;
    }

    let replace = |sign: char| {
        let pair = needed.iter().find(|&&(separator, _)| separator == sign);
        pair.map_or(sign, |&(_, stand_in)| stand_in)
    };
    let mut options = options.clone();
    for (sign, _) in &mut options.costs {
        *sign = replace(*sign);
    }
    Some((text.chars().map(replace).collect(), options))
}
