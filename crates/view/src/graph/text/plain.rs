//! The tab's own form of a graph: an edge or a lone node on each line.
//!
//! ```text
//! A - B: 2.5
//! B - "New York"
//! C
//! ```
//!
//! It is the edge list that `breadth graph` reads, but that has no way to name a lone node.

use breadth_draw::graph::sketch::{Sketch, TooBig};
use breadth_graph::Weight;
use breadth_text::TextError;

/// The signs between two names, and whether each is directed. No sign is the start of a later one.
const SIGNS: [(&str, bool); 7] = [
    ("->", true),
    ("→", true),
    (">", true),
    ("--", false),
    ("-", false),
    ("–", false),
    ("—", false),
];

/// Why a text is not read.
pub enum Failure {
    TooBig(TooBig),
    /// It began in this form, and then went wrong.
    Mistake(TextError),
    /// It went wrong before the first edge, so it may well be in another form.
    OtherForm(TextError),
}

pub fn write(sketch: &Sketch) -> String {
    let name = |node: usize| written_name(&sketch.nodes()[node].name);
    let sign = if sketch.is_directed { "->" } else { "-" };
    let mut lines = Vec::new();
    for edge in sketch.edges() {
        let [from, to] = edge.ends.map(name);
        lines.push(match edge.weight {
            Some(weight) => format!("{from} {sign} {to}: {weight}\n"),
            None => format!("{from} {sign} {to}\n"),
        });
    }
    for node in 0..sketch.nodes().len() {
        if !sketch.edges().iter().any(|edge| edge.ends.contains(&node)) {
            lines.push(name(node) + "\n");
        }
    }
    lines.concat()
}

fn written_name(name: &str) -> String {
    if !name.is_empty() && name.chars().all(needs_no_quotes) {
        return name.into();
    }
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn needs_no_quotes(character: char) -> bool {
    character.is_alphabetic() || character.is_ascii_digit() || character == '_'
}

/// Reads edges and nodes that are parted by any of `separators`. They get no positions.
pub fn read(text: &str, separators: &[char]) -> Result<Sketch, Failure> {
    let mut reader = Reader {
        text,
        rest: text,
        separators,
        sketch: Sketch::default(),
        is_directed: None,
    };
    while reader.skip_to_item() {
        reader.item()?;
    }
    reader.sketch.is_directed = reader.is_directed == Some(true);
    Ok(reader.sketch)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    separators: &'a [char],
    sketch: Sketch,
    /// The first edge decides.
    is_directed: Option<bool>,
}

impl Reader<'_> {
    /// Whether there is another.
    fn skip_to_item(&mut self) -> bool {
        let is_gap = |next: char| next.is_whitespace() || self.separators.contains(&next);
        self.rest = self.rest.trim_start_matches(is_gap);
        !self.rest.is_empty()
    }

    fn item(&mut self) -> Result<(), Failure> {
        let from = self.node()?;
        if self.is_at_end_of_item() {
            return Ok(());
        }
        self.sign()?;
        let to = self.node()?;
        let weight = self.weight()?;
        if !self.is_at_end_of_item() {
            return Err(self.failure(
                "an edge ends here. A weight is written A - B: 5, and a name with spaces or signs \
                 needs \"quotes\"",
            ));
        }
        let added = self.sketch.add_edge([from, to], weight);
        added.map_err(Failure::TooBig)
    }

    fn is_at_end_of_item(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with(self.separators)
    }

    /// Moves past `length` bytes and the spaces after them.
    fn advance(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start_matches([' ', '\t', '\r']);
    }

    fn node(&mut self) -> Result<usize, Failure> {
        let name = if self.rest.starts_with('"') {
            self.quoted_name()?
        } else {
            self.bare_name()?
        };
        self.sketch.add_node(&name).map_err(Failure::TooBig)
    }

    fn bare_name(&mut self) -> Result<String, Failure> {
        let length = self.rest.len() - self.rest.trim_start_matches(needs_no_quotes).len();
        if length == 0 {
            return Err(self.failure("expected the name of a node"));
        }
        let name = self.rest[..length].into();
        self.advance(length);
        Ok(name)
    }

    /// As in CSV, `""` is a quote inside the name.
    fn quoted_name(&mut self) -> Result<String, Failure> {
        let mut pieces = Vec::new();
        while let Some(inside) = self.rest.strip_prefix('"') {
            let Some((piece, after)) = inside.split_once('"') else {
                return Err(self.failure("this quote is never closed"));
            };
            pieces.push(piece);
            self.rest = after;
        }
        self.advance(0);
        Ok(pieces.join("\""))
    }

    fn sign(&mut self) -> Result<(), Failure> {
        let found = SIGNS.iter().find(|(sign, _)| self.rest.starts_with(sign));
        let Some(&(sign, is_directed)) = found else {
            return Err(self.failure(
                "expected an edge such as A - B or A -> B. A name with spaces or signs needs \
                 \"quotes\"",
            ));
        };
        if *self.is_directed.get_or_insert(is_directed) != is_directed {
            return Err(self.failure("either all edges have a direction, or none has"));
        }
        self.advance(sign.len());
        Ok(())
    }

    fn weight(&mut self) -> Result<Option<Weight>, Failure> {
        if !self.rest.starts_with(':') {
            return Ok(None);
        }
        self.advance(1);
        let length = self.rest.find(self.separators).unwrap_or(self.rest.len());
        let weight = self.rest[..length].trim().parse::<Weight>();
        let weight = weight.map_err(|error| self.failure(&error.to_string()))?;
        self.advance(length);
        Ok(Some(weight))
    }

    fn failure(&self, message: &str) -> Failure {
        let error = TextError::at(self.text, self.rest, message);
        match self.is_directed {
            Some(_) => Failure::Mistake(error),
            None => Failure::OtherForm(error),
        }
    }
}
