//! The regions' numbers, each in the largest square that its region has room for.

use breadth_maze::Regions;

use super::sample::{MAX_DISTINCT_REGIONS, Sample};
use crate::layout::CellLayout;
use crate::maze::cell_numbers::fitting_size;
use crate::scene::{Align, Colour, Shape};

/// The usual size of a number. On a large picture, which is seen reduced, it grows.
const TEXT_SIZE: f32 = 20.0;
const MAZE_IN_TEXT_SIZES: f32 = 50.0;
const TEXT_IN_SQUARES: f32 = 0.7;

/// A square of samples, by its bottom-right one.
#[derive(Clone, Copy, Default)]
struct Square {
    x: usize,
    y: usize,
    side: usize,
}

/// The numbers that fit. They count from 1, so the last is the number of regions.
pub fn region_labels(
    regions: &Regions,
    layout: CellLayout,
    has_fences: bool,
    colour: Colour,
) -> Vec<Shape> {
    if regions.count() > MAX_DISTINCT_REGIONS {
        return Vec::new();
    }
    let sample = Sample::new(regions, layout);
    let pixels_per_sample = layout.cell * sample.stride as f32;
    let [width, height] = layout.size();
    let max_size = TEXT_SIZE.max(width.max(height) / MAZE_IN_TEXT_SIZES);
    let label = |(region, square): (usize, Square)| {
        let text = (region + 1).to_string();
        let room = square.side as f32 * pixels_per_sample;
        let wanted = (room * TEXT_IN_SQUARES).min(max_size);
        let middle = |last: usize| (last + 1) as f32 * pixels_per_sample - room / 2.0;
        let [left, top] = layout.corner;
        Some(Shape::Text {
            at: [left + middle(square.x), top + middle(square.y)],
            size: fitting_size(&text, wanted, room)?,
            align: Align::Centre,
            colour,
            text,
        })
    };
    // A square of several cells may have a thin wall through its middle.
    let max_side = if has_fences { 1 } else { usize::MAX };
    let squares = largest_squares(sample, regions.count(), max_side);
    squares.into_iter().enumerate().filter_map(label).collect()
}

/// The usual dynamic programme: the largest square that ends at a sample is one larger than the
/// least of those that end above it, left of it, and above and left of it.
fn largest_squares(sample: Sample, count: usize, max_side: usize) -> Vec<Square> {
    let mut largest = vec![Square::default(); count];
    // For each sample of a row, its region and the side of its square. Both rows begin with one
    // more, which lies outside.
    let mut above: Vec<(Option<u32>, usize)> = vec![(None, 0); sample.width + 1];
    let mut row = above.clone();
    for y in 0..sample.height {
        for x in 0..sample.width {
            let region = sample.region_at(x, y);
            let own_side = |(other, side)| if other == region { side } else { 0 };
            let [left, corner, up] = [row[x], above[x], above[x + 1]].map(own_side);
            let side = max_side.min(left.min(corner).min(up) + 1);
            row[x + 1] = (region, side);
            if let Some(region) = region
                && side > largest[region as usize].side
            {
                largest[region as usize] = Square { x, y, side };
            }
        }
        std::mem::swap(&mut above, &mut row);
    }
    largest
}
