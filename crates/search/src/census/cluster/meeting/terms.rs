//! What the processes must agree on, and how one introduces itself.

use hmac_sha256::Hash;

use crate::census::cluster::settings::Cluster;

/// It rises with any change to what is sent after the introductions, timely's own messages included.
const PROTOCOL: u32 = 1;
/// A longer description is compared by its hash.
const MAX_DESCRIPTION_BYTES: usize = 1000;

#[derive(Clone, PartialEq)]
pub struct Terms {
    version: String,
    space: String,
    depth: String,
    /// A hash of the list.
    hosts: String,
}

impl Terms {
    pub fn new(cluster: &Cluster, description: &str, max_depth: u32) -> Self {
        let space = match description.len() {
            ..=MAX_DESCRIPTION_BYTES => description.to_owned(),
            _ => hash_of(description),
        };
        let depth = match max_depth {
            u32::MAX => "to the end".into(),
            depth => format!("to depth {depth}"),
        };
        Self {
            version: format!("{} (protocol {PROTOCOL})", env!("CARGO_PKG_VERSION")),
            space,
            depth,
            hosts: hash_of(&cluster.hosts.join("\n")),
        }
    }

    /// How a peer with the terms `theirs` differs from this process, as the rest of a sentence.
    pub fn difference(&self, theirs: &Self) -> Option<String> {
        if theirs.version != self.version {
            let [theirs, ours] = [&theirs.version, &self.version];
            Some(format!("runs another version: {theirs}, not {ours}"))
        } else if theirs.space != self.space {
            let [theirs, ours] = [&theirs.space, &self.space];
            Some(format!("has another job: {theirs}, not {ours}"))
        } else if theirs.depth != self.depth {
            let [theirs, ours] = [&theirs.depth, &self.depth];
            Some(format!("has another job: it counts {theirs}, not {ours}"))
        } else if theirs.hosts != self.hosts {
            Some("has another list of hosts".into())
        } else {
            None
        }
    }
}

fn hash_of(text: &str) -> String {
    let bytes = Hash::hash(text.as_bytes());
    bytes.map(|byte| format!("{byte:02x}")).concat()
}

/// It is sent as six lines. Any later version has to keep the first three as they are, so that it
/// can be told from this one.
pub struct Introduction {
    pub from: usize,
    pub to: usize,
    pub terms: Terms,
}

impl Introduction {
    pub fn to_text(&self) -> String {
        let Self { from, to, terms } = self;
        let Terms {
            version,
            space,
            depth,
            hosts,
        } = terms;
        format!("{from}\n{to}\n{version}\n{space}\n{depth}\n{hosts}")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let mut next_line = || lines.next().unwrap_or("").replace(char::is_control, " ");
        Some(Self {
            from: next_line().parse().ok()?,
            to: next_line().parse().ok()?,
            terms: Terms {
                version: next_line(),
                space: next_line(),
                depth: next_line(),
                hosts: next_line(),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_named_whatever_else_it_sends() {
        let cluster = Cluster::new(["a:1", "b:1"], 0, "secret").unwrap();
        let ours = Terms::new(&cluster, "a space", 5);
        let theirs = Introduction::parse("1\n0\n9.0.0 (protocol 7)").unwrap();
        let difference = ours.difference(&theirs.terms).unwrap();
        assert!(difference.starts_with("runs another version: 9.0.0 (protocol 7), not 0."));
    }
}
