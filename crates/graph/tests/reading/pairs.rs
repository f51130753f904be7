//! Pairs of nodes.

use std::io::{self, Read};

use breadth_graph::{Direction, Graph, Pairs};

fn graph() -> Graph {
    let edges = [("New York", "Zürich"), ("Oslo", "Los Angeles"), ("1", "2")];
    Graph::from_edges(edges, Direction::Undirected).unwrap()
}

/// Each pair as `line start>goal` or as its error, and the notes.
fn pairs_in(input: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let graph = graph();
    let mut pairs = Pairs::new(&graph, input.as_ref());
    let lines = pairs
        .by_ref()
        .map(Result::unwrap)
        .map(|pair| match pair.ends {
            Ok((start, goal)) => {
                format!("{} {}>{}", pair.line, graph.name(start), graph.name(goal))
            }
            Err(error) => error.to_string(),
        });
    (lines.collect(), pairs.take_notes())
}

#[test]
fn names_are_split_as_the_graph_needs() {
    for input in [
        "New York,Zürich".as_bytes(),
        "\u{feff}New York\tZürich\r\n".as_bytes(),
        "\"New York\" Zürich # why\n".as_bytes(),
        "New York Zürich\n".as_bytes(),
        "New York -> Zürich\n".as_bytes(),
        "Zürich <- New York\n".as_bytes(),
        "New York-Zürich\n".as_bytes(),
        "New York,Zu\u{308}rich\n".as_bytes(),
        b"New York;Z\xfcrich;;\n",
    ] {
        assert_eq!(pairs_in(input), (vec!["1 New York>Zürich".into()], vec![]));
    }
    assert_eq!(pairs_in("# c\n\n1.0 ２\n").0, ["3 1>2"]);
}

#[test]
fn a_count_a_header_or_a_title_is_skipped_with_a_note() {
    for input in [
        "1\n1 2",
        "from,to\n1,2",
        "u v\n1 2",
        "My test queries\n1 2",
        "to,from\n2,1",
        "to from\n2 1",
        "\"\",\"a\",\"b\"\n\"7\",1,2",
        "id,goal,start\n7,2,1",
    ] {
        let (pairs, notes) = pairs_in(input);
        assert_eq!(pairs, ["2 1>2"], "{input}");
        assert!(notes[0].starts_with("skipped line 1"), "{input}");
    }
}

#[test]
fn a_tuple_is_found_with_or_without_spaces() {
    let graph = Graph::from_edges([("(0, 0)", "(0,1)")], Direction::Directed).unwrap();
    let ends = (graph.node("(0, 0)").unwrap(), graph.node("(0,1)").unwrap());
    for input in ["(0,0) (0,1)", "(0, 0) (0, 1)", "(0,0),(0, 1)"] {
        let pair = Pairs::new(&graph, input.as_bytes()).next();
        assert_eq!(pair.unwrap().unwrap().ends, Ok(ends), "{input}");
    }
}

#[test]
fn a_bad_line_is_an_error_of_its_own() {
    let (pairs, notes) = pairs_in("Olso,Zurich\nOslo\n1 2 1\n1 02\nfrom,to\n2 1\n");
    assert!(pairs[0].starts_with("line 1, column 1") && pairs[0].contains("Oslo"));
    assert!(pairs[1].contains("expected two nodes"));
    assert!(pairs[2].contains("only two nodes"));
    assert!(pairs[3].starts_with("line 4, column 3"));
    assert!(pairs[4].starts_with("line 5"));
    assert_eq!(pairs[5], "6 2>1");
    assert!(notes.is_empty());
    assert!(pairs_in("1 -2").0[0].contains("no node '-2'"));
}

#[test]
fn a_pair_comes_without_waiting_for_more() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("waited for more input")
        }
    }
    let graph = graph();
    let mut pairs = Pairs::new(&graph, b"1 2\r\n2 1\r\n# soon\r\n1 ".chain(Silent));
    assert_eq!(pairs.next().unwrap().unwrap().line, 1);
    assert_eq!(pairs.next().unwrap().unwrap().line, 2);
}

#[test]
fn binary_data_ends_the_pairs() {
    let graph = graph();
    let mut pairs = Pairs::new(&graph, io::repeat(0));
    assert_eq!(
        pairs.next().unwrap().unwrap_err().kind(),
        io::ErrorKind::InvalidData
    );
    assert!(pairs.next().is_none());
}
