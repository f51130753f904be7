//! The order of the nodes within their layers.
//!
//! Only siblings change places, each with all its descendants, so the tree stays uncrossed. An edge
//! crosses about as many others as it passes nodes on its way up or down. So the order is sought
//! in which the edges outside the tree rise and fall least.

use super::forest::Forest;
use crate::graph::links::Links;

const SORTING_ROUNDS: usize = 12;
/// The nodes and edges that may be looked at while swaps are tried. It bounds the time.
const SWAPPING_BUDGET: usize = 10_000_000;
/// A smaller gain may be an error of rounding.
const LEAST_GAIN: f32 = 1e-4;

/// The two nodes of an edge outside the forest.
type Chord = [usize; 2];

pub(super) fn untangle(forest: &mut Forest, links: &Links) {
    let ends = links.all.iter().map(|link| [link.from, link.to]);
    let is_chord = |&[a, b]: &Chord| a != b && !forest.joins(a, b);
    let chords: Vec<Chord> = ends.filter(is_chord).collect();
    if !chords.is_empty() {
        sort_siblings(forest, &chords);
        swap_siblings(forest, &chords);
    }
}

/// How far down its layer each node is, from 0 to 1.
fn heights(forest: &Forest) -> Vec<f32> {
    let mut heights = vec![0.0; forest.parents.len()];
    for layer in forest.layers() {
        for (rank, &node) in layer.iter().enumerate() {
            heights[node] = (rank as f32 + 0.5) / layer.len() as f32;
        }
    }
    heights
}

/// The sum of what the chords rise or fall.
fn tangle(forest: &Forest, chords: &[Chord]) -> f32 {
    let heights = heights(forest);
    let rise = |&[a, b]: &Chord| (heights[a] - heights[b]).abs();
    chords.iter().map(rise).sum()
}

/// The barycentre method, which is quick and rough. It keeps the best order that it meets.
fn sort_siblings(forest: &mut Forest, chords: &[Chord]) {
    let mut best = forest.families.clone();
    let mut least = tangle(forest, chords);
    for _ in 0..SORTING_ROUNDS {
        let pulls = barycentres(forest, chords);
        for family in &mut forest.families {
            family.sort_by(|&a, &b| pulls[a].total_cmp(&pulls[b]));
        }
        let now = tangle(forest, chords);
        if now < least - LEAST_GAIN {
            least = now;
            best.clone_from(&forest.families);
        }
    }
    forest.families = best;
}

/// For each node, the mean of its own height and of those that the chords of its subtree lead to.
fn barycentres(forest: &Forest, chords: &[Chord]) -> Vec<f32> {
    let mut sums = heights(forest);
    let heights = sums.clone();
    let mut counts = vec![1.0; sums.len()];
    for &[a, b] in chords {
        for (node, other) in [(a, b), (b, a)] {
            sums[node] += heights[other];
            counts[node] += 1.0;
        }
    }
    for &node in forest.layers().iter().rev().flatten() {
        if let Some(parent) = forest.parents[node] {
            sums[parent] += sums[node] - heights[node];
            counts[parent] += counts[node] - 1.0;
        }
    }
    let sums = sums.iter().zip(counts);
    sums.map(|(sum, count)| sum / count).collect()
}

/// Tries to swap two siblings, the nearest first, for as long as that helps.
fn swap_siblings(forest: &mut Forest, chords: &[Chord]) {
    let trials = SWAPPING_BUDGET / (forest.parents.len() + chords.len());
    let swaps = possible_swaps(forest);
    let mut least = tangle(forest, chords);
    let mut failures = 0;
    for &(family, a, b) in swaps.iter().cycle().take(trials) {
        forest.families[family].swap(a, b);
        let now = tangle(forest, chords);
        if now < least - LEAST_GAIN {
            least = now;
            failures = 0;
        } else {
            forest.families[family].swap(a, b);
            failures += 1;
        }
        if failures == swaps.len() {
            break;
        }
    }
}

/// A family and two places in it.
fn possible_swaps(forest: &Forest) -> Vec<(usize, usize, usize)> {
    const FARTHEST_SWAP: usize = 12;
    let mut swaps = Vec::new();
    for apart in 1..=FARTHEST_SWAP {
        for (index, family) in forest.families.iter().enumerate() {
            swaps.extend((apart..family.len()).map(|place| (index, place - apart, place)));
        }
    }
    swaps
}
