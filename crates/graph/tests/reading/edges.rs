//! Separators, names, weights and what is no edge list.

use breadth_graph::{Direction, Form};

use crate::case::{check_read, check_refused, plain, weighted};

#[test]
fn every_separator_gives_the_same_edges() {
    let texts = [
        "a b\nb c",
        "  a   b \r\n\r\nb\tc\r\n",
        "a,b\nb,c\n",
        "a, b,\nb, c,\n,,\n",
        ",a,b\n,b,c\n",
        "\"a\";\"b\"\n\"b\";\"c\"\n",
        "'a','b'\n'b','c'\n",
        "a\tb\t\nb\tc\t\n",
        "\ta\tb\n\tb\tc\n",
        "a\t\tb\nb\tc\n",
        "a|b\nb|c\n",
        "a，b\nb,c\n",
        "a\u{3000}b\nb\u{a0}c\n",
        "a b;\nb c;\n",
        "a - b\nb - c\n",
        "a-b\nb-c\n",
        "a -- b;\nb -- c;\n",
        "a <-> b\nb <-> c\n",
        "a b {}\nb c {}\n",
        "sep=;\na;b\nb;c\n",
        "```text\na b\nb c\n```\n",
        "# one\n% two\n// three\na b # four\n  # five\nb c #six\n\x1a",
    ];
    check_read(&plain(), &texts.map(|text| (text, "a~b b~c", "")));
}

#[test]
fn names_are_text() {
    check_read(
        &plain(),
        &[
            ("007 7\na A\n", "007~7 A~a", ""),
            ("1 2\n2 4000000000\n", "1~2 2~4000000000", ""),
            ("-1 2\n2 -3\n", "-1~2 -3~2", ""),
            ("New York,Los Angeles\n", "Los Angeles~New York", ""),
            (
                "New York\tLos Angeles\nBoston\tNew York\n",
                "Boston~New York Los Angeles~New York",
                "",
            ),
            (
                "New York   Boston\nBoston     Los Angeles\n",
                "Boston~Los Angeles Boston~New York",
                "",
            ),
            ("\"New York\" Boston\n", "Boston~New York", ""),
            ("Doe, Jane;Roe, Jo\n", "Doe, Jane~Roe, Jo", ""),
            ("\"Doe, Jane\",\"a \"\"b\"\"\"\n", "Doe, Jane~a \"b\"", ""),
            (
                "O’Hare,O'Hare\nC#,São Paulo\n",
                "C#~São Paulo O'Hare~O’Hare",
                "",
            ),
            ("'s-Hertogenbosch,'t Zand\n", "'s-Hertogenbosch~'t Zand", ""),
            ("北京（首都） １号线\n", "北京（首都）~１号线", ""),
            ("Route 66,Track #5\n", "Route 66~Track #5", ""),
            (
                "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n",
                "(0, 0)~(0, 1) (0, 1)~(1, 1)",
                "",
            ),
            (
                "fe80::1 fe80::2\n2001:db8:: fe80::1\n",
                "2001:db8::~fe80::1 fe80::1~fe80::2",
                "",
            ),
            ("http://a/ http://b/\n", "http://a/~http://b/", ""),
            ("10:30 11:45\n11:45 12:00\n", "10:30~11:45 11:45~12:00", ""),
            ("user:1 book\nuser:2 book\n", "book~user:1 book~user:2", ""),
            (
                "Talk: A,Talk: B\nTalk: B,Talk: C\n",
                "Talk: A~Talk: B Talk: B~Talk: C",
                "",
            ),
            ("gate-1 5\ngate-2 5\n", "5~gate-1 5~gate-2", ""),
            (
                "Paris - CDG,Oslo\nRome - FCO,Oslo\n",
                "Oslo~Paris - CDG Oslo~Rome - FCO",
                "",
            ),
            ("//app:a //lib:b\n", "//app:a~//lib:b", ""),
            ("p q\nc p\na c\n", "a~c c~p p~q", ""),
            ("0,0 0,1\n0,1 1,1\n", "0,0~0,1 0,1~1,1", "'0,0' is one name"),
            ("1.0 2.0\n2.000e+00 3.0\n", "1~2 2~3", "whole numbers"),
            ("1,2.0\n2,3.0\n", "1~2 2~3", "whole numbers"),
            ("#a,#b\nc,#b\n", "#b~c", "is a comment"),
            ("1 1.0\n2 1\n", "1~1.0 1~2", "names are text"),
            ("1.1 1.10\n", "1.1~1.10", ""),
            ("1 2\n2 3\n3 NA\n", "1~2 2~3 3~NA", "'NA' on line 3"),
        ],
    );
}

#[test]
fn weights_are_read_as_they_are_written() {
    let texts = [
        "a b 1.5\nb c 2\n",
        "a;b;1,5\nb;c;2\n",
        "a b 1,5\nb c 2,0\n",
        "a\tb\t1,5\nb\tc\t2\n",
        "a,b,\"1,5\"\nb,c,2\n",
        "a b １．５\nb c 2e0\n",
        "a b: 1.5\nb c: 2\n",
        "a - b: 1.5\nb - c: 2\n",
        "a-b 1.5\nb-c 2\n",
        "a-b: 1.5\nb-c: 2\n",
        "a b {'weight': 1.5, 'colour': 'red'}\nb c {'weight': np.int64(2)}\n",
        "a,b,{'weight': 1.5}\nb,c,{'weight': 2}\n",
    ];
    check_read(&weighted(), &texts.map(|text| (text, "a~b=1.5 b~c=2", "")));
}

#[test]
fn weights_count_only_when_asked_for() {
    check_read(
        &plain(),
        &[
            ("a b -1\nb c NA\n", "a~b b~c", ""),
            ("a b 4\nb c\n", "a~b b~c", "see line 2"),
        ],
    );
    check_read(&weighted(), &[("a b\n", "a~b", "no weights")]);
    check_refused(
        &weighted(),
        &[
            ("a b 1\n\nb c -1\n", 3, "negative"),
            ("a b 1\nb c\nc d 2\n", 2, "missing"),
            ("a,b,1\nb,c,\n", 2, "missing"),
            ("a,b,1\nb,c,#DIV/0!\n", 2, "not a number"),
            ("a b 1\nb c nan\n", 2, "not a number"),
            ("a,b,\"1,234\"\nb,c,2\n", 1, "thousands"),
            ("a;b;1,5\nb;c;1.234\n", 2, "thousands"),
            ("a b {'weight': 1}\nb c {}\n", 2, "missing"),
        ],
    );
}

#[test]
fn further_columns_get_a_note() {
    check_read(
        &weighted(),
        &[
            (
                "1 2 5 1217567877\n2 3 4 1217573801\n",
                "1~2=5 2~3=4",
                "ignored the column 4",
            ),
            ("a b red\nb c blue\n", "a~b b~c", "ignored the column 3"),
            (
                "a,b,red,5\nb,c,blue,6\n",
                "a~b=5 b~c=6",
                "weights from the column 4",
            ),
            (
                "a b 2020-01-01\nb c 2020-01-02\n",
                "a~b b~c",
                "ignored the column 3",
            ),
            (
                "ann knows bo\nbo knows cy\n",
                "ann~bo bo~cy",
                "columns 1 and 3",
            ),
            (
                "a,b,\nb,c,new\nc,d,\n",
                "a~b b~c c~d",
                "ignored the column 3",
            ),
            ("1. a b\n2. c d\n", "a~b c~d", "labels of the rows"),
            ("0,a,b\n1,b,c\n", "a~b b~c", "labels of the rows"),
        ],
    );
}

#[test]
fn arrows_give_a_direction() {
    check_read(
        &weighted(),
        &[
            ("a -> b\na->c\n", "a>b a>c", "arrows"),
            (
                "York -> Oslo\nYork -> New York\n",
                "York>New York York>Oslo",
                "one name",
            ),
            ("b <- a\n", "a>b", "arrows"),
            (
                "New York → Boston\nBoston → Los Angeles\n",
                "Boston>Los Angeles New York>Boston",
                "arrows",
            ),
            ("New York -> Boston (5)\n", "New York>Boston=5", "arrows"),
            ("1 -> 2 5\n1 -> 3 4\n", "1>2=5 1>3=4", "a weight"),
        ],
    );
}

#[test]
fn what_a_file_says_of_its_direction_gets_a_note() {
    let snap = "# Directed graph (each pair once)\n# FromNodeId\tToNodeId\n0\t1\n";
    check_read(
        &plain(),
        &[
            (snap, "0~1", "--directed"),
            ("% asym unweighted\n1 2 \n", "1~2", "--directed"),
        ],
    );
    check_read(
        &plain().direction(Direction::Directed),
        &[(snap, "0>1", "")],
    );
    check_read(
        &plain().direction(Direction::Undirected),
        &[("a b", "a~b", "changes nothing")],
    );
}

#[test]
fn a_line_that_is_no_edge_is_an_error() {
    check_refused(
        &plain(),
        &[
            ("a b\nc\nb d\n", 2, "two nodes"),
            ("JFK\nJFK ORD\nORD DEN\n", 1, "two nodes"),
            ("a,b\n,c\nb,c\n", 2, "empty"),
            ("a\tb\t1\n\tc\t2\nb\tc\t3\n", 2, "empty"),
            ("a,b\nb,c\nNew York\n", 3, "two nodes"),
            ("a,b\n#N/A,c\n", 2, "spreadsheet"),
            ("a,b\nc,#REF!\n", 2, "spreadsheet"),
            ("a,b\n\"c\nd\",e\nb,c\n", 2, "quote"),
            ("a,b,1\nb,c,1,5\nc,d,2\n", 2, "more cells"),
            ("a,b\nDoe, Jane,c\nb,c\n", 2, "no weight"),
            ("New York Boston\n", 1, "quotes"),
            (
                "New York Boston\nBoston Chicago\nChicago Denver\n",
                1,
                "quotes",
            ),
            (
                "Boston Chicago\nChicago Denver\nDenver New York\n",
                3,
                "quotes",
            ),
            (
                "Boston Chicago 5\nChicago New York 7\nBoston Denver 2\n",
                2,
                "quotes",
            ),
            ("0 1 2 3\n1 4\n2 5 6\n3 7\n", 1, "--form adjacency"),
            ("0 1 1 2 2 3\n1 0 2 1 3 2\n", 1, "two nodes"),
            ("a -> b -> c\n", 1, "second"),
            ("[1] 1--2 2--3\n", 1, "follows"),
            ("5 6\n2 3 4 5\n1 3\n1 2 4\n1 3\n1\n", 1, "METIS"),
            ("", 0, "empty"),
            ("# nothing\n", 0, "no edges"),
        ],
    );
}

#[test]
fn a_matrix_is_not_taken_for_edges() {
    check_refused(
        &plain(),
        &[
            ("0 1 1\n1 0 1\n1 1 0\n", 1, "matrix"),
            ("3\n0 1 0\n0 0 1\n0 0 0\n", 2, "matrix"),
            ("0,4,0,2\n4,0,1,0\n0,1,0,3\n2,0,3,0\n", 1, "matrix"),
            (",A,B,C\nA,0,1,0\nB,1,0,1\nC,0,1,0\n", 1, "matrix"),
            ("  A B C\nA 0 5 0\nB 5 0 2\nC 0 2 0\n", 1, "matrix"),
            (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n", 1, "matrix"),
        ],
    );
    check_read(
        &weighted(),
        &[("1 2 5\n2 3 4\n1 3 7\n", "1~2=5 1~3=7 2~3=4", "")],
    );
    check_read(
        &plain().form(Form::Edges),
        &[("0 1 1\n1 0 1\n1 2 0\n", "0~1 0~1 1~2", "")],
    );
}

#[test]
fn text_that_sticks_to_names_does_not_pass_in_silence() {
    check_refused(
        &plain(),
        &[
            ("1. A - B\n2. A - C\n", 1, "more than a name"),
            ("1) A,B\n2) B,C\n", 1, "more than a name"),
            (
                "g.addEdge(0, 1);\ng.addEdge(1, 2);\n",
                1,
                "more than a name",
            ),
            ("edge(a, b).\nedge(b, c).\n", 1, "more than a name"),
            ("Edge 1: A - B\nEdge 2: B - C\n", 1, "label"),
            ("Edge 1: 1 2\nEdge 2: 2 3\n", 1, "label"),
            ("1: A -> B\n2: B -> C\n", 1, "label"),
            (
                "graph TD\n A[Start] --> B[Mid]\n B --> C[End]\n",
                2,
                "Mermaid",
            ),
            ("flowchart LR\n A --> B\n B -->|yes| C\n", 3, "Mermaid"),
        ],
    );
    check_read(
        &plain(),
        &[
            (
                "adj[0]: 1\nadj[1]: 0\n",
                "adj[0]>1 adj[1]>0",
                "'adj[0]' and '0'",
            ),
            (
                "(Al)-[:K]->(Bo)\n(Bo)-[:K]->(Cy)\n",
                "(Al)-[:K]>Bo (Bo)-[:K]>Cy",
                "for two nodes",
            ),
            ("graph TD\n A --> B\n B --> C\n", "A>B B>C", "arrows"),
            ("1: 2 → 3\n2: 3\n", "1>2 1>3 1>→ 2>3", "'→' on line 1"),
            (
                "edge1: edge2\nedge2: edge3\n",
                "edge1>edge2 edge2>edge3",
                "",
            ),
            ("Oslo,York\nNew York,Rome\n", "New York~Rome Oslo~York", ""),
            (
                "Kia Rio,Kia\nKia Soul,Kia\n",
                "Kia~Kia Rio Kia~Kia Soul",
                "",
            ),
            (
                "1. Mix,2. Bake\n2. Bake,3. Eat\n",
                "1. Mix~2. Bake 2. Bake~3. Eat",
                "",
            ),
            ("\":(\",sad\n", ":(~sad", ""),
        ],
    );
}

#[test]
fn a_missing_value_as_a_name_gets_a_note() {
    for marker in ["NA", "NULL", "\\N", "nan", "None"] {
        let text = format!("from,to\nx,{marker}\n");
        check_read(
            &plain(),
            &[(&text, &format!("{marker}~x"), "missing value")],
        );
    }
    check_read(&plain(), &[("\"ZA\",\"NA\"\nNan,Na\n", "NA~ZA Na~Nan", "")]);
}

#[test]
fn a_comment_that_could_be_an_edge_gets_a_note() {
    check_read(
        &plain(),
        &[
            (
                "source,target\nrust,go\n#ai,rust\n#ml,zig\n",
                "go~rust",
                "line 3",
            ),
            ("source,target\n#ml,zig\nrust,go\n", "go~rust", "line 2"),
            ("#ai,rust\nrust,go\n", "go~rust", "'#ai'"),
            ("#from,to\nrust,go\n# ai,rust\n#more below\n", "go~rust", ""),
            ("1 2\n#2 3\n", "1~2", ""),
        ],
    );
}

#[test]
fn weights_may_be_money_or_have_doubtful_points() {
    check_read(
        &weighted(),
        &[
            (
                "from,to,price\nA,B,$12.50\nB,C,$2.00\n",
                "A~B=12.5 B~C=2",
                "",
            ),
            ("A;B;12,50 €\nB;C;2 €\n", "A~B=12.5 B~C=2", ""),
            (
                "von;nach;km\nA;B;1.234\nB;C;250\n",
                "A~B=1.234 B~C=250",
                "thousands",
            ),
            ("A;B;1.234\nB;C;2.5\n", "A~B=1.234 B~C=2.5", ""),
            ("A,B,1.234\n", "A~B=1.234", ""),
        ],
    );
    check_refused(
        &weighted(),
        &[
            ("from,to,price\nA,B,$1\nB,C,€2\n", 3, "'€2'"),
            ("from,to,price\nA,B,US$1\n", 2, "'US$1'"),
        ],
    );
}
