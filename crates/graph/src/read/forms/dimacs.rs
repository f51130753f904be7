//! The formats of the DIMACS challenges: `p sp n m` with arcs `a u v w`, and `p edge n m` with
//! edges `e u v`.

use breadth_text::{TextError, is_separator};

use super::counted::{self, Promise};
use crate::Direction;
use crate::read::body::{LineReader, Part, PlainLines};
use crate::read::contents::Contents;
use crate::read::input::{Sample, Source};
use crate::read::line::{Line, Separator};
use crate::read::table::{EdgeLines, Layout, Nodes, Rows, Top};
use crate::read::{Form, LoadError, ReadOptions};

/// The problems whose graphs are undirected. Those of PACE (`tw`, `ds`) have no letter before an
/// edge.
const UNDIRECTED: [&str; 8] = ["edge", "edges", "col", "clq", "tw", "td", "ds", "cep"];

/// Reads the lines below the problem line.
struct Arcs {
    /// The letter before each edge.
    tag: Option<u8>,
    edges: EdgeLines,
}

pub fn is_shown_by(sample: &Sample) -> bool {
    let mut lines = sample.lines().filter(|line| !is_comment(line)).take(20);
    lines.any(|line| is_problem(&line))
}

pub fn read(
    source: &mut Source,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let lines: Vec<Line> = sample.lines().filter(|line| !is_comment(line)).collect();
    let Some(index) = lines.iter().position(|line| letter(line) == Some(b'p')) else {
        let number = lines.first().map_or(1, |line| line.number);
        return Err(LoadError::invalid(TextError::on_line(
            number,
            "expected 'p sp NODES ARCS'",
        )));
    };
    let mut notes = counted::titles(lines[..index].iter().copied(), "the problem line, 'p …'")?;
    let problem = lines[index];
    let [_, kind, nodes, edges] = counted::words(problem.text)[..] else {
        return Err(LoadError::invalid(
            problem.error(problem.text, "expected 'p sp NODES ARCS'"),
        ));
    };
    let kind = kind.text.to_lowercase();
    if kind == "cnf" {
        return Err(LoadError::invalid(
            problem.error(problem.text, "this is a formula, not a graph"),
        ));
    }
    let node_count = counted::node_count(&nodes, &problem)?;
    let promise = Promise::of(&edges, &problem)?;

    let reader = Arcs::of(&lines[index + 1..], node_count, options.weighted);
    let has_weights = reader.edges.layout.has_weights;
    if options.weighted && has_weights && reader.edges.layout.usual_width > 3 {
        notes.push("took the first number after the two nodes for the weight".into());
    }
    let is_undirected =
        reader.tag == Some(b'e') || (reader.tag.is_none() && UNDIRECTED.contains(&kind.as_str()));
    let mut builder = promise.read(source, &reader)?.builder;
    builder.declare_numbers(1, node_count);
    Ok(Contents {
        builder,
        form: Form::Dimacs,
        direction: if is_undirected {
            Direction::Undirected
        } else {
            Direction::Directed
        },
        has_weights,
        ends: None,
        notes,
    })
}

impl Arcs {
    fn of(lines: &[Line], node_count: u32, is_weighted: bool) -> Self {
        let tag = lines
            .first()
            .and_then(letter)
            .map(|tag| if tag == b'e' { tag } else { b'a' });
        let lines: Vec<Line> = lines
            .iter()
            .filter_map(|&line| after_tag(line, tag))
            .collect();
        let top = Top::without_titles(&lines, Separator::of(&lines));
        let values = Rows(&top.rows).width().saturating_sub(2);
        let nodes = Nodes::Numbers {
            first: 1,
            last: [node_count; 2],
        };
        let mut edges = EdgeLines::new(Layout::with_values(&top, values), nodes, is_weighted);
        if let Some(plain) = &mut edges.plain {
            plain.tag = tag;
        }
        Self { tag, edges }
    }
}

impl LineReader for Arcs {
    fn read_line<'a>(&self, line: Line<'a>, part: &mut Part<'a>) -> Result<(), TextError> {
        let Some(edge) = after_tag(line, self.tag) else {
            let tag = char::from(self.tag.unwrap_or(b'a'));
            let message = format!("expected an edge, '{tag} FROM TO', or a comment, 'c …'");
            return Err(line.error(line.text, message));
        };
        self.edges.read_line(edge, part)
    }

    fn is_comment(&self, line: &Line) -> bool {
        is_comment(line)
    }

    fn plain_lines(&self) -> Option<&PlainLines> {
        self.edges.plain_lines()
    }
}

/// The letter that `line` begins with, if it stands alone.
fn letter(line: &Line) -> Option<u8> {
    match line.text.trim_start_matches(is_separator).as_bytes() {
        [first, rest @ ..] if first.is_ascii_alphabetic() => {
            let stands_alone = rest
                .first()
                .is_none_or(|&next| is_separator(char::from(next)));
            stands_alone.then(|| first.to_ascii_lowercase())
        }
        _ => None,
    }
}

/// `line` without its `tag`, if it has that.
fn after_tag(line: Line, tag: Option<u8>) -> Option<Line> {
    if tag.is_none() {
        return Some(line);
    }
    let after = line.text.trim_start_matches(is_separator).get(1..)?;
    let text = after
        .trim_start_matches('"')
        .trim_start_matches([' ', '\t', ',', ';']);
    (letter(&line) == tag).then_some(Line { text, ..line })
}

/// Lines with `n` or `v` describe a node, such as the source of a flow or its place on a map.
fn is_comment(line: &Line) -> bool {
    matches!(letter(line), Some(b'c' | b'n' | b'v')) || line.text.starts_with("c-")
}

/// Whether `line` is `p`, the problem's name and counts. `p q 3 4` is an edge with two values.
fn is_problem(line: &Line) -> bool {
    let words = counted::words(line.text);
    let Some(kind) = words.get(1).filter(|_| letter(line) == Some(b'p')) else {
        return false;
    };
    let kind = kind.text.to_lowercase();
    let is_known = UNDIRECTED
        .iter()
        .chain(&["sp", "max", "min", "asn", "mat", "cnf"])
        .any(|known| *known == kind);
    is_known && words.get(2).is_some_and(|count| count.is_number())
}
