//! The graphs that are measured.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use breadth_random::Random;
use rayon::prelude::*;

use crate::measure::Result;

pub type Edge = (u32, u32);

/// The chances that an edge falls in the first one, two and three quarters of the adjacency matrix,
/// as Graph500 sets them.
const QUARTER_CHANCES: [f32; 3] = [0.57, 0.76, 0.95];
const EDGES_PER_SEED: usize = 1 << 16;

/// A Kronecker graph on 2^`scale` numbers, from so many edges drawn. Loops and repeats are left out,
/// and the numbers are shuffled, so that they tell nothing about a node's degree.
pub fn kronecker(scale: u32, drawn: usize) -> Vec<Edge> {
    let mut numbers: Vec<u32> = (0..1 << scale).collect();
    Random::new(1).shuffle(&mut numbers);

    let mut edges = vec![(0, 0); drawn];
    let chunks = edges.par_chunks_mut(EDGES_PER_SEED).enumerate();
    chunks.for_each(|(part, chunk)| {
        let mut random = Random::part(2, part as u64);
        for edge in chunk {
            let (row, col) = draw_entry(scale, &mut random);
            let one = numbers[row];
            let other = numbers[col];
            *edge = (one.min(other), one.max(other));
        }
    });
    edges.retain(|(one, other)| one != other);
    edges.par_sort_unstable();
    edges.dedup();
    // A sorted file would be kinder to the caches.
    Random::new(3).shuffle(&mut edges);
    edges
}

/// Picks a quarter of the matrix, then a quarter of that, and so on down to one entry.
fn draw_entry(scale: u32, random: &mut Random) -> (usize, usize) {
    let mut row = 0;
    let mut col = 0;
    for _ in 0..scale {
        let chance = random.fraction();
        let quarter = QUARTER_CHANCES.iter().filter(|&&it| it <= chance).count();
        row = row * 2 + quarter / 2;
        col = col * 2 + quarter % 2;
    }
    (row, col)
}

/// A square grid whose cells are numbered row by row.
pub fn grid(side: u32) -> Vec<Edge> {
    let mut edges = Vec::new();
    for cell in 0..side * side {
        if cell % side + 1 < side {
            edges.push((cell, cell + 1));
        }
        if cell / side + 1 < side {
            edges.push((cell, cell + side));
        }
    }
    edges
}

/// Writes two numbers a line.
pub fn write(edges: &[Edge], path: &Path) -> Result {
    let mut file = BufWriter::new(File::create(path)?);
    for (from, to) in edges {
        writeln!(file, "{from} {to}")?;
    }
    // Otherwise the system would be writing while the programs are timed.
    Ok(file.into_inner()?.sync_all()?)
}
