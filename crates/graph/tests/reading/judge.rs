//! `n m` and m edges, and the edge lists that look like that.

use breadth_graph::{Form, GraphFile};

use crate::case::{check_read, check_refused, plain, read, refusal, weighted};

fn ends(file: &GraphFile) -> [String; 2] {
    let (start, goal) = file.ends().unwrap();
    [start, goal].map(|node| file.graph().name(node).to_string())
}

#[test]
fn the_counts_give_the_nodes_and_the_ends() {
    for (text, count, expected) in [
        ("5 2\n1 2\n2 3\n", 5, ["1", "5"]),
        ("5\n2\n0 1\n1 2\n", 5, ["0", "4"]),
        ("3 0\n", 3, ["1", "3"]),
        ("2000000000 1\n1 2\n", 2_000_000_000, ["1", "2000000000"]),
        ("4 2\n1 2 7\n2 3 1\n3 2\n", 4, ["3", "2"]),
        ("4 2 1\n1 2 7\n2 3 1\n3 2\n", 4, ["3", "2"]),
        ("4 2\n1 2\n2 3\n2\n", 4, ["2", "4"]),
        ("4\n1 2\n1 3\n3 4\n", 4, ["1", "4"]),
    ] {
        let file = read(text, &plain());
        assert_eq!(file.form(), Form::Judge, "{text}");
        assert_eq!(file.graph().node_count(), count, "{text}");
        assert_eq!(ends(&file), expected, "{text}");
    }
}

#[test]
fn a_first_line_that_could_be_an_edge_gets_a_note() {
    let counts = "for 'n m'";
    check_read(
        &plain(),
        &[
            ("3 2\n1 2\n2 3\n", "1~2 2~3", counts),
            ("3,2\n1,2\n2,3\n", "1~2 2~3", counts),
            ("3 2\n1,2\n2,3\n", "1~2 2~3", counts),
            ("3.0 2.0\n1.0 2.0\n02 3.000e+00\n", "1~2 2~3", counts),
            ("Sample input\n3 2\n1 2\n2 3\n", "1~2 2~3", counts),
            ("1\n3 2\n1 2\n2 3\n", "1~2 2~3", "test cases"),
            ("n = 3, m = 2\n1 2\n2 3\n", "1~2 2~3", "title"),
            ("n m\n3 2\n1 2\n2 3\n", "1~2 2~3", counts),
            ("3 2\nA B\nB C\n", "A~B B~C", counts),
            ("3 2\n1 2\n2 3\n0 0\n", "1~2 2~3", "end of the input"),
            ("3\n2\n1 2\n2 3\n", "1~2 2~3", ""),
            ("3 2\n1 2 9\n2 3 9\n", "1~2 2~3", ""),
            ("3 2 1\n1 2\n2 3\n", "1~2 2~3", "ignored '1' after"),
            ("3 2 1 3\n1 2\n2 3\n", "1~2 2~3", "'1 3' after 'n m'"),
            ("3 3 2\n1 2\n2 3\n", "1~2 2~3", ""),
            ("2\nA B\nB C\n", "A~B B~C", "number of edges"),
            ("3 1\n1 2\n2 3\n", "1~2 1~3 2~3", "--form judge"),
            ("4 3\n3 2\n2 1\n", "1~2 2~3 3~4", "--form judge"),
            ("1 2\n2 3\n3 1\n", "1~2 1~3 2~3", ""),
            ("0 1\n1 2\n", "0~1 1~2", ""),
            ("1 2\n", "1~2", ""),
            ("1 2\na b\nb c\n", "1~2 a~b b~c", ""),
        ],
    );
    check_read(
        &plain().form(Form::Judge),
        &[("3 2\n1 2\n2 3\n", "1~2 2~3", "")],
    );
    check_read(
        &plain().form(Form::Edges),
        &[("4 2\n1 2\n2 3\n", "1~2 2~3 2~4", "")],
    );
    check_read(
        &weighted(),
        &[("3 3\n1 2 5\n2 3 1\n1 3 2\n", "1~2=5 1~3=2 2~3=1", "")],
    );
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    let cases = [
        ("4 3\n1 2\n2 3\n", 4, "missing"),
        ("4 5\n1 2\n2 3\n3 4\n4 1\n", 6, "missing"),
        ("3 2\n1 2\n2 3\n\n3 1\n", 5, "extra"),
        ("4 3\n1 2\n2 9\n3 4\n", 3, "node 9 is out of range"),
        ("4 3\n0 1\n1 2\n2 4\n", 4, "line 2 has a node 0"),
        ("4 3\n1 2\n2 x\n3 4\n", 3, "'x'"),
        ("4 3\n1 2\n2\n3 4\n", 3, "two nodes"),
        ("3 2\n1 2\n2 3\n1 3\n", 4, "extra"),
        ("4\n3\n1 2\n", 4, "missing"),
        ("3 1\n1 2 5\n2 3 5\n", 3, "extra"),
        ("3 2\n1 2 5\n2 4 5\n", 3, "out of range"),
        ("1000000000 2000000000\n1 2\n", 3, "missing"),
        ("99999999999 99999999999\n1 2\n", 1, "limit"),
    ];
    check_refused(&plain(), &cases);
    check_refused(&plain().form(Form::Judge), &cases);
    check_refused(
        &plain().form(Form::Judge),
        &[
            ("3 1\n1 2\n2 3\n", 3, "extra"),
            ("1 2\n2 3\n3 1\n", 2, "out of range"),
            ("a b\nb c\n", 1, "'n m'"),
        ],
    );
}

#[test]
fn queries_below_the_edges_are_no_edges() {
    let skipped = "breadth graph queries";
    check_read(
        &plain(),
        &[
            ("4 2 3\n1 2 5\n1 3 9\n1 2\n2 1\n1 4\n", "1~2 1~3", skipped),
            ("6 3 2\n1 2\n2 3\n3 4\n1 4\n2 4\n", "1~2 2~3 3~4", skipped),
            ("4 3\n1 2\n2 3\n3 4\n2\n1 4\n2 4\n", "1~2 2~3 3~4", skipped),
            ("3 1\n1 2 7\n3\n1 3\n2 3\n1 2\n", "1~2", skipped),
            ("3\n2\n1 2\n2 3\n1\n1 3\n", "1~2 2~3", "1 query "),
            ("3 2 2\nA B\nB C\nA C\nC A\n", "A~B B~C", skipped),
            // These may as well be edges with weights.
            ("4 1 1\n1 2 5\n2 3 5\n", "1~2 1~4 2~3", "--form judge"),
            ("6 2 7\n1 2\n2 3\n3 4\n", "1~2 2~3 2~6 3~4", "--form judge"),
            ("1 2 1\n2 3 1\n3 4 1\n4 5 1\n", "1~2 2~3 3~4 4~5", ""),
        ],
    );
    check_read(
        &plain().form(Form::Judge),
        &[("4 1 1\n1 2 5\n2 3 5\n", "1~2", skipped)],
    );
    check_refused(
        &plain(),
        &[
            ("4 3\n1 2\n2 3\n3 4\n3\n1 4\n2 4\n", 5, skipped),
            ("4 2\n1 2 5\n2 3 5\n1 4\n2 4\n3 4\n", 4, skipped),
        ],
    );
}

#[test]
fn several_test_cases_are_not_merged_in_silence() {
    let advice = "another test case";
    check_refused(
        &plain(),
        &[
            ("3 2\n1 2\n2 3\n4 2\n1 2\n3 4\n0 0\n", 4, advice),
            ("3 2\n1 2\n2 3\n4 2\n1 2\n3 4\n", 4, advice),
            ("2 1\n1 2 5\n3 1\n1 3 5\n", 3, advice),
            ("3\n3 2\n1 2\n2 3\n2 1\n1 2\n3 1\n1 3\n", 5, advice),
        ],
    );
    check_read(
        &plain(),
        &[
            ("2 1\n1 2\n4 1\n3 4\n", "1~2 1~2 1~4 3~4", "--form judge"),
            ("1 0\n2 0\n3 0\n", "0~1 0~2 0~3", ""),
            ("5 1\n4 1\n3 1\n2 1\n", "1~2 1~3 1~4 1~5", "--form judge"),
        ],
    );
}

#[test]
fn comments_may_show_that_the_first_line_is_an_edge() {
    for (comments, edges, note) in [
        ("# Nodes: 3 Edges: 3", "1~2 2~3 2~3", ""),
        ("# FromNodeId\tToNodeId", "1~2 2~3 2~3", ""),
        ("# Directed graph\n# u v", "1~2 2~3 2~3", "--directed"),
        ("% sym unweighted\n% 3 3 3", "1~2 2~3 2~3", ""),
        ("# Nodes: 3 Edges: 2", "1~2 2~3", "for 'n m'"),
        ("# nodes edges", "1~2 2~3", "for 'n m'"),
        ("# n m, then from to", "1~2 2~3", "for 'n m'"),
    ] {
        let text = format!("{comments}\n3\t2\n1\t2\n2\t3\n");
        check_read(&plain(), &[(&text, edges, note)]);
    }
    let long = read(long_file("# Edges: 20001\n1000 19999", 20_000), &plain());
    assert_eq!(long.graph().edge_count(), 20_001);
}

#[test]
fn queries_may_lie_beyond_the_sample() {
    let queries = "1 1000\n".repeat(30_000);
    for (text, edges) in [
        (long_file("1000 20000 30000", 20_000) + &queries, 20_000),
        (long_file("1000 50 30000", 50) + &queries, 50),
        (
            long_file("1000 20000", 20_000) + "30000\n" + &queries,
            20_000,
        ),
    ] {
        assert_eq!(read(text, &plain()).graph().edge_count(), edges);
    }
    for (first_line, line) in [("1000 50 29999", 30_051), ("1000 50 30001", 30_052)] {
        let error = refusal(long_file(first_line, 50) + &queries, &plain());
        assert_eq!(error.position().unwrap().0, line);
    }
}

/// Edges among the nodes 1 to 1,000, more than a sample holds.
fn long_file(first_line: &str, edges: usize) -> String {
    let lines = (0..edges).map(|index| format!("{} {}\n", index % 997 + 1, index % 991 + 1));
    format!("{first_line}\n{}", lines.collect::<String>())
}

#[test]
fn a_long_file_is_judged_by_its_end() {
    let exact = read(long_file("1000 20000", 20_000), &plain());
    assert_eq!(
        (exact.form(), exact.graph().edge_count()),
        (Form::Judge, 20_000)
    );
    assert_eq!(ends(&exact), ["1", "1000"]);
    let from_zero = read(long_file("1000 20001", 20_000) + "0 5\n", &plain());
    assert_eq!(ends(&from_zero), ["0", "999"]);

    for (text, line) in [
        (long_file("1000 20001", 20_000), 20_002),
        (long_file("1000 90000", 20_000), 20_002),
        (long_file("1000 19999", 20_000), 20_001),
        (long_file("1000 20001", 20_000) + "5 1001\n", 20_002),
    ] {
        assert_eq!(refusal(text, &plain()).position().unwrap().0, line);
    }

    let list = read(long_file("1000 12000", 30_000), &plain());
    assert_eq!(
        (list.form(), list.graph().edge_count()),
        (Form::Edges, 30_001)
    );
    assert!(list.notes()[0].contains("--form judge"));
}
