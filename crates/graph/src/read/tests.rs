//! What must not depend on the blocks, the threads or the fast path, and input that is spoilt.

use breadth_text::Block;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::body::Body;
use super::input::{BLOCK_BYTES, Source};
use super::line::Line;
use super::table::{EdgeLines, Layout, Nodes, Top};
use super::{Form, GraphFile, ReadOptions};
use crate::{Direction, Graph, Limits};

/// Everything that can be seen of a graph.
fn rows_of(graph: &Graph) -> Vec<String> {
    let row = |node| {
        let edges = graph.edges_from(node);
        let edges = edges.map(|(next, weight)| format!(" {}={weight}", graph.name(next)));
        format!("{}:{}", graph.name(node), edges.collect::<String>())
    };
    graph.nodes().take(2000).map(row).collect()
}

fn outcome(bytes: &[u8], options: &ReadOptions, block_bytes: usize, threads: usize) -> String {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    match pool.install(|| GraphFile::read_in_blocks(bytes, options, block_bytes)) {
        Ok(file) => format!(
            "{:?} {:?} {:?}",
            rows_of(file.graph()),
            file.ends(),
            file.notes()
        ),
        Err(error) => format!("{error:#}"),
    }
}

/// Files of each form.
const FILES: [&str; 10] = [
    "source,target,weight\nZürich,\"Oslo, N\",1.5\n# c\nOslo,Rome,2\nRome,Zürich,3\n",
    "1 2\r\n2 3\r\n\r\n3 4\r\n4 1\r\n",
    "Title here\r5 4\r1 2\r2 3\r3 4\r4 5\r",
    "4\n3\n0 1 5\n1 2 6\n2 3 7\n0 3\n",
    "a: b c\nb: c\nc:\n",
    "a -> b(1), c(2)\nb -> c(3)\n",
    "a b {'weight': 1}\nb c {'weight': 2}\n",
    "%%MatrixMarket matrix coordinate real general\n%\n3 3 3\n1 2 1\n2 3 1\n3 1 1\n",
    "c x\np sp 3 3\na 1 2 1\nc y\na 2 3 1\na 3 1 1\n",
    ",0,1\n0,北京,上海\n1,上海,广州\n",
];

const SLIPS: [&str; 24] = [
    "",
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    ":",
    "\"",
    "'",
    "(",
    ")",
    "-",
    "->",
    "#",
    "0",
    "9",
    "x",
    "é",
    "，",
    "：",
    "4294967296",
    "\n1 2\n",
    "{",
];

/// One of [`FILES`] with a few characters replaced.
fn spoilt_files() -> impl Strategy<Value = String> {
    let slip = (any::<prop::sample::Index>(), 0..3_usize, select(&SLIPS[..]));
    (select(&FILES[..]), prop::collection::vec(slip, 0..4)).prop_map(|(file, slips)| {
        let mut text = file.to_string();
        for (place, len, slip) in slips {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + len), slip);
        }
        text
    })
}

fn options() -> impl Strategy<Value = ReadOptions> {
    let forms = [
        Form::Edges,
        Form::Judge,
        Form::Adjacency,
        Form::MatrixMarket,
        Form::Dimacs,
    ];
    let form = prop::option::weighted(0.3, select(forms.to_vec()));
    (form, any::<bool>()).prop_map(|(form, weighted)| ReadOptions {
        form,
        weighted,
        ..ReadOptions::new()
    })
}

/// Lines of `width` numbers. Most are plain, and the others differ from that in one small way.
fn number_lines(separator: &'static str, width: usize) -> impl Strategy<Value = String> {
    let odd = [
        "0",
        "00",
        "07",
        "7.0",
        "-7",
        "+7",
        "7e",
        "2147483647",
        "2147483648",
        "18446744073709551623",
        "",
        " 7",
        "x",
        "1e-3",
    ];
    let usual = (1..99_u32).prop_map(|number| number.to_string());
    let cell = prop_oneof![40 => usual, 1 => select(odd.to_vec()).prop_map(String::from)];
    let len = prop_oneof![40 => Just(width), 1 => 1..5_usize];
    let end = prop_oneof![9 => Just("\n"), 1 => select(vec!["\r\n", " \n", "\n\n", " # c\n"])];
    let line = (prop::collection::vec(cell, 4), len, end);
    let line = line.prop_map(move |(cells, len, end)| cells[..len].join(separator) + end);
    prop::collection::vec(line, 0..20).prop_map(|lines| lines.concat())
}

const NODES: [Nodes; 4] = [
    Nodes::Names,
    Nodes::MostlyNumbers,
    Nodes::Floats,
    Nodes::Numbers {
        first: 1,
        last: [97, 99],
    },
];

/// A usual line, and lines that are like it.
fn tables() -> impl Strategy<Value = (String, String)> {
    (select(vec![" ", "\t", ",", ";"]), 2..5_usize).prop_flat_map(|(separator, width)| {
        (
            Just(["1", "2", "3", "4"][..width].join(separator)),
            number_lines(separator, width),
        )
    })
}

fn read_body(text: &str, reader: &EdgeLines) -> String {
    let mut source = Source::open(&b""[..], BLOCK_BYTES, &Limits::new()).unwrap();
    source.put_back(Block {
        first_line: 1,
        text: text.into(),
    });
    let mut body = Body::new();
    let result = body.read(&mut source, reader);
    let graph = body
        .builder
        .build(Direction::Directed, &Limits::new())
        .unwrap();
    format!(
        "{result:?} {:?} {} {:?}",
        body.findings,
        body.last_line,
        rows_of(&graph)
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn blocks_and_threads_change_nothing(
        text in spoilt_files(),
        is_utf16: bool,
        options in options(),
        block_bytes in 1..24_usize,
        threads in 1..4_usize,
    ) {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes = if is_utf16 { &utf16 } else { text.as_bytes() };
        let expected = outcome(bytes, &options, BLOCK_BYTES, 1);
        prop_assert_eq!(outcome(bytes, &options, block_bytes, threads), expected);
    }

    #[test]
    fn the_fast_path_reads_as_the_general_one(
        (usual, text) in tables(),
        nodes in select(&NODES[..]),
        is_weighted: bool,
        watched in prop::option::of(90..100_u64),
    ) {
        let top = Top::of(&[Line::with_data(1, &usual).unwrap()]);
        let layout = Layout::of(&top, is_weighted, &mut Vec::new());
        let mut fast = EdgeLines::new(layout, nodes, is_weighted);
        if let Some(count) = watched {
            fast = fast.watching(count);
        }
        let mut general = fast.clone();
        prop_assert!(general.plain.take().is_some());
        prop_assert_eq!(read_body(&text, &fast), read_body(&text, &general));
    }
}

#[test]
fn the_first_error_of_a_long_file_wins() {
    let mut lines = vec!["12 34\n"; 30_000];
    lines[20_000] = "12\n";
    lines[20_003] = "1 2 3 4\n";
    lines[29_000] = "x\n";
    for (block_bytes, threads) in [(7, 3), (1000, 2), (BLOCK_BYTES, 1)] {
        let error = outcome(
            lines.concat().as_bytes(),
            &ReadOptions::new(),
            block_bytes,
            threads,
        );
        assert!(
            error.starts_with("line 20001, column 3: an edge needs"),
            "{error}"
        );
    }
}
