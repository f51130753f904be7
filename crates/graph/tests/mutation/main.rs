//! A spoilt file gives a sound graph or an error, and never a panic.

mod invariants;

use breadth_random::Random;

const MUTANTS_OF_EACH: usize = 150;
const FILES: [&str; 14] = [
    "# roads\na b 1.5\nb c 2\n",
    "source,target,weight\r\n\"New York\",Zürich,3\r\nZürich,007,0\r\n",
    "4 3\n1 2\n2 3\n3 4\n",
    "3\n2\n0 1 7\n1 2 9\n",
    "a: b c\nb: c\nc:\n",
    "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 0.5\n3 2 1e2\n",
    "c roads\np sp 3 2\na 1 2 4\na 2 3 5\n",
    "strict digraph G {\n edge [weight=2]\n {a b} -> subgraph s {c:n} -> \"d\\\"\" + \"é\" [dir=both]\n}",
    "```dot\ngraph { /* x */ 1 -- <<b>2</b>> [label=\"3\"]; 4, 5 -- 1 }\n```",
    "g = defaultdict(list, {'a': [('b', 1)], u'\\u00e9': set(), 'b': {'a': {'weight': 2}}})",
    "{(0, 0): [(0, 1)], (0, 1): []}",
    "array([[0., 1., 0.],\n [1., 0., 2.],\n [0., inf, 0.]])",
    "[[1, 2], [3], [3], []]",
    r#"{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1, "value": 2}]}"#,
];
/// What is put into a file, parted by `|`.
const PIECES: &str = "\n|\r| |\t|,|;|:|=|\"|'|\\|#|%|/*|[|]|(|)|{|}|<|->|--|-|.|0|1|é|“|，|【|\u{feff}|\
                      2147483647|4294967296|1e300|nan|subgraph |null";

/// Makes one change: a piece or a byte is put in, or a part is cut out or repeated.
fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let start = random.below(bytes.len() + 1);
    let end = bytes.len().min(start + random.below(8));
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let piece = pieces[random.below(pieces.len())].as_bytes();
    let (range, new) = match random.below(6) {
        0 => (start..start, piece.to_vec()),
        1 => (start..end, piece.to_vec()),
        2 => (start..start, vec![random.below(256) as u8]),
        3 => (start..start, bytes[start..end].to_vec()),
        4 => (start..end, Vec::new()),
        _ => (start..bytes.len(), Vec::new()),
    };
    bytes.splice(range, new);
}

#[test]
fn spoilt_files_keep_the_invariants() {
    let mut random = Random::new(1);
    let mut graphs = 0;
    for file in FILES {
        assert!(invariants::check(file.as_bytes()), "{file}");
        for _ in 0..MUTANTS_OF_EACH {
            let mut bytes = file.as_bytes().to_vec();
            for _ in 0..=random.below(3) {
                mutate(&mut bytes, &mut random);
            }
            let is_graph = std::panic::catch_unwind(|| invariants::check(&bytes));
            let is_graph = is_graph.unwrap_or_else(|_| panic!("{}", bytes.escape_ascii()));
            graphs += usize::from(is_graph);
        }
    }
    // Otherwise little but the errors would have been tried.
    assert!(graphs > FILES.len() * MUTANTS_OF_EACH / 10, "{graphs}");
}
