//! The name for a new node.

use breadth_draw::graph::sketch::Sketch;

/// The first free name of the kind that the graph has: a number, or else a letter. After Z come A2,
/// B2 and so on.
pub fn next(sketch: &Sketch) -> String {
    let all_are = |is_of_kind: fn(&u8) -> bool| {
        let mut names = sketch.nodes().iter().map(|node| node.name.as_bytes());
        !sketch.nodes().is_empty() && names.all(|name| name.first().is_some_and(is_of_kind))
    };
    let are_numbers = all_are(u8::is_ascii_digit);
    let first_letter = if all_are(u8::is_ascii_lowercase) {
        b'a'
    } else {
        b'A'
    };
    let candidate = |index: usize| {
        let letter = char::from(first_letter + (index % 26) as u8);
        match index / 26 {
            _ if are_numbers => (index + 1).to_string(),
            0 => letter.into(),
            round => format!("{letter}{}", round + 1),
        }
    };
    let free = (0..)
        .map(candidate)
        .find(|name| sketch.find(name).is_none());
    free.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::text::read_list;

    #[test]
    fn a_new_name_is_like_the_others() {
        let alphabet: String = ('A'..='Z').flat_map(|letter| [letter, ',']).collect();
        for (list, name) in [
            ("", "A"),
            ("A-C", "B"),
            ("s-a", "b"),
            ("0-1", "2"),
            (&alphabet, "A2"),
        ] {
            assert_eq!(next(&read_list(list).unwrap()), name);
        }
    }
}
