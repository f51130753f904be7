//! The keys and values after the `?` of an address.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Servers refuse long queries, so a longer one goes after a `#`, which is not sent to them.
const MAX_SENT_LENGTH: usize = 2000;
/// The most characters of a key that an error repeats.
const MAX_QUOTED: usize = 30;
/// Mail programs and social networks add these keys, and any that begins with a prefix below.
const TRACKERS: [&str; 9] = [
    "fbclid", "gclid", "dclid", "msclkid", "twclid", "yclid", "igshid", "ref", "authuser",
];
const TRACKER_PREFIXES: [&str; 3] = ["utm_", "mc_", "_"];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b'/')
    .remove(b',')
    .remove(b':')
    .remove(b'+');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pairs: Vec<Pair>,
    /// What was wrong with it, as sentences.
    problems: Vec<String>,
    /// What was guessed in reading it.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Pair {
    key: String,
    value: String,
    /// A change to a detail gets no entry of its own in the browser's history.
    is_detail: bool,
    is_taken: bool,
}

impl Query {
    /// Reads a whole address, or the part from its `?` or `#` on.
    pub fn parse(address: &str) -> Self {
        let (before, fragment) = match address.split_once('#') {
            Some((before, fragment)) => (before, Some(fragment)),
            None => (address, None),
        };
        let mut text = before.split_once('?').unwrap_or_default().1.to_owned();
        let mut query = Self::default();

        // A browser ends the query at the first wall of `?maze=S.#/..E`.
        let last_pair = text.rsplit('&').next().unwrap_or_default();
        match fragment {
            Some(rest) if last_pair.starts_with("maze=") => {
                text = format!("{text}#{rest}");
                query.complain(
                    "The address has a raw #, which was read as a wall. Write it as %23, since \
                     some programs cut an address there.",
                );
            }
            Some(rest) if rest.contains('=') => {
                text = format!("{text}&{}", rest.trim_start_matches('?'));
            }
            _ => {}
        }

        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            query.add(&decoded(key), decoded(value));
        }
        query
    }

    /// Adds a key that is a part of the subject, so that Back undoes a change to it.
    pub fn add(&mut self, key: &str, value: impl ToString) {
        self.push(key, value.to_string(), false);
    }

    /// Adds a key that says how the subject is shown.
    pub fn add_detail(&mut self, key: &str, value: impl ToString) {
        self.push(key, value.to_string(), true);
    }

    fn push(&mut self, key: &str, value: String, is_detail: bool) {
        self.pairs.push(Pair {
            key: key.into(),
            value,
            is_detail,
            is_taken: false,
        });
    }

    pub fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|pair| pair.key == key)
    }

    /// The last value of `key`, as `read` reads it. A bad one is remembered as a problem.
    pub fn take<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let mut last = None;
        for pair in self.pairs.iter_mut().filter(|pair| pair.key == key) {
            pair.is_taken = true;
            last = Some(&pair.value);
        }
        match read(last?) {
            Ok(value) => Some(value),
            Err(cause) => {
                self.complain(&format!("`{key}` in the address: {cause}"));
                None
            }
        }
    }

    pub fn complain(&mut self, problem: &str) {
        if !self.problems.iter().any(|known| known == problem) {
            self.problems.push(problem.into());
        }
    }

    /// All that was wrong, including the keys that nobody took.
    pub fn into_problems(mut self) -> Vec<String> {
        let is_ignored = |pair: &&Pair| !pair.is_taken && !is_tracker(&pair.key);
        let ignored: Vec<&Pair> = self.pairs.iter().filter(is_ignored).collect();
        if let Some(first) = ignored.first() {
            let key: String = first.key.chars().take(MAX_QUOTED).collect();
            let problem = match ignored.len() - 1 {
                0 => format!("`{key}` in the address means nothing here, and was ignored."),
                more => format!("`{key}` and {more} more in the address were ignored."),
            };
            self.problems.push(problem);
        }
        self.problems
    }

    /// Whether the two differ in details at most.
    pub fn has_subject_of(&self, other: &Self) -> bool {
        let is_subject = |pair: &&Pair| !pair.is_detail;
        let theirs = other.pairs.iter().filter(is_subject);
        self.pairs.iter().filter(is_subject).eq(theirs)
    }

    /// The bytes in its values.
    pub fn size(&self) -> usize {
        self.pairs.iter().map(|pair| pair.value.len()).sum()
    }
}

/// Writes it from its `?` or `#` on.
impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let written = |pair: &Pair| match pair.value.as_str() {
            "" => pair.key.clone(),
            value => format!("{}={}", pair.key, utf8_percent_encode(value, ESCAPED)),
        };
        let text = self.pairs.iter().map(written).collect::<Vec<_>>().join("&");
        let lead = if text.len() > MAX_SENT_LENGTH {
            "#?"
        } else {
            "?"
        };
        write!(formatter, "{lead}{text}")
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn is_tracker(key: &str) -> bool {
    let has_prefix = |prefix: &&str| key.starts_with(prefix);
    TRACKERS.contains(&key) || TRACKER_PREFIXES.iter().any(has_prefix)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn text(query: &mut Query, key: &str) -> Option<String> {
        query.take(key, |value| Ok(value.into()))
    }

    #[test]
    fn a_raw_hash_in_a_maze_is_a_wall_and_is_reported() {
        let mut query = Query::parse("http://school.example/page/?maze=S.#/..E&moves=8");
        assert_eq!(text(&mut query, "maze").unwrap(), "S.#/..E");
        assert_eq!(text(&mut query, "moves").unwrap(), "8");
        assert!(query.into_problems()[0].contains("%23"));
    }

    #[test]
    fn the_last_value_counts_and_only_trackers_and_anchors_are_ignored_in_silence() {
        let mut query = Query::parse("?seed=1&seed=2&utm_source=x&fbclid=y#top");
        assert_eq!(text(&mut query, "seed").unwrap(), "2");
        assert!(query.into_problems().is_empty());
        assert!(Query::parse("?sede=2").into_problems()[0].contains("`sede`"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_value_is_read_back(value in ".{0,20}", times in prop_oneof![Just(1), Just(400)]) {
            let mut query = Query::default();
            query.add("maze", value.repeat(times));
            query.add("at", 3);
            prop_assert_eq!(Query::parse(&query.to_string()), query);
        }
    }
}
