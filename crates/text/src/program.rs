//! Lists as programs write them: `maze = np.array([[0, 1], [0, 0]], dtype=int8)  # a comment`.

use std::borrow::Cow;

use crate::offset_in;
use crate::reshape::folded;

/// A line is judged by its start.
const SAMPLE: usize = 400;
/// Calls that only hold a list. Others, such as R's `cbind`, may rearrange it, and are left for the reader to refuse.
const HOLDERS: [&str; 9] = [
    "array", "asarray", "matrix", "tensor", "list", "tuple", "c", "rbind", "vec!",
];
/// Arguments of those calls that change no value.
const IDLE_ARGUMENTS: [&str; 3] = ["dtype", "device", "shape"];
/// Words that stand for a value, and so do not make their line a title.
const VALUE_WORDS: [&str; 7] = ["true", "false", "none", "null", "nil", "nan", "na"];
/// No reader takes more brackets within each other than a few.
const MAX_DEPTH: usize = 16;

/// The rest of `line` from where a list begins, which may be after a prompt or after `name =`.
pub fn list_opening(line: &str) -> Option<&str> {
    let line = &line[..line.floor_char_boundary(SAMPLE)];
    let after_prompt = line
        .split_once("]:")
        .filter(|(prompt, _)| prompt.starts_with("Out["))
        .map(|(_, rest)| rest);
    let after = |sign: &str| line.split_once(sign).map(|(_, value)| value);
    let places = [Some(line), after_prompt, after("="), after("<-")]
        .into_iter()
        .flatten();
    places
        .map(without_java_type)
        .find(|value| opens_list(value))
}

fn without_java_type(value: &str) -> &str {
    let value = value.trim_start();
    let brace = value.find('{').filter(|_| value.starts_with("new "));
    &value[brace.unwrap_or(0)..]
}

fn opens_list(value: &str) -> bool {
    let is_call = call_at(value).is_some();
    if !is_call && !value.starts_with(['[', '{', '(']) {
        return false;
    }
    let inside = value.trim_start_matches(['[', '{', '(', ' ']);
    let word = name_at(inside).to_ascii_lowercase();
    let is_words = inside
        .chars()
        .take(2)
        .filter(|first| first.is_alphabetic())
        .count()
        == 2;
    if is_words && call_at(inside).is_none() && !VALUE_WORDS.contains(&word.as_str()) {
        return false;
    }
    // `(1) The first maze` is a title.
    !value.starts_with('(')
        || inside.is_empty()
        || inside
            .split(')')
            .next()
            .is_some_and(|row| row.contains([',', ' ']))
}

/// The name that `text` begins with, dots included.
fn name_at(text: &str) -> &str {
    let end = text.find(|found: char| !found.is_ascii_alphanumeric() && !"._!".contains(found));
    &text[..end.unwrap_or(text.len())]
}

/// The name of the call that `text` begins with, if it only holds a list or, as `np.int64(0)` does, one number.
fn call_at(text: &str) -> Option<&str> {
    let name = name_at(text);
    let is_holder = HOLDERS.contains(&name.rsplit('.').next()?);
    let is_call = text[name.len()..].starts_with(['(', '[']);
    (is_call && (is_holder || is_number_type(name))).then_some(name)
}

fn is_number_type(name: &str) -> bool {
    ["np.int", "np.uint", "np.float"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

/// `text` with only brackets and values left, from the line on which `opening` stands. All else turns into spaces, so
/// that lines and columns keep their numbers. A flat list that its program folds into rows is written out as those.
pub fn without_program_text<'a>(text: &'a str, opening: &str) -> Cow<'a, str> {
    let start = offset_in(text, opening);
    if let Some(rows) = folded(text, opening) {
        return Cow::Owned(without_program_text(&rows, &rows[start..]).into_owned());
    }
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let mut plain = String::with_capacity(text.len());
    plain.push_str(&text[..line_start]);
    push_spaces(&mut plain, &text[line_start..start]);

    // For each open parenthesis, whether it is left out.
    let mut parentheses: Vec<bool> = Vec::new();
    let mut rest = &text[start..];
    while let Some(next) =
        rest.find(|found: char| found.is_ascii_alphabetic() || "\"'#%/()".contains(found))
    {
        plain.push_str(&rest[..next]);
        rest = &rest[next..];
        let (piece, is_kept) = piece_at(rest, &mut parentheses);
        if parentheses.len() > MAX_DEPTH {
            break;
        }
        if is_kept {
            plain.push_str(piece);
        } else {
            push_spaces(&mut plain, piece);
        }
        rest = &rest[piece.len()..];
    }
    plain.push_str(rest);
    if plain == text {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(plain)
    }
}

/// The string, comment, call, parenthesis or word that `text` begins with, and whether it belongs to the list.
fn piece_at<'a>(text: &'a str, parentheses: &mut Vec<bool>) -> (&'a str, bool) {
    let line = || text.split('\n').next().unwrap_or(text);
    let first = &text[..1];
    match first {
        "\"" | "'" => {
            let end = text[1..].find([char::from(text.as_bytes()[0]), '\n']);
            return (&text[..end.map_or(text.len(), |end| end + 2)], true);
        }
        "#" | "%" => return (line(), false),
        "/" if text.starts_with("//") => return (line(), false),
        "/" => return (first, true),
        "(" => {
            parentheses.push(false);
            return (first, true);
        }
        ")" => return (first, parentheses.pop() != Some(true)),
        _ => {}
    }
    let name = name_at(text);
    let after = &text[name.len()..];
    if let Some(name) = call_at(text) {
        // In `c(0, 1)` the parentheses are the list's own brackets; in `array([0, 1])` they are not.
        let wraps = after.starts_with('(')
            && (is_number_type(name) || after[1..].trim_start().starts_with(['[', '(']));
        if wraps {
            parentheses.push(true);
        }
        return (&text[..name.len() + usize::from(wraps)], false);
    }
    if IDLE_ARGUMENTS.contains(&name) && after.trim_start().starts_with('=') {
        let end = text.find([')', '\n']).unwrap_or(text.len());
        let end = end + usize::from(text[..end].contains('(') && end < text.len());
        return (&text[..end], false);
    }
    (name, true)
}

pub(crate) fn push_spaces(text: &mut String, in_place_of: &str) {
    text.extend(
        in_place_of
            .chars()
            .map(|found| if found == '\n' { '\n' } else { ' ' }),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_brackets_and_values_are_left() {
        for (text, list) in [
            ("m = np.array([[0, 1]], dtype=np.int8)  # mine", "[[0,1]],"),
            ("Out[3]: tensor([[0, 1]])", "[[0,1]]"),
            ("int[][] m = new int[][]{{0, 1}}; // mine", "{{0,1}};"),
            ("m <- rbind(c(0, 1), c(1, 0))", "((0,1),(1,0))"),
            ("[np.int64(0), np.int64(1)]", "[0,1]"),
            ("let m = vec![vec!['#', ')']];", "[['#',')']];"),
            ("[[True, None]]", "[[True,None]]"),
        ] {
            let plain = without_program_text(text, list_opening(text).unwrap());
            assert_eq!(plain.len(), text.len());
            assert_eq!(plain.replace(' ', ""), list);
        }
        for title in ["(1) The first maze", "[easy]", "size = 3", "(easy, small)"] {
            assert_eq!(list_opening(title), None, "{title}");
        }
    }
}
