//! Matrix Market and DIMACS.

use breadth_graph::Form;

use crate::case::{check_read, check_refused, plain, read, weighted};

fn mtx(kind: &str, rest: &str) -> String {
    format!("%%MatrixMarket matrix coordinate {kind}\n% a comment\n{rest}")
}

#[test]
fn the_banner_gives_direction_and_weights() {
    check_read(
        &weighted(),
        &[
            (
                &mtx("real general", "3 3 2\n1 2 .5\n 3  1  2e0\n"),
                "1>2=0.5 3>1=2",
                "",
            ),
            (&mtx("INTEGER Symmetric", "3 3 1\n2 1 4\n"), "1~2=4", ""),
            (
                &mtx("pattern symmetric", "3 3 1\n2 1\n"),
                "1~2",
                "no weights",
            ),
            (
                &mtx("pattern general", "2 2 1\n2 1 7\n"),
                "2>1=7",
                "3 numbers",
            ),
            (
                &mtx("real general", "2 3 1\n1 3 1\n"),
                "1>3=1",
                "not square",
            ),
        ],
    );
    check_read(
        &plain(),
        &[
            (
                &mtx("complex hermitian", "2 2 1\n2 1 1.0 -1.0\n"),
                "1~2",
                "",
            ),
            (
                &mtx("real skew-symmetric", "2 2 1\n2.0 1.0 -3\n"),
                "1~2",
                "",
            ),
            (
                "%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1",
                "1~2",
                "",
            ),
        ],
    );
    let huge = read(
        mtx("pattern general", "2000000000 2000000000 0\n"),
        &plain(),
    );
    assert_eq!(
        (huge.form(), huge.graph().node_count()),
        (Form::MatrixMarket, 2_000_000_000)
    );
}

#[test]
fn a_matrix_is_checked() {
    check_refused(
        &weighted(),
        &[
            (&mtx("pattern general", "3 3 2\n1 2\n"), 5, "missing"),
            (&mtx("pattern general", "3 3 1\n1 2\n2 3\n"), 5, "extra"),
            (&mtx("pattern general", "2 3 1\n3 2\n"), 4, "out of range"),
            (&mtx("pattern general", "3 3 1\n0 2\n"), 4, "count from 1"),
            (&mtx("real general", "3 3 2\n1 2 1\n2 3\n"), 5, "fewer"),
            (&mtx("real general", "3 3 1\n1 2 -1\n"), 4, "negative"),
            (&mtx("complex general", "2 2 1\n2 1 1 1\n"), 1, "complex"),
            (
                &mtx("pattern general", "3 3\n"),
                3,
                "rows, columns and entries",
            ),
            (&mtx("pattern general", "3 3 9999999999\n"), 3, "limit"),
            (
                "%%MatrixMarket matrix array real general\n1 1\n1\n",
                1,
                "array",
            ),
        ],
    );
}

#[test]
fn dimacs_has_arcs_or_edges() {
    check_read(
        &weighted(),
        &[
            (
                "c a road\nc\np sp 3 2\nc arcs\na 1 2 7\na 2 3 1\nc end\n",
                "1>2=7 2>3=1",
                "",
            ),
            ("P SP 3 1\nA\t1\t2\t7", "1>2=7", ""),
            ("p max 2 1\nn 1 s\nn 2 t\na 1 2 4\n", "1>2=4", ""),
            ("p edge 3 2\ne 1 2\ne 3 2\n", "1~2 2~3", "no weights"),
            ("p tw 3 1\n1 2\n", "1~2", "no weights"),
        ],
    );
    let file = read("p sp 9 1\na 1 2 7\n", &plain());
    assert_eq!((file.form(), file.graph().node_count()), (Form::Dimacs, 9));
    assert!(file.has_weights() && !file.graph().is_weighted());
    check_refused(
        &plain(),
        &[
            ("p sp 3 2\na 1 2 7\n", 3, "missing"),
            ("p sp 3 1\na 1 2 7\nc\na 2 3 1\n", 4, "extra"),
            ("p sp 3 1\na 1 4 7\n", 2, "out of range"),
            ("p sp 3 2\na 1 2 7\nx 2 3 1\n", 3, "expected an edge"),
            ("a 1 2 7\np sp 3 1\n", 1, "above"),
            ("p sp 3\n", 1, "p sp NODES ARCS"),
            ("p cnf 2 1\n1 -2 0\n", 1, "formula"),
        ],
    );
}
