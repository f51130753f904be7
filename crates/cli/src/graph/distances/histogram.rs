//! The sizes of the layers as bars.

use std::io::{self, Write};

use breadth_draw::grouped;

use crate::output::{DIM, Out};

/// With more layers than this, each row stands for several.
const MAX_ROWS: usize = 40;
const LONGEST_BAR: usize = 40;
const HEADINGS: [&str; 2] = ["Distance", "Count"];

struct Row {
    /// A distance, or the first and the last of several.
    label: String,
    count: usize,
}

/// `layers` has the number of nodes at each distance.
pub fn write(layers: &[usize], out: &mut Out) -> io::Result<()> {
    let rows = rows_of(layers);
    let most = rows.iter().map(|row| row.count).fold(1, usize::max);
    let [labels, counts] = HEADINGS;
    let label_widths = rows.iter().map(|row| row.label.len());
    let label_width = label_widths.fold(labels.len(), usize::max);
    let count_width = grouped(most).len().max(counts.len());

    writeln!(
        out,
        "{DIM}{labels:>label_width$}  {counts:>count_width$}{DIM:#}"
    )?;
    for Row { label, count } in rows {
        // A block stands for one node, or for more if the bars would be too long.
        let blocks = count.div_ceil(most.div_ceil(LONGEST_BAR));
        let bar = "█".repeat(blocks);
        let count = grouped(count);
        writeln!(out, "{label:>label_width$}  {count:>count_width$}  {bar}")?;
    }
    Ok(())
}

fn rows_of(layers: &[usize]) -> Vec<Row> {
    let layers_per_row = round_number_from(layers.len().div_ceil(MAX_ROWS));
    let mut rows = Vec::new();
    for (index, sizes) in layers.chunks(layers_per_row).enumerate() {
        let first = index * layers_per_row;
        let label = match sizes.len() {
            1 => first.to_string(),
            several => format!("{first}-{}", first + several - 1),
        };
        let count = sizes.iter().sum();
        rows.push(Row { label, count });
    }
    rows
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_number_from(least: usize) -> usize {
    let mut power_of_ten = 1;
    loop {
        for digit in [1, 2, 5] {
            if digit * power_of_ten >= least {
                return digit * power_of_ten;
            }
        }
        power_of_ten *= 10;
    }
}
