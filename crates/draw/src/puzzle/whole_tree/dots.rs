//! The nodes as dots, which merge where they are crowded.
//!
//! The scene is cut into *bands* of rows, and each band into bins. A bin shows one of its nodes,
//! and touching dots of one colour become one bar. So the shapes are bounded by the scene's size
//! and not by the search's.

use std::ops::Range;

use super::view::View;
use crate::scene::{Colour, Scene};

/// The least width of a bin, and the least height of a band.
const MIN_BIN: f32 = 2.0;
const MAX_DOTS: f32 = 12_000.0;
const DOT_IN_PITCHES: f32 = 0.62;
/// A dot stays this large however crowded its row is, so that a lone node can be seen.
const CROWDED_DOT: f32 = 5.0;
const MAX_DOT: f32 = 14.0;

/// Dots of one colour, from the middle of the first to that of the last.
#[derive(Clone, Copy)]
struct Bar {
    left: f32,
    right: f32,
    colour: Colour,
}

/// The width of a dot.
pub(super) fn side(view: &View) -> f32 {
    let [across, down] = view.pitch().map(|pitch| pitch * DOT_IN_PITCHES);
    across.max(CROWDED_DOT).min(down).clamp(MIN_BIN, MAX_DOT)
}

pub(super) fn draw(scene: &mut Scene, view: &View) {
    let [across, down] = view.pitch();
    let rows = view.visible_rows();
    let rows_per_band = ((MIN_BIN / down) as usize).max(1);
    let bands = rows.len().div_ceil(rows_per_band) as f32;
    let width = view.size[0].min(view.placement.size[0] as f32);
    let bin = (width * bands / MAX_DOTS).max(MIN_BIN).max(across / 2.0);
    let side = side(view);

    for first in rows.clone().step_by(rows_per_band) {
        let band = first..rows.end.min(first + rows_per_band);
        let [_, y] = view.point(0.0, band.start.midpoint(band.end - 1));
        for bar in bars(view, band, bin, side) {
            let corner = [bar.left - side / 2.0, y - side / 2.0];
            let size = [bar.right - bar.left + side, side];
            let radius = if side > MIN_BIN { side / 2.0 } else { 0.0 };
            scene.rect(corner, size, radius, bar.colour);
        }
    }
}

fn bars(view: &View, band: Range<usize>, bin: f32, side: f32) -> Vec<Bar> {
    let mut bins = vec![None; (view.size[0] / bin) as usize + 1];
    for row in band {
        for slot in view.visible_slots(row) {
            let [x, _] = view.point(slot.column, row);
            if let Some(shown) = bins.get_mut((x / bin) as usize) {
                *shown = Some((x, row, slot));
            }
        }
    }

    let touching = if view.pitch()[0] < bin {
        side.max(1.5 * bin)
    } else {
        side
    };
    let mut bars: Vec<Bar> = Vec::new();
    for (x, row, slot) in bins.into_iter().flatten() {
        let colour = view.colour(view.status(slot), view.layers.rows[row].side);
        match bars.last_mut() {
            Some(bar) if bar.colour == colour && x - bar.right < touching => bar.right = x,
            _ => bars.push(Bar {
                left: x,
                right: x,
                colour,
            }),
        }
    }
    bars
}
