//! Whether time and memory grow in proportion to the edges.

use super::{peer, process, workloads};
use crate::measure::Result;
use crate::program::breadth;

/// The scale of each Kronecker graph, and its millions of edges.
const SIZES: [(u32, usize); 4] = [(19, 10), (20, 20), (21, 40), (22, 100)];

pub fn run() -> Result {
    let program = breadth()?;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("kronecker.el");
    println!("| Edges | Text | Time | An edge | Peak memory | An edge |");
    println!("|---|---|---|---|---|---|");
    for (scale, millions) in SIZES {
        let edge_count = millions * 1_000_000;
        // Up to a tenth of those drawn are loops and repeats.
        let mut edges = workloads::kronecker(scale, edge_count + edge_count / 8);
        assert!(edges.len() >= edge_count);
        edges.truncate(edge_count);
        workloads::write(&edges, &file)?;
        let start = edges[0].0;
        let layers = peer::layers(&peer::compressed(&edges)?, start);
        drop(edges);

        let figures = process::measure(&program, &file, start, &layers)?;
        println!(
            "| {millions} million | {:.0} MB | {:.2} s | {:.0} ns | {:.0} MB | {:.1} bytes |",
            file.metadata()?.len() as f64 / 1e6,
            figures.seconds,
            figures.seconds * 1e9 / edge_count as f64,
            figures.peak_bytes / 1e6,
            figures.peak_bytes / edge_count as f64,
        );
    }
    Ok(())
}
