//! Lists as programs write them: `maze = np.array([[0, 1], [0, 0]], dtype=int8)  # a comment`.

use std::borrow::Cow;

use super::reshape::folded;
use crate::error::offset_in;

/// A line is judged by so many bytes at its start.
const SAMPLE: usize = 400;
/// Calls that only hold a list. Others, such as R's `cbind`, may rearrange it, and are left for the
/// reader to refuse.
const LIST_CONSTRUCTORS: [&str; 9] = [
    "array", "asarray", "matrix", "tensor", "list", "tuple", "c", "rbind", "vec!",
];
/// Arguments of those calls that change no value.
const IGNORED_ARGUMENTS: [&str; 3] = ["dtype", "device", "shape"];
/// Words that stand for a value, and so do not make their line a title.
const VALUE_WORDS: [&str; 7] = ["true", "false", "none", "null", "nil", "nan", "na"];
/// No reader takes more brackets within each other than a few.
const MAX_DEPTH: usize = 16;

/// The rest of `line` from where a list begins, which may be after a prompt or after `name =`.
pub fn list_opening(line: &str) -> Option<&str> {
    let line = &line[..line.floor_char_boundary(SAMPLE)];
    let after_prompt = match line.split_once("]:") {
        Some((prompt, value)) if prompt.starts_with("Out[") => Some(value),
        _ => None,
    };
    let after = |sign: &str| line.split_once(sign).map(|(_, value)| value);
    let candidates = [Some(line), after_prompt, after("="), after("<-")];
    let mut values = candidates.into_iter().flatten().map(without_java_type);
    values.find(|value| opens_list(value))
}

/// `value` without the `new int[][]` that it may begin with.
fn without_java_type(value: &str) -> &str {
    let value = value.trim_start();
    match value.find('{') {
        Some(brace) if value.starts_with("new ") => &value[brace..],
        _ => value,
    }
}

/// Whether `value` begins as a list does, and not as a title in brackets.
fn opens_list(value: &str) -> bool {
    let is_call = call_at(value).is_some();
    if !is_call && !value.starts_with(['[', '{', '(']) {
        return false;
    }

    // `[easy]` is a title, but `[None, 1]` and `[np.int64(0)]` are lists.
    let inside = value.trim_start_matches(['[', '{', '(', ' ']);
    let first_two = inside.chars().take(2);
    let begins_with_word = first_two.filter(|first| first.is_alphabetic()).count() == 2;
    let word = name_at(inside).to_ascii_lowercase();
    let is_value = call_at(inside).is_some() || VALUE_WORDS.contains(&word.as_str());
    if begins_with_word && !is_value {
        return false;
    }

    // `(1) The first maze` is a title, so parentheses must hold several values.
    if value.starts_with('(') && !inside.is_empty() {
        let row = inside.split(')').next().unwrap_or_default();
        return row.contains([',', ' ']);
    }
    true
}

/// The name that `text` begins with, dots included.
fn name_at(text: &str) -> &str {
    let end = text.find(|found: char| !found.is_ascii_alphanumeric() && !"._!".contains(found));
    &text[..end.unwrap_or(text.len())]
}

/// The name of the call that `text` begins with, if it only holds a list or, as `np.int64(0)` does,
/// one number.
fn call_at(text: &str) -> Option<&str> {
    let name = name_at(text);
    let function = name.rsplit('.').next()?;
    let is_known = LIST_CONSTRUCTORS.contains(&function) || is_number_type(name);
    let is_call = text[name.len()..].starts_with(['(', '[']);
    (is_call && is_known).then_some(name)
}

fn is_number_type(name: &str) -> bool {
    ["np.int", "np.uint", "np.float"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}

/// `text` with only brackets and values left, from the line on which `opening` stands. All else
/// turns into spaces, so that lines and columns keep their numbers. A flat list that its program
/// folds into rows is written out as those.
pub fn without_program_text<'a>(text: &'a str, opening: &str) -> Cow<'a, str> {
    let start = offset_in(text, opening);
    if let Some(rows) = folded(text, opening) {
        return Cow::Owned(without_program_text(&rows, &rows[start..]).into_owned());
    }
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let mut plain = String::with_capacity(text.len());
    plain.push_str(&text[..line_start]);
    push_spaces(&mut plain, &text[line_start..start]);

    let may_begin_token =
        |character: char| character.is_ascii_alphabetic() || "\"'#%/()".contains(character);
    let mut open_parentheses = Vec::new();
    let mut rest = &text[start..];
    while let Some(next) = rest.find(may_begin_token) {
        plain.push_str(&rest[..next]);
        rest = &rest[next..];
        let (token, role) = token_at(rest, &mut open_parentheses);
        if open_parentheses.len() > MAX_DEPTH {
            break;
        }
        match role {
            Role::List => plain.push_str(token),
            Role::Program => push_spaces(&mut plain, token),
        }
        rest = &rest[token.len()..];
    }
    plain.push_str(rest);
    if plain == text {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(plain)
    }
}

/// What a token belongs to.
#[derive(Clone, Copy)]
enum Role {
    /// The list: it is kept.
    List,
    /// The program around it: it turns into spaces.
    Program,
}

/// The string, comment, parenthesis, call or word that `text` begins with, and its role. A closing
/// parenthesis has the role of the one that it closes, which `open_parentheses` remembers.
fn token_at<'a>(text: &'a str, open_parentheses: &mut Vec<Role>) -> (&'a str, Role) {
    let rest_of_line = || text.split('\n').next().unwrap_or(text);
    let first = &text[..1];
    match first {
        "\"" | "'" => (string_at(text), Role::List),
        "#" | "%" => (rest_of_line(), Role::Program),
        "/" if text.starts_with("//") => (rest_of_line(), Role::Program),
        "/" => (first, Role::List),
        "(" => {
            open_parentheses.push(Role::List);
            (first, Role::List)
        }
        ")" => (first, open_parentheses.pop().unwrap_or(Role::List)),
        _ => word_at(text, open_parentheses),
    }
}

/// The quoted string that `text` begins with. One that is not closed ends with its line.
fn string_at(text: &str) -> &str {
    let quote = char::from(text.as_bytes()[0]);
    match text[1..].find([quote, '\n']) {
        // With the character on each side.
        Some(len) => &text[..len + 2],
        None => text,
    }
}

/// The call, the argument or the plain word that `text` begins with, and its role.
fn word_at<'a>(text: &'a str, open_parentheses: &mut Vec<Role>) -> (&'a str, Role) {
    let name = name_at(text);
    let after = &text[name.len()..];
    if call_at(text).is_some() {
        // In `c(0, 1)` the parentheses are the list's own brackets; in `array([0, 1])` they are
        // not.
        if let Some(arguments) = after.strip_prefix('(')
            && (is_number_type(name) || arguments.trim_start().starts_with(['[', '(']))
        {
            open_parentheses.push(Role::Program);
            return (&text[..name.len() + 1], Role::Program);
        }
        return (name, Role::Program);
    }
    if IGNORED_ARGUMENTS.contains(&name) && after.trim_start().starts_with('=') {
        let mut end = text.find([')', '\n']).unwrap_or(text.len());
        // In `shape=(2, 3)` that parenthesis is the argument's own.
        if text[..end].contains('(') && end < text.len() {
            end += 1;
        }
        return (&text[..end], Role::Program);
    }
    (name, Role::List)
}

/// Appends a space for each character of `in_place_of`, but keeps its line feeds.
pub(super) fn push_spaces(text: &mut String, in_place_of: &str) {
    for character in in_place_of.chars() {
        text.push(if character == '\n' { '\n' } else { ' ' });
    }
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
