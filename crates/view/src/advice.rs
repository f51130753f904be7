//! The readers' messages advise flags of the command line, which the window does not have.

/// A sentence goes on to its advice after one of these.
const BEFORE_ADVICE: [&str; 3] = ["; ", ": ", " unless "];

/// `message` without its advice. Lines after the first quote the input, and stay as they are.
pub fn without_advice(message: &str) -> String {
    let message = message.replacen(": breadth graph reads it", ": the Graph tab reads it", 1);
    let first_line = message.lines().next().unwrap_or_default();
    let facts: Vec<&str> = first_line.split(". ").filter_map(fact_of).collect();
    facts.join(". ") + &message[first_line.len()..]
}

/// The part of `sentence` before its advice, if it has such a part.
fn fact_of(sentence: &str) -> Option<&str> {
    let begins_flag = |&(at, _): &(usize, &str)| {
        let is_word_start = at == 0 || sentence[..at].ends_with(' ');
        is_word_start && sentence[at + 2..].starts_with(|next: char| next.is_ascii_lowercase())
    };
    let Some((flag, _)) = sentence.match_indices("--").find(begins_flag) else {
        return Some(sentence);
    };
    let before = &sentence[..flag];
    let cuts = BEFORE_ADVICE.iter().filter_map(|mark| before.rfind(mark));
    Some(&sentence[..cuts.max()?])
}

#[cfg(test)]
mod tests {
    use super::without_advice;

    #[test]
    fn facts_and_quoted_input_stay() {
        for (message, expected) in [
            (
                "both are walls; if 1 means open, add --open 1",
                "both are walls",
            ),
            ("true is a wall unless --open 1 is given", "true is a wall"),
            (
                "too long. Like several cases: --cases solves each",
                "too long. Like several cases",
            ),
            (
                "bad. If it has costs, --costs reads it\n 1 | --a",
                "bad\n 1 | --a",
            ),
            ("expected +--+ or o--o", "expected +--+ or o--o"),
        ] {
            assert_eq!(without_advice(message), expected);
        }
    }
}
