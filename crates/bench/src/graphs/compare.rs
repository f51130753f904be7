//! A Kronecker graph and a grid, from text to distances and pairs, against `petgraph`.

use std::fs;
use std::path::Path;

use breadth_graph::{Direction, Graph, Limits, Node, Weight};
use breadth_random::Random;
use petgraph::csr::Csr;
use rayon::ThreadPoolBuilder;

use super::workloads::{self, Edge};
use super::{peer, process};
use crate::measure::{Result, fastest_of, timed};
use crate::program::{breadth, command, output_of};

const ROUNDS: usize = 3;
/// The time of a search depends on its start, so it is the mean of so many.
const STARTS: usize = 16;

struct Workload {
    title: &'static str,
    file_name: &'static str,
    edges: fn() -> Vec<Edge>,
    /// Enough pairs that the batch takes longer than reading the graph.
    pairs: usize,
}

const WORKLOADS: [Workload; 2] = [
    Workload {
        title: "Kronecker, scale 20",
        file_name: "kronecker.el",
        edges: || workloads::kronecker(20, 16 << 20),
        pairs: 200_000,
    },
    Workload {
        title: "Grid, 1024×1024",
        file_name: "grid.el",
        edges: || workloads::grid(1024),
        pairs: 160,
    },
];

pub fn run(keep: Option<&Path>) -> Result {
    let program = breadth()?;
    let temporary = tempfile::tempdir()?;
    let folder = keep.unwrap_or(temporary.path());
    fs::create_dir_all(folder)?;
    for workload in WORKLOADS {
        let edges = (workload.edges)();
        let file = folder.join(workload.file_name);
        workloads::write(&edges, &file)?;
        let megabytes = file.metadata()?.len() as f64 / 1e6;
        println!(
            "\n{}: {} edges, {megabytes:.0} MB",
            workload.title,
            edges.len()
        );

        let graph = Graph::from_edges(edges.iter().copied(), Direction::Undirected)?;
        let peer = peer::compressed(&edges)?;
        let starts = random_numbers(&graph, STARTS, 1)?;
        println!("  starts: {starts:?}");
        compare_whole(&program, &file, starts[0], edges.len())?;
        let search_seconds = compare_searches(&graph, &peer, &starts)?;

        let goals = random_numbers(&graph, workload.pairs, 2)?;
        let pairs = temporary.path().join("pairs");
        let expected = write_pairs(&peer, &starts, &goals, &pairs)?;
        measure_batch(&program, [&file, &pairs], &expected, search_seconds)?;
    }
    Ok(())
}

/// The names of so many nodes, each as likely as any other.
fn random_numbers(graph: &Graph, count: usize, seed: u64) -> Result<Vec<u32>> {
    let nodes: Vec<Node> = graph.nodes().collect();
    let mut random = Random::new(seed);
    let mut pick = || graph.name(nodes[random.below(nodes.len())]).to_string();
    (0..count).map(|_| Ok(pick().parse()?)).collect()
}

/// From the text to the layers.
fn compare_whole(program: &Path, file: &Path, start: u32, edge_count: usize) -> Result {
    let mut layers = Ok(Vec::new());
    let theirs = fastest_of(2, 1, |_| layers = peer::layers_of_file(file, start))[0];
    let ours = process::measure(program, file, start, &layers?)?;
    println!(
        "  text to distances: petgraph {theirs:.2} s, Breadth {:.3} s, {:.1}×; {:.1} bytes an edge",
        ours.seconds,
        theirs / ours.seconds,
        ours.peak_bytes / edge_count as f64,
    );
    Ok(())
}

/// The search alone. Gives our seconds on one thread and on two.
fn compare_searches(graph: &Graph, peer: &Csr, starts: &[u32]) -> Result<[f64; 2]> {
    let pool = |threads| ThreadPoolBuilder::new().num_threads(threads).build();
    let pools = [pool(1)?, pool(2)?];
    let mut means = [0.0; 3];
    for &start in starts {
        let node = graph.node(start)?;
        let ours = |pool: &rayon::ThreadPool| {
            pool.install(|| graph.distances(&[node], None, Limits::new()))
        };
        let expected = peer::distances(peer, start);
        for pool in &pools {
            let distances = ours(pool)?;
            for (number, steps) in expected.iter().enumerate() {
                let found = graph.node(number).ok().and_then(|it| distances.get(it));
                assert_eq!(found, steps.map(Weight::from), "the distances differ");
            }
        }
        let seconds = fastest_of(ROUNDS, 3, |job| match pools.get(job) {
            Some(pool) => drop(ours(pool)),
            None => drop(std::hint::black_box(peer::distances(peer, start))),
        });
        for (mean, seconds) in means.iter_mut().zip(seconds) {
            *mean += seconds / starts.len() as f64;
        }
    }
    let [one, two, theirs] = means.map(|seconds| seconds * 1e3);
    println!("  search: petgraph {theirs:.1} ms, Breadth {one:.1} ms, on two threads {two:.1} ms");
    Ok([means[0], means[1]])
}

/// Writes a pair for each goal, with the starts in turn, and gives the answers.
fn write_pairs(peer: &Csr, starts: &[u32], goals: &[u32], path: &Path) -> Result<String> {
    let tables: Vec<_> = starts.iter().map(|&it| peer::distances(peer, it)).collect();
    let mut pairs = Vec::new();
    let mut answers = String::new();
    for (&goal, (&start, table)) in goals.iter().zip(starts.iter().zip(&tables).cycle()) {
        pairs.push((start, goal));
        let length = table[goal as usize].map_or(-1, i64::from);
        answers += &format!("{length}\n");
    }
    workloads::write(&pairs, path)?;
    Ok(answers)
}

/// A pair's time is that of the whole process, less that of one with the first pair alone.
fn measure_batch(
    program: &Path,
    [file, pairs]: [&Path; 2],
    expected: &str,
    search_seconds: [f64; 2],
) -> Result {
    let first_pair = pairs.with_extension("first");
    fs::write(
        &first_pair,
        fs::read_to_string(pairs)?
            .lines()
            .next()
            .ok_or("no pairs")?,
    )?;
    for (threads, search_seconds) in (1..).zip(search_seconds) {
        let arguments = format!("graph queries --format judge --threads {threads}");
        let run = |pairs: &Path| output_of(command(program, &arguments, None)?.args([file, pairs]));
        let (answers, whole) = timed(|| run(pairs));
        assert!(answers? == expected, "the lengths differ");
        let (answer, reading) = timed(|| run(&first_pair));
        assert!(expected.starts_with(&answer?));

        let pair = (whole - reading) / expected.lines().count() as f64;
        let percent = 100.0 * pair / search_seconds;
        let microseconds = pair * 1e6;
        println!(
            "  a pair with --threads {threads}: {microseconds:.1} µs, {percent:.2}% of a search"
        );
    }
    Ok(())
}
