//! A node and its neighbours on each line.

use breadth_graph::Form;

use crate::case::{check_read, check_refused, plain, read, refusal, weighted};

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

#[test]
fn a_cell_with_commas_is_a_list() {
    for options in [plain(), weighted()] {
        check_read(
            &options,
            &[
                (
                    "al\tbo,cy\nbo\tdi,ed\n",
                    "al>bo al>cy bo>di bo>ed",
                    "its neighbours",
                ),
                ("1\t2,3\n2\t4,5\n", "1>2 1>3 2>4 2>5", "its neighbours"),
            ],
        );
    }
    check_read(
        &plain(),
        &[
            (
                "al\tbo,cy\nal\tdi\n",
                "al~bo,cy al~di",
                "'bo,cy' for one name",
            ),
            (
                "Texas\tParis, Texas\nOhio\tLima\n",
                "Lima~Ohio Paris, Texas~Texas",
                "",
            ),
            ("0,0\t0,1\n0,1\t1,1\n", "0,0~0,1 0,1~1,1", ""),
        ],
    );
}

#[test]
fn a_comma_may_join_a_neighbour_and_its_weight() {
    let texts = [
        "1\t2,5\t3,7\t\n2\t3,1\t\n3\n",
        "1 2,5 3,7\n2 3,1\n",
        "1: 2,5 3,7\n2: 3,1\n",
    ];
    for options in [weighted(), weighted().form(Form::Adjacency)] {
        check_read(
            &options,
            &texts.map(|text| (text, "1>2=5 1>3=7 2>3=1", "its weight")),
        );
    }
    check_read(
        &plain(),
        &[
            (
                "1\t2,5\t3,7\n2\t3,1\t1,5\n",
                "1>2 1>3 2>1 2>3",
                "its weight",
            ),
            ("1: 2,3\n2: 3,1\n", "1>2 1>3 2>1 2>3", ""),
        ],
    );
}

#[test]
fn what_programs_print_around_neighbours_is_no_node() {
    check_read(
        &plain(),
        &[
            (
                "1: 2 -> 3\n2: 4\n3:\n4:\n",
                "1>2 1>3 2>4",
                "between the arrows",
            ),
            (
                "1: 2->3->NULL\n2: 4->NULL\n3: NULL\n",
                "1>2 1>3 2>4",
                "between the arrows",
            ),
            (
                "1: -> 2 -> 3\n2: -> 4\n",
                "1>2 1>3 2>4",
                "between the arrows",
            ),
            ("1: 2 -1\n2: -1\n3: -1\n", "1>2", "-1 for the end"),
            ("1: 2 3\n2: -1\n", "1>2 1>3", "-1 for the end"),
            ("1: -1\n-1: 2 -1\n", "-1>-1 -1>2 1>-1", ""),
            ("0: 0->1 0->2\n1: 1->2\n", "0>1 0>2 1>2", ""),
            ("a: a-1 a-2\n", "a>a-1 a>a-2", ""),
            ("a: b NA\nb: NA\n", "a>NA a>b b>NA", "missing value"),
        ],
    );
    check_read(
        &weighted(),
        &[
            (
                "3 2\n0: 0->1 0.5\n1: 1->2 0.25\n2:\n",
                "0>1=0.5 1>2=0.25",
                "line 1",
            ),
            (
                "0: 0-1 2  0-2 1\n1: 0-1 2\n2: 0-2 1\n",
                "0>1=2 0>2=1 1>0=2 2>0=1",
                "",
            ),
            (
                "1: 2(5) -> 3(7)\n2: 3(1) -> None\n",
                "1>2=5 1>3=7 2>3=1",
                "between the arrows",
            ),
        ],
    );
}

#[test]
fn the_lists_of_networkx_are_read() {
    let comments = "#script.py\n# GMT Tue Dec 29 21:37:19 2026\n# \n";
    let grid = "(0, 0) (1, 0) (0, 1)\n(0, 1) (1, 1)\n(1, 0) (1, 1)\n(1, 1)\n";
    let grid_edges = "(0, 0)>(0, 1) (0, 0)>(1, 0) (0, 1)>(1, 1) (1, 0)>(1, 1)";
    check_read(
        &plain(),
        &[
            (grid, grid_edges, "its neighbours"),
            (&format!("{comments}{grid}"), grid_edges, "its neighbours"),
            (
                &format!("{comments}0 1\n1 2\n2 3\n3\n"),
                "0>1 1>2 2>3",
                "--undirected",
            ),
            (
                &format!("{comments}a,b,c\nb\nc\n"),
                "a>b a>c",
                "--undirected",
            ),
        ],
    );
    let multiline = format!("{comments}0 2\n1 {{}}\n2 {{'weight': 3}}\n1 0\n2 0\n");
    for options in [plain(), plain().form(Form::Adjacency)] {
        check_refused(&options, &[(&multiline, 4, "write_edgelist")]);
    }
    check_refused(
        &plain(),
        &[("(0, 0) (0, 1)\n(0, 0) (1, 0)\n(1, 1)\n", 3, "two nodes")],
    );
}

#[test]
fn the_form_is_advised_only_where_it_fits() {
    for (text, fits) in [
        ("0 1\n1 2\n2 3\n3\n", true),
        ("9 7\n1 2\n2 30\n30 40\n2\n1 40\n", false),
        ("a b 0.5\nb\nc d 1.5\n", false),
        ("from,to\na,b\nb\n", false),
    ] {
        let error = refusal(text, &plain());
        assert_eq!(
            error.message().contains("--form adjacency"),
            fits,
            "{error}"
        );
    }
}
