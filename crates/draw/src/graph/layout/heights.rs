//! How high each row lies: as near to its neighbours as the other rows of its band allow.

use super::forest::Forest;
use super::ribbon::{Ribbon, Row};
use crate::graph::links::Links;

const ROUNDS: usize = 4;
/// The ribbon may be so much taller than its tallest band.
const SLACK: f32 = 1.2;

/// Sets the y of every row and node.
pub(super) fn settle(ribbon: &mut Ribbon, forest: &Forest, links: &Links) {
    let count = ribbon.places.len();
    let mut earlier = vec![Vec::new(); count];
    let mut later = forest.families[..count].to_vec();
    for link in &links.all {
        for (node, next) in [(link.from, link.to), (link.to, link.from)] {
            if ribbon.places[node].band + 1 == ribbon.places[next].band {
                earlier[next].push(node);
                // A child is there already, so it counts twice.
                later[node].push(next);
            }
        }
    }

    let gap = ribbon.spacing.row_gap;
    let heights = ribbon.bands.iter().map(|band| packed(&band.rows, gap));
    let tallest = heights.flatten().fold(0.0, f32::max);
    let reach = tallest * SLACK / 2.0;
    for _ in 0..ROUNDS {
        for band in 0..ribbon.bands.len() {
            pull(ribbon, band, &earlier, reach);
        }
        for band in (0..ribbon.bands.len()).rev() {
            pull(ribbon, band, &later, reach);
        }
    }
}

/// The y of each row if they lie as close as they may, with the first at 0.
fn packed(rows: &[Row], gap: f32) -> Vec<f32> {
    let mut y = 0.0;
    let mut packed = vec![y];
    for pair in rows.windows(2) {
        y += pair[0].below + gap + pair[1].above;
        packed.push(y);
    }
    packed
}

/// Moves the rows of a band toward the mean of their `neighbours`, but not beyond ±`reach`.
///
/// A row lies at its packed y plus a shift. Rows keep their distance exactly if no shift is less
/// than the one before, so the best shifts are the rising sequence nearest to the wanted ones.
fn pull(ribbon: &mut Ribbon, band: usize, neighbours: &[Vec<usize>], reach: f32) {
    let rows = &mut ribbon.bands[band].rows;
    let packed = packed(rows, ribbon.spacing.row_gap);
    let wanted_y = |row: &Row| {
        let others = row.nodes.iter().flat_map(|&node| &neighbours[node]);
        let sum: f32 = others
            .clone()
            .map(|&other| ribbon.places[other].centre[1])
            .sum();
        match others.count() {
            0 => row.y,
            count => sum / count as f32,
        }
    };
    let wanted = rows.iter().zip(&packed).map(|(row, y)| wanted_y(row) - y);
    let shifts = nearest_rising(wanted);

    let greatest_shift = reach - packed[packed.len() - 1];
    for (index, row) in rows.iter_mut().enumerate() {
        let shift = shifts[index].min(greatest_shift).max(-reach);
        row.y = (packed[index] + shift).round();
        for &node in &row.nodes {
            ribbon.places[node].centre[1] = row.y;
        }
    }
}

/// Isotonic regression: neighbours that are out of order are pooled, and all get their mean.
fn nearest_rising(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut pools: Vec<(f32, usize)> = Vec::new();
    for value in values {
        let mut mean = value;
        let mut count = 1;
        while let Some((other_mean, other_count)) = pools.pop_if(|last| last.0 > mean) {
            let sum = mean * count as f32 + other_mean * other_count as f32;
            count += other_count;
            mean = sum / count as f32;
        }
        pools.push((mean, count));
    }
    let spread = |(mean, count)| std::iter::repeat_n(mean, count);
    pools.into_iter().flat_map(spread).collect()
}
