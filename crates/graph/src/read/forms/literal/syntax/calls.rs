//! The values of calls such as `set([1])`, `defaultdict(list, {…})`, `List.of(1)` and `Edge(1, 2)`.
//!
//! Only calls that hold their arguments as they are have a value here. What `range` or `zip` would
//! give is not worked out.

use super::value::{Entry, Kind, Value};

/// Parts of the names of dictionary types.
const MAP_WORDS: [&str; 3] = ["dict", "map", "counter"];
/// Functions that copy the one collection that they are given.
const COPIES: &str = "set frozenset list tuple deque array asarray matrix tensor \
                      add_edges_from add_weighted_edges_from from_edges from_edgelist";
/// Functions that make a list of their arguments.
const LISTS: &str = "of aslist listof setof arrayof intarrayof vec! entry make_pair make_tuple";
/// How the names of the functions begin that hold one number or string: `np.int64(3)`.
const SCALARS: [&str; 8] = [
    "int", "uint", "float", "str", "decimal", "from", "node", "vertex",
];

/// What stands between two brackets.
#[derive(Default)]
pub struct Arguments<'a> {
    pub values: Vec<Value<'a>>,
    pub entries: Vec<Entry<'a>>,
}

/// The last part of a path without its generics, and the path before that, both in small letters.
fn split(name: &str) -> (String, String) {
    let name = name.to_ascii_lowercase();
    let plain = match (name.split_once('<'), name.rsplit_once('>')) {
        (Some((before, _)), Some((_, after))) => format!("{before}{after}"),
        _ => name,
    };
    let (owner, function) = plain.rsplit_once(['.', ':']).unwrap_or(("", &plain));
    (function.to_owned(), owner.to_owned())
}

fn is_among(function: &str, names: &str) -> bool {
    names.split(' ').any(|name| name == function)
}

fn makes_map(name: &str) -> bool {
    let (function, owner) = split(name);
    let has_word = |part: &str| MAP_WORDS.iter().any(|word| part.contains(word));
    (has_word(&function) || has_word(&owner)) && function != "entry"
}

pub fn makes_collection(name: &str) -> bool {
    let (function, _) = split(name);
    makes_map(name) || is_among(&function, COPIES) || is_among(&function, LISTS)
}

/// The value of the call `source` of `name`, if it is known.
pub fn value<'a>(name: &str, mut arguments: Arguments<'a>, source: &'a str) -> Option<Value<'a>> {
    let (function, _) = split(name);
    let is_type = name
        .split(['.', ':'])
        .any(|part| part.starts_with(char::is_uppercase));
    let has_round_brackets = source.ends_with(')');
    if makes_map(name) {
        if function == "defaultdict" {
            arguments
                .values
                .retain(|value| value.source.contains(['{', '[']));
        }
        let kind = Kind::Dictionary(entries(&function, arguments)?.into());
        return Some(Value { source, kind });
    }

    let is_copy = is_among(&function, COPIES);
    let is_list = is_among(&function, LISTS) || (!has_round_brackets && (is_type || is_copy));
    let Arguments {
        mut values,
        entries,
    } = arguments;
    let kind = match &values[..] {
        [] if is_type && !entries.is_empty() => Kind::Dictionary(entries.into()),
        _ if is_list && entries.is_empty() => Kind::List(values.into()),
        // Named arguments, such as `dtype`, change no value.
        [only] if !only.is_scalar() && (is_copy || is_type) => return values.pop(),
        // Python's `set('A')` is a set of letters.
        [only] if is_copy && only.inside().chars().count() == 1 => Kind::List(values.into()),
        [_] if SCALARS.iter().any(|start| function.starts_with(start)) => return values.pop(),
        [] if is_copy || is_type => Kind::List(Box::default()),
        [_, _, ..] if is_type && entries.is_empty() => Kind::List(values.into()),
        _ => return None,
    };
    Some(Value { source, kind })
}

/// The entries that the `arguments` of a dictionary's constructor give it.
fn entries<'a>(function: &str, arguments: Arguments<'a>) -> Option<Vec<Entry<'a>>> {
    let Arguments {
        mut values,
        entries,
    } = arguments;
    if values.is_empty() {
        return Some(entries);
    }
    if !entries.is_empty() {
        return None;
    }
    // Java's `Map.of` takes keys and values in turn.
    if function == "of" {
        let mut values = values.into_iter();
        let mut entries = Vec::new();
        while let Some(key) = values.next() {
            entries.push((key, values.next()?));
        }
        return Some(entries);
    }
    if values.len() == 1 && function != "ofentries" {
        match values.pop()?.kind {
            Kind::Dictionary(entries) => return Some(entries.into()),
            Kind::List(pairs) => values = pairs.into(),
            _ => return None,
        }
    }
    values.into_iter().map(into_entry).collect()
}

fn into_entry(pair: Value<'_>) -> Option<Entry<'_>> {
    let Kind::List(items) = pair.kind else {
        return None;
    };
    let [key, value] = <[Value; 2]>::try_from(items.into_vec()).ok()?;
    Some((key, value))
}
