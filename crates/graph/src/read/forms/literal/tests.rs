use super::*;
use crate::read::forms::document::testing::{assert_like, describe};
use crate::{Form, Limits, Stop};

#[track_caller]
fn check(options: &ReadOptions, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert!(is_at_start_of(text), "{text}");
        assert_like(text, &describe(read(text, options)), expected);
    }
}

#[test]
fn a_dictionary_reads_the_same_in_every_language() {
    for text in [
        r#"{"A": ["B", "C"], "B": ["C"], "C": []}"#,
        "graph = {\n 'A': {'B', 'C'},  # it's first\n 'B': ('C',),\n 'C': set(),\n}",
        "g: dict[str, list[str]] = {u'A': set(['B', 'C']), 'B': set('C'), 'C': None}",
        "defaultdict(<class 'list'>, {'A': ['B', 'C'], 'B': ['C']})",
        "defaultdict(<function <lambda> at 0x7f>, {'A': ['B', 'C'], 'B': ['C']})",
        "Out[2]: OrderedDict([('A', ['B', 'C']), ('B', ['C'])])",
        "dict(A=['B', 'C'], B=['C'])",
        "```js\nconst g = {A: ['B', /* and */ 'C'], B: ['C']}; // mine\n```",
        "new Map([['A', new Set(['B', 'C'])], ['B', ['C']]])",
        "Map(2) { 'A' => Set(2) { 'B', 'C' }, 'B' => [ 'C' ] }",
        "{A=[B, C], B=[C], C=[]}",
        r#"Map<String, List<String>> g = Map.of("A", List.of("B", "C"), "B", List.of("C"));"#,
        r#"map<string, vector<string>> g = {{"A", {"B", "C"}}, {"B", {"C"}}};"#,
        r#"let g = HashMap::from([("A", vec!["B".to_string(), "C".into()]), ("B", vec!["C"])]);"#,
        r#"g := map[string][]string{"A": {"B", "C"}, "B": {"C"}}"#,
        "｛‘A’：【‘B’，‘C’】，B：（C，）｝",
        "export default {A: ['B', 'C'], B: ['C']};",
        "map[A:[B C] B:[C]]",
        "Graph: {‘A’: [“B”, ‘C’], ‘B’: [‘C’]}",
        r#"{"graph": {"A": ["B", "C"], "B": ["C"]}}"#,
        r#"{"A": {"x": 1, "neighbors": ["B", "C"]}, "B": {"neighbors": ["C"]}}"#,
        r#"[{"id": "A", "neighbors": ["B", "C"]}, {"id": "B", "neighbors": ["C"]}]"#,
    ] {
        check(&ReadOptions::new(), &[(text, "A>B A>C B>C")]);
    }
}

#[test]
fn edges_read_the_same_in_every_language() {
    for text in [
        "[(0, 1), (1, 2)]",
        "[[0,1],[1,2]]",
        "[[0 1]\n [1 2]]",
        "array([[0., 1.],\n [1., 2.]], dtype=float32)",
        "[(np.int64(0), np.int64(1)), (np.int64(1), np.int64(2))]",
        "EdgeView([(0, 1), (1, 2)])",
        "G.add_edges_from([(0, 1, {}), (1, 2, {'colour': 'red'})])",
        "int[][] edges = new int[][] {{0, 1}, new int[]{1, 2}};",
        "int edges[][2] =\n{\n{0, 1},\n{1, 2}\n};",
        "edges = Arrays.asList(new Edge(0, 1), new Edge(1, 2));",
        "E = {(0, 1), (1, 2)}",
        "(0, 1), (1, 2)",
        "(0, 1)\n(1, 2)\n",
        "{\"from\": 0, \"to\": 1}\n{\"from\": 1, \"to\": 2}",
        r#"{"edges": [[0, 1], [1, 2]]}"#,
    ] {
        check(&ReadOptions::new(), &[(text, "0-1 1-2")]);
    }
}

#[test]
fn names_are_text() {
    let cases = [
        (
            r#"{"\u00e9": ["\ud83d\ude00", "a\/\"\\"]}"#,
            r#"é>a/"\ é>😀"#,
        ),
        (
            r"{'\xe9': ['\U0001f600', '\u{41}', '\d\ud800']}",
            r"é>A é>\d\ud800 é>😀",
        ),
        (r#"{"7": [7.0, 007], 1.50: []}"#, "7>007 7>7 1.50"),
        (
            "{(0,0): [(0, 1)], (0, 1): [(0,0)]}",
            "(0, 0)>(0, 1) (0, 1)>(0, 0)",
        ),
        ("[((0, 0), (0, 1))]", "(0, 0)-(0, 1)"),
        (
            "{New York=[O'Hare]}",
            "New York>O'Hare | took 'New York' for one name",
        ),
        (
            "{'nodes': ['edges'], 'edges': ['graph'], 'graph': []}",
            "edges>graph nodes>edges",
        ),
        ("{'u': ['v'], 'v': ['u']}", "u>v v>u"),
        (
            "{'a': [('links', 1)], 'links': [('a', 1)]}",
            "a>links links>a",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn weights_are_found_in_every_shape() {
    let cases = [
        ("{'a': {'b': 3}, 'b': {}}", "a>b=3"),
        (
            "{'a': {'b': {'weight': 0.5}, 'c': {}}}",
            "a>b=0.5 a>c=1 | took 1 …1 of 2",
        ),
        (
            "{'a': {'b': {0: {'weight': 2}, 1: {'weight': 3}}}}",
            "a>b=2 a>b=3",
        ),
        ("{'a': [('b', 3), ['c', 4], {'d': 5}]}", "a>b=3 a>c=4 a>d=5"),
        (
            "{a: [{node: 'b', cost: 3}]}",
            "a>b=3 | took weights from 'cost'",
        ),
        ("{'a': [(3, 'b')]}", "a>b=3 | took each pair for a weight…"),
        (
            "{0: [(7, 1)], 1: [(9, 0)]}",
            "0>7=1 1>9=0 | took each pair for a neighbour…",
        ),
        ("{(0, 0): [((0, 1), 2)]}", "(0, 0)>(0, 1)=2"),
        (
            "{'a': {'a': 0, 'b': 2}, 'b': {'a': 0, 'b': 0}}",
            "a>b=2 | took 0 for no edge",
        ),
        (
            "{'a': {'b': float('inf'), 'c': 0}}",
            "a>c=0 b | took 'inf' for no edge",
        ),
        ("{('a', 'b'): 3}", "a-b=3 | took each key…"),
        ("[('a', 'b', 3), ('b', 'c', {'weight': 4})]", "a-b=3 b-c=4"),
        ("[(3, 'a', 'b')]", "a-b=3 | took the first…"),
        ("[[0. 1. 2.5]\n [1. 2. 3. ]]", "0-1=2.5 1-2=3"),
        ("[[(1, 4)], [(0, 5)], []]", "0>1=4 1>0=5 2 | …nodes 0 to 2"),
        (
            "{'source': [1], 'target': [2], 'weight': [3]}",
            "1-2=3 | …column by column",
        ),
        ("{'a': {'b': -3}}", "line 1, column 13: …negative…"),
        ("[('a', 'b', 'far')]", "line 1, column 14: …'far'"),
    ];
    check(&ReadOptions::new().weighted(true), &cases);
}

#[test]
fn a_list_of_lists_says_how_it_was_taken() {
    let cases = [
        ("[[1,2],[3],[3],[]]", "0>1 0>2 1>3 2>3 | …nodes 0 to 3"),
        ("[[2],[1,3],[2]]", "1>2 2>1 2>3 3>2 | …nodes 1 to 3"),
        (
            "[[2,4],[1,3],[2,4],[1,3]]",
            "1>2 1>4 2>1 2>3 3>2 3>4 4>1 4>3 | …1 to 4",
        ),
        ("[[0,1],[1,2],[2,3],[3,0]]", "0-1 1-2 2-3 3-0"),
        (
            "[[0,1,0],[1,0,1],[0,1,0]]",
            "0-1 1-2 | …3 × 3 adjacency matrix…",
        ),
        ("[[0,5,inf],[0,0,2],[-1,0,0]]", "0>1 1>2 | …matrix…"),
        ("{'a': [0, 1], 'b': [0, 0]}", "a>b | …matrix…"),
        (
            "[[0,1,5],[1,2,3],[0,2,9]]",
            "0-1 0-2 1-2 | took each row…for an edge…",
        ),
        ("[['from', 'to'], ['a', 'b']]", "a-b | skipped…header"),
        (
            "[[0,1,1,0],[1,0,0,1]]",
            "line 1, column 2: this table is not square…",
        ),
        (
            "{directed: true, matrix: [[0, 1], [1, 0]]}",
            "0>1 1>0 | …matrix…",
        ),
        (r"{'\xe9': {'é': 0}}", "é | took 0 for no edge"),
        ("[(1,2,3),(2,3,4),(3,4,5)]", "1-2 2-3 3-4"),
        ("[[1,0],[0,1]]", "0-1 1-0 | took each row…"),
        ("[[1,2],[2,3,9]]", "1-2 2-3 | took each list for an edge…"),
        ("[[1],[7]]", "line 1, column 7: …0 to 1"),
        ("[1, 2, 3]", "line 1, column 2: expected an edge…"),
    ];
    check(&ReadOptions::new(), &cases);

    let as_adjacency = [("[[1,2],[2,0],[0,0]]", "0>1 0>2 1>0 1>2 2>0 2>0")];
    check(&ReadOptions::new().form(Form::Adjacency), &as_adjacency);
    let as_edges = [("[[0,1,0],[1,0,1],[0,1,0]]", "0-1 0-1 1-0")];
    check(&ReadOptions::new().form(Form::Edges), &as_edges);
}

#[test]
fn node_link_data_is_read_or_refused() {
    let cases = [
        (
            "{directed: true, graph: {}, nodes: [{id: 'a'}, {id: 'b'}, {id: 'c'}],
              links: [{source: 'a', target: 'b'}]}",
            "a>b c",
        ),
        (
            "{nodes: [{name: 'a'}, {name: 'b'}], links: [{source: 1, target: 0}]}",
            "b-a | …positions… | …--directed…",
        ),
        (
            "{elements: {nodes: [{data: {id: 'c'}}, {data: {id: 'a'}}],
              edges: [{data: {source: 'a', target: 'b'}}]}}",
            "a-b c | 'b' is not in the list…",
        ),
        ("{nodes: ['a', 'b'], edges: [], directed: false}", "a b"),
        ("{nodes: ['a', 'c'], edges: {a: ['b']}}", "a>b c"),
        (
            "{nodes: [{id: 'a'}], links: [{x: 'a', y: 'a'}]}",
            "line 1, column 30: …",
        ),
        (
            "{nodes: [{id: 5}, {id: 6}], adjacency: [[{id: 6}], []]}",
            "5>6",
        ),
        ("{nodes: ['a', 'b', 'c'], graph: {a: ['b']}}", "a>b c"),
        ("{count: 2, nodes: [{id: 0, neighbors: [1]}]}", "0>1"),
        (
            "{nodes: ['a', 'b'], matrix: [[0, 1], [0, 0]]}",
            "a>b | …matrix…",
        ),
        (
            "{nodes: ['a', 'b'], adj: [[1], []]}",
            "line 1, column 9: …'edges'…",
        ),
        (
            "{nodes: [{id: 'a'}], roads: [['a', 'a']]}",
            "line 1, column 9: …'edges'…",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn the_program_around_a_literal_is_skipped() {
    let cases = [
        ("My graph\n{'a': ['b']}", "a>b | skipped line 1…"),
        (
            "h = {'a': 3}\ngraph = {'a': ['b']}\nbfs(graph)",
            "a>b | skipped… | ignored…line 3…",
        ),
        (
            "Input: n = 3, edges = [[0,1]], source = 0",
            "0-1 2 | …source = 0 | took n = 3…",
        ),
        ("G = nx.DiGraph([(0, 1)])", "0>1"),
        (
            "g = defaultdict(list)\ng[0].append(1)",
            "line 1, column 5: this is empty…",
        ),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn a_number_of_nodes_adds_those_without_edges() {
    let cases = [
        (r#"{"n": 4, "edges": [[0,1]]}"#, "0-1 2 3 | …n = 4…0 to 3"),
        ("{n: 3, roads: [[1, 3]]}", "1-3 2 | …1 to 3"),
        ("{n: 2, edges: []}", "1 2 | …1 to 2"),
        ("{nodes: 3, links: [{u: 0, v: 1}]}", "0-1 2 | …0 to 2"),
        ("n = 3, edges = [[0,1]]", "0-1 2 | took n = 3…"),
        ("int V = 3;\nedges = [[0,1]]", "0-1 2 | …V = 3…"),
        ("times = [[2,1,1]], n = 3, k = 2", "2-1 3 | …1 to 3"),
        ("n = 2, edges = [[0,2]]", "0-2 | ignored n = 2…"),
        ("n = 3, edges = [['a',1]]", "a-1 | ignored n = 3…"),
        ("k = 3, edges = [[0,1]]", "0-1 | ignored 'k = 3'"),
        ("{'n': ['a'], 'a': []}", "n>a"),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn the_only_other_number_of_the_records_is_the_weight() {
    let cases = [
        (
            "[{from: 1, to: 2, km: 5, id: 7}, {from: 2, to: 3, km: 6, id: 8}]",
            "1-2=5 2-3=6 | took weights from 'km'",
        ),
        ("{a: [{to: 'b', km: 5}]}", "a>b=5 | …'km'"),
        ("[('a', 'b', {'km': 5})]", "a-b=5 | …'km'"),
        ("{from: [1], to: [2], km: [5]}", "1-2=5 | …'km' | …"),
        ("[{from: 1, to: 2, year: 1999}]", "1-2"),
        (
            "[{u: 1, v: 2, lanes: 4}, {u: 2, v: 3, weight: 6}]",
            "1-2=1 2-3=6 | took 1 …",
        ),
        (
            "[{u: 1, v: 2, km: 5,\nlanes: 4}]",
            "line 2, column 1: both 'km' and 'lanes'…",
        ),
    ];
    check(&ReadOptions::new().weighted(true), &cases);
}

#[test]
fn errors_have_their_place() {
    let deep = "[".repeat(100_000) + "]";
    let cases = [
        ("{'a': ['b',\n 'c'}", "line 2, column 5: expected ']'…"),
        ("{'a': ['b'],\n 'b': ['c]}", "line 2, column 8: this quote…"),
        ("{'a': ['b'],", "line 1, column 1: this bracket…"),
        ("{'a': ['b'], 'c'}", "line 1, column 14: expected a key…"),
        (
            "[[0 1]\n ...\n [8 9]]",
            "line 2, column 2: …left out a part…",
        ),
        ("{'a': range(3)}", "line 1, column 7: this is code…"),
        (
            "np.array([[0, 1], [1, 2]]).T",
            "line 1, column 27: this is code…",
        ),
        ("{A=[B(5)]}", "line 1, column 5: this is code…"),
        (
            "{'a': {'left': 'b'}}",
            "line 1, column 16: expected the weight…",
        ),
        (&deep[70_000..], "line 1, column 101: …more than 100 deep"),
    ];
    check(&ReadOptions::new(), &cases);
}

#[test]
fn names_with_brackets_are_not_literals() {
    for text in [
        "[a] [b]\n[b] [c]",
        "[[a]],[[b]]\n[[b]],[[c]]",
        "(0,0) (0,1)\n(0,1) (1,1)",
        "(0,0),(0,1)\n(0,1),(1,1)",
        "{x} y\ny z",
        "[a b\n[b c",
        "set(a) list(b)",
        "[my graph]\n1 2",
        "0: [1, 2]\n1: [2]",
        "a: [(b, 1)]\nb: [(a, 1)]",
        "1 2 {'weight': 3}\n2 3 {}",
    ] {
        assert!(!is_at_start_of(text), "{text}");
    }
}

#[test]
fn a_long_sequence_is_a_literal_wherever_its_sample_ends() {
    for row in ["(1, 2)\n", "(1, 2), ", "(1, 2),\n", "{u: 1, v: 2}\n"] {
        for shift in 0..row.len() {
            let text = row.replacen(' ', &" ".repeat(shift + 1), 1) + &row.repeat(5000);
            assert!(is_at_start_of(&text), "{row} {shift}");
        }
    }
}

#[test]
fn the_memory_limit_holds() {
    let text = format!("[{}]", "[1, 2], ".repeat(10_000));
    let options = ReadOptions::new().limits(Limits::new().memory(100_000));
    assert!(matches!(
        read(&text, &options),
        Err(LoadError::Stopped(Stop::Memory))
    ));
}
