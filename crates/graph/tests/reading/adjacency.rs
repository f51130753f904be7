//! A node and its neighbours on each line.

use breadth_graph::Form;

use crate::case::{check_read, check_refused, plain, read, weighted};

#[test]
fn lists_are_read_however_they_are_written() {
    let texts = [
        "a: b c\nb: c\nc:\n",
        "a: b, c\nb: c\n",
        "a:b,c\nb:c\n",
        "a : b; c\nb : c\n",
        "a:\tb\tc\nb:\tc\n",
        "a: [b, c]\nb: [c]\nc: []\n",
        "'a': ['b', 'c'],\n'b': ['c'],\n",
        "a: {b, c}\nb: {c}\nc: None\n",
        "a：b、c\nb：c\n",
        "a: b\nb: c # the last\na: c\n",
        "a -> b c\nb -> c\n",
        "a -> b, c\nb -> c\nc ->\n",
        "Node a: b c\nNode b: c\n",
    ];
    check_read(&plain(), &texts.map(|text| (text, "a>b a>c b>c", "")));
    let file = read("1: 2\n7:\n", &plain());
    assert_eq!(
        (file.form(), file.graph().node_count()),
        (Form::Adjacency, 3)
    );
}

#[test]
fn names_may_have_spaces() {
    check_read(
        &plain(),
        &[
            ("Oslo: New York, Rome\n", "Oslo>New York Oslo>Rome", ""),
            (
                "Oslo: New York\nNew York: Rome\n",
                "New York>Rome Oslo>New York",
                "",
            ),
            ("Oslo: \"New York\" Rome\n", "Oslo>New York Oslo>Rome", ""),
            (
                "Gate 1: Gate 2, Gate 3\nGate 2: Gate 3\n",
                "Gate 1>Gate 2 Gate 1>Gate 3 Gate 2>Gate 3",
                "",
            ),
            (
                "http://a/: http://b/ http://c/\n",
                "http://a/>http://b/ http://a/>http://c/",
                "",
            ),
        ],
    );
}

#[test]
fn neighbours_may_have_weights() {
    let texts = [
        "a: b(5), c(3)\nb: c(1)\n",
        "a: b:5 c:3\nb: c:1\n",
        "a: (b, 5), (c, 3)\nb: (c, 1)\n",
        "a: [('b', 5), ('c', 3)]\nb: [('c', 1)]\n",
        "a: b 5, c 3\nb: c 1\n",
    ];
    check_read(
        &weighted(),
        &texts.map(|text| (text, "a>b=5 a>c=3 b>c=1", "")),
    );
    check_read(
        &weighted(),
        &[("1: 2 3\n2: 3 1\n", "1>2 1>3 2>1 2>3", "no weights")],
    );
}

#[test]
fn titles_and_counts_are_skipped() {
    check_read(
        &plain(),
        &[
            ("3 vertices, 2 edges\n0: 1 2\n1:\n", "0>1 0>2", "line 1"),
            ("3\n0: 1 2\n1:\n", "0>1 0>2", "line 1"),
            ("from -> to\na -> b, c\n", "a>b a>c", "line 1"),
            ("start: end\na: b\n", "a>b start>end", ""),
            ("Adjacency list:\na: b\nb: c\n", "a>b b>c", "line 1"),
        ],
    );
    check_refused(
        &plain(),
        &[
            ("a: b c\nb c\nc: a\n", 2, "':'"),
            ("a: b\n: c\nc: a\n", 2, "empty"),
        ],
    );
}

#[test]
fn lists_without_colons_need_a_note_or_the_form() {
    check_read(
        &plain(),
        &[
            ("#GMT\n0 1 2\n1 2\n2\n", "0>1 0>2 1>2", "its neighbours"),
            ("a,b,c\nb,c\nc,a\n", "a>b a>c b>c c>a", "its neighbours"),
            ("1 2\n2 1 3\n3 2\n", "1>2 2>1 2>3 3>2", "its neighbours"),
            (
                "Node,Neighbors\na,\"b, c\"\nb,c\n",
                "a>b a>c b>c",
                "its neighbours",
            ),
            ("a\tb,c\nb\tc\nc\ta\n", "a>b a>c b>c c>a", "its neighbours"),
            ("0 [1, 2]\n1 [2]\n", "0>1 0>2 1>2", "its neighbours"),
            ("1 2 3\n2 3 1\n3 1 2\n", "1~2 1~3 2~3", "--form adjacency"),
        ],
    );
    check_read(
        &plain().form(Form::Adjacency),
        &[("1 2 3\n2 4\n", "1>2 1>3 2>4", "")],
    );
}
