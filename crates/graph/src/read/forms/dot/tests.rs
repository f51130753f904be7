use super::*;
use crate::read::forms::document::testing::{assert_like, describe};
use crate::{Cancel, Direction, Limits, Stop};

#[track_caller]
fn check(options: &ReadOptions, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert!(is_at_start_of(text), "{text}");
        assert_like(text, &describe(read(text, options)), expected);
    }
}

#[test]
fn statements_give_the_edges_that_graphviz_draws() {
    let cases = [
        ("graph{a--b--c;d}", "a-b b-c d"),
        ("STRICT DiGraph G\n{\na->b\na->b\nb->a }", "a>b b>a"),
        ("strict graph { a--b; b--a; a--a }", "a-a a-b"),
        ("graph { a--b; a--b }", "a-b a-b"),
        ("digraph { {a b a} -> {c; d} }", "a>c a>d b>c b>d"),
        ("digraph { a, b -> c; }", "a>c b>c"),
        ("digraph { a -> subgraph { b -> {c} } }", "a>b a>c b>c"),
        (
            "digraph { subgraph s {a} b subgraph s {c} -> d }",
            "a>d c>d b",
        ),
        (
            "digraph { subgraph s {a} { subgraph s {b} -> c } }",
            "b>c a",
        ),
        ("digraph { a:p:ne -> b:\"x y\" }", "a>b"),
        (
            "digraph { rankdir=LR; node [shape=box]; graph [a=b][c=d;] x }",
            "x",
        ),
        (
            "digraph { 0 [label=\"app\"] 1 [label=lib] 0 -> 1 }",
            "0>1 | …not their labels: 'app' is node 0",
        ),
        ("digraph { 0 [label=0] 0 -> 1 [label=x] }", "0>1"),
        ("digraph { -1.5->007->7 }", "-1.5>007 007>7"),
        (
            "digraph { a -> b, c -> d }",
            "a>b a>c b>d c>d | as in Graphviz…",
        ),
        ("digraph {}", ""),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn names_are_read_in_every_spelling() {
    let cases = [
        (
            r#"graph { "New York" -- Zürich -- "node" }"#,
            "New York-Zürich Zürich-node",
        ),
        (
            r#"graph { "a\"b" -- "c\\" -- "d\n" }"#,
            r#"a"b-c\\ c\\-d\n"#,
        ),
        (
            "graph { \"a\\\nb\" -- \"c\" + \"d\"; <ab> -- <<i>e</i>> }",
            "ab-<i>e</i> ab-cd",
        ),
        ("graph { “a b” -- \"c “d”\" }", "a b-c “d”"),
        (
            "digraph｛北京->上海；上海->南京［a＝b］｝",
            "上海>南京 北京>上海",
        ),
        ("graph { a — b }", "a-b | took '—' for an edge"),
        (
            "digraph { 2nd -> main.rs }",
            "2nd>main.rs | took 2nd for one name…",
        ),
        (
            "graph { \"a//b\" -- \"#c\" /* -- d */ // -- e\n# -- f\n }",
            "a//b-#c",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn text_around_the_graph_is_skipped() {
    let cases = [
        (
            "/* graph {\nx } */\n// mine\ngraph { a -- b };\n// end",
            "a-b",
        ),
        ("```dot\ngraph { a -- b }\n```\n", "a-b"),
        (
            "Graph\n\ngraph { a -- b }",
            "a-b | skipped line 1 as a title: Graph",
        ),
        ("Roads: graph { a -- b }", "a-b"),
        ("digraph my-first graph {\na -> b }", "a>b"),
        (
            "graph { a -- b }\nIt's done",
            "a-b | ignored … line 2: It's done",
        ),
        (
            "graph { a -- b }\ngraph { c }",
            "a-b | read only the first…line 2",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn attributes_of_the_graph_are_not_gml() {
    let text = "digraph {\ngraph [rankdir=LR]\na -> b\n}";
    let file = crate::GraphFile::read(text.as_bytes(), &ReadOptions::new()).unwrap();
    assert_eq!(file.form(), Form::Dot);
}

#[test]
fn weights_come_from_one_attribute() {
    let cases = [
        ("graph { a--b [weight=2.5, label=9] }", "a-b=2.5"),
        (
            "graph { a--b--c [label=\" 3\"] }",
            "a-b=3 b-c=3 | took … 'label'",
        ),
        (
            "graph { a--b [label=x len=1e-1] }",
            "a-b=0.1 | took … 'len'",
        ),
        (
            "graph { a--b; edge [weight=2] { c--d edge [weight=3] e--f } g--h }",
            "a-b=1 c-d=2 e-f=3 g-h=2 | took 1 …: 1 of 4",
        ),
        (
            "graph { subgraph s { edge [weight=2] } subgraph s { a--b } }",
            "a-b=2",
        ),
        (
            "strict graph { edge [weight=9] a--b [weight=1] b--a [weight=2] a--b }",
            "a-b=2 | …strict…",
        ),
        ("graph { node [weight=5] a--b [label=x] }", "a-b"),
        (
            "graph { a--b [weight=-1] }",
            "line 1, column 22: …negative…",
        ),
        (
            "graph { a--b [label=1]\nb--c [label=far] }",
            "line 2, column 13: …'far'",
        ),
        (
            "graph { a--b [weight=\"1\"+\"2\"] }",
            "line 1, column 22: …",
        ),
        (
            "graph { a--b [weight=2,5] }",
            "line 1, column 24: expected an attribute…",
        ),
    ];
    check(&ReadOptions::new().weighted(true), &cases);

    let unasked = read("graph { a--b [weight=-1] }", &ReadOptions::new());
    assert!(unasked.as_ref().is_ok_and(|contents| contents.has_weights));
    assert_eq!(describe(unasked), "a-b");
}

#[test]
fn edges_go_the_way_of_their_arrowheads() {
    let cases = [
        ("digraph { a->b [dir=back] }", "b>a | …dir=back…"),
        (
            "digraph { edge [dir=none] a->b; c->d [dir=forward] }",
            "a>b b>a c>d | …",
        ),
        ("graph { a--b [dir=back] }", "a-b | ignored dir…"),
    ];
    check(&ReadOptions::new(), &cases);
    let undirected = ReadOptions::new().direction(Direction::Undirected);
    check(&undirected, &[("digraph { a->b [dir=both] }", "a>b")]);
}

#[test]
fn errors_have_their_place() {
    let cases = [
        ("graph {\n a -> b }", "line 2, column 4: a graph has '--'…"),
        ("digraph {\n a -> b\n", "line 2, column 8: expected '}'…"),
        ("digraph { a -> \"b }", "line 1, column 16: this quote…"),
        ("digraph { a -> b /* }", "line 1, column 18: this comment…"),
        (
            "digraph { my-node -> b }",
            "line 1, column 13: …double quotes",
        ),
        ("digraph { node -> b }", "line 1, column 11: …keyword…"),
        ("digraph { a -> ; }", "line 1, column 16: expected a name…"),
        (
            "digraph { a -> b }\n c -> d }",
            "line 2, column 2: the graph is closed…",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn other_forms_are_not_dot() {
    for text in [
        "graph tree\ntree forest",
        "graph {a}\n{a} {b}\n",
        "graph = {\n'a': ['b']}",
        "Graph\n{\"a\": [\"b\"]}",
        "Graph 1\n{'a': ['b']}",
        "Graph\n{A=[B]}",
        "graph: a b",
    ] {
        assert!(!is_at_start_of(text), "{text}");
    }
}

#[test]
fn nesting_and_multiplying_have_limits() {
    let nested = |depth| {
        format!(
            "graph {{ a -- {}b{} }}",
            "{".repeat(depth),
            "}".repeat(depth)
        )
    };
    let group: String = (0..4000).map(|node| format!("{node} ")).collect();
    let product = format!("digraph {{ {{{group}}} -> {{{group}}} }}");
    let repeats = "subgraph s -> {} ".repeat(4000);
    let reopened = format!(
        "digraph {{ subgraph s {{{}}} {repeats} }}",
        "a ".repeat(4000)
    );
    let cases = [
        (&*nested(100), "a-b"),
        (&*nested(100_000), "line 1, column 114: …more than 100 deep"),
        (&*product, "line 1, column 11: …10 million…"),
        (&*reopened, "line 1, …10 million…"),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn the_limits_of_the_user_hold() {
    let group: String = (0..1000).map(|node| format!("{node} ")).collect();
    let text = format!("digraph {{ {{{group}}} -> {{{group}}} }}");
    let cancel = Cancel::new();
    cancel.cancel();
    for (limits, stop) in [
        (Limits::new().memory(1 << 20), Stop::Memory),
        (Limits::new().cancel(cancel), Stop::Cancelled),
    ] {
        let read = read(&text, &ReadOptions::new().limits(limits));
        assert!(matches!(read, Err(LoadError::Stopped(found)) if found == stop));
    }
}
