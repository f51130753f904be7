//! What the tests ask of a text.

use breadth_graph::{Direction, Graph, GraphFile, LoadError, ReadError, ReadOptions};

pub fn plain() -> ReadOptions {
    ReadOptions::new()
}

pub fn weighted() -> ReadOptions {
    ReadOptions::new().weighted(true)
}

/// The edges in sorted order: `a>b` if directed, `a~b` if not, and then `=3` for a weight.
pub fn edges_of(graph: &Graph) -> String {
    let is_directed = graph.direction() == Direction::Directed;
    let sign = if is_directed { '>' } else { '~' };
    let mut edges = Vec::new();
    for node in graph.nodes() {
        for (next, weight) in graph.edges_from(node) {
            let from = graph.name(node).to_string();
            let to = graph.name(next).to_string();
            let weight = if graph.is_weighted() {
                format!("={weight}")
            } else {
                String::new()
            };
            if is_directed || from <= to {
                edges.push(format!("{from}{sign}{to}{weight}"));
            }
        }
    }
    edges.sort();
    edges.join(" ")
}

#[track_caller]
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> GraphFile {
    let input = input.as_ref();
    match GraphFile::read(input, options) {
        Ok(file) => file,
        Err(error) => panic!("{error}, in {:.300}", String::from_utf8_lossy(input)),
    }
}

#[track_caller]
pub fn refusal(input: impl AsRef<[u8]>, options: &ReadOptions) -> ReadError {
    match GraphFile::read(input.as_ref(), options) {
        Err(LoadError::Invalid(error)) => error,
        other => panic!("not refused: {:?}", other.map(|file| file.notes().to_vec())),
    }
}

/// Each case is a text, its edges, and words of a note. Without words there must be no note.
#[track_caller]
pub fn check_read(options: &ReadOptions, cases: &[(&str, &str, &str)]) {
    check(cases, |&(text, edges, words)| {
        let file = GraphFile::read(text.as_bytes(), options).map_err(|error| error.to_string())?;
        let found = edges_of(file.graph());
        let notes = file.notes().join(" / ");
        let is_right =
            found == edges && notes.contains(words) && notes.is_empty() == words.is_empty();
        is_right.then_some(()).ok_or(format!("{found} [{notes}]"))
    });
}

/// Each case is a text, the line of its error, and words of the message.
#[track_caller]
pub fn check_refused(options: &ReadOptions, cases: &[(&str, usize, &str)]) {
    check(cases, |&(text, line, words)| {
        match GraphFile::read(text.as_bytes(), options) {
            Err(LoadError::Invalid(error)) => {
                let found = error.position().map_or(0, |(line, _)| line);
                let is_right = found == line && error.message().contains(words);
                is_right.then_some(()).ok_or(error.to_string())
            }
            Err(error) => Err(error.to_string()),
            Ok(file) => Err(format!("{} {:?}", edges_of(file.graph()), file.notes())),
        }
    });
}

/// Reports all the cases that fail, not only the first.
#[track_caller]
fn check<C: std::fmt::Debug>(cases: &[C], run: impl Fn(&C) -> Result<(), String>) {
    let failure = |case| {
        run(case)
            .err()
            .map(|found| format!("{case:?}\n    gave {found}"))
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
