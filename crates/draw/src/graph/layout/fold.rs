//! Folding a long ribbon into strips, which run right and left in turn like a winding road.
//!
//! Every other strip is turned upside down. The edges then go round each bend side by side, and
//! cross no more than they did.

use std::ops::Range;

use super::ribbon::{Flank, Ribbon};
use super::routes::Corner;
use crate::scene::Point;

/// A ribbon is folded if it is longer than this, and [`MAX_ASPECT`] times as long as it is tall.
const MAX_UNFOLDED: f32 = 2400.0;
const MAX_ASPECT: f32 = 5.0;
const MIN_FOLDED_WIDTH: f32 = 1200.0;
/// The shape that a folded picture aims for.
const FOLDED_ASPECT: f32 = 1.5;
/// Above each strip, for the headings of its layers.
const HEADING_ROOM: f32 = 38.0;
const FOOT_ROOM: f32 = 16.0;
const STRIP_GAP: f32 = 12.0;
/// A bend reaches out by this share of its height, so that an outer one clears an inner one.
const BEND_REACH: f32 = 0.15;
const BEND_ROUNDING: f32 = 40.0;

/// Some bands in a line on the page. A point of the ribbon lies at `origin + direction * point`.
struct Strip {
    origin: Point,
    direction: f32,
    /// The x in the ribbon at which the next strip takes over.
    end: f32,
    /// The ys on the page that it covers, with its headings.
    span: Range<f32>,
}

pub(super) struct Fold {
    strips: Vec<Strip>,
    strip_of_band: Vec<usize>,
}

impl Fold {
    pub fn new(ribbon: &Ribbon, routes: &[Vec<Corner>]) -> Self {
        let extents = extents(ribbon, routes);
        let mut fold = Self::cut(ribbon, page_width(ribbon, &extents));
        let mut top = 0.0;
        for (index, strip) in fold.strips.iter_mut().enumerate() {
            let bands = extents.iter().zip(&fold.strip_of_band);
            let own = bands.filter(|(_, strip)| **strip == index);
            let ys = own.flat_map(|(extent, _)| extent.map(|y| y * strip.direction));
            let [least, greatest] = bounds(ys);
            strip.origin[1] = (top + HEADING_ROOM - least).round();
            strip.span = top..(strip.origin[1] + greatest + FOOT_ROOM).round();
            top = strip.span.end + STRIP_GAP;
        }
        fold
    }

    /// Begins a new strip wherever a band would leave a page of this width.
    fn cut(ribbon: &Ribbon, width: f32) -> Self {
        let mut strips = Vec::new();
        let mut strip_of_band = Vec::new();
        let mut strip = Strip {
            origin: [0.0; 2],
            direction: 1.0,
            end: 0.0,
            span: 0.0..0.0,
        };
        for (index, band) in ribbon.bands.iter().enumerate() {
            let far_edge = strip.origin[0] + strip.direction * band.edge(Flank::Right);
            if index > 0 && !(0.0..=width).contains(&far_edge) {
                let next = Strip {
                    origin: [strip.origin[0] + 2.0 * strip.direction * strip.end, 0.0],
                    direction: -strip.direction,
                    end: 0.0,
                    span: 0.0..0.0,
                };
                strips.push(std::mem::replace(&mut strip, next));
            }
            strip.end = band.edge(Flank::Right) + (band.gap / 2.0).round();
            strip_of_band.push(strips.len());
        }
        strips.push(strip);
        Self {
            strips,
            strip_of_band,
        }
    }

    /// Where a point in or beside `band` lies on the page.
    pub fn point(&self, band: usize, [x, y]: Point) -> Point {
        let strip = &self.strips[self.strip_of_band[band]];
        let [left, top] = strip.origin;
        [left + strip.direction * x, top + strip.direction * y]
    }

    /// The ys on the page that the strip of `band` covers.
    pub fn span(&self, band: usize) -> Range<f32> {
        self.strips[self.strip_of_band[band]].span.clone()
    }

    /// A route on the page, with a bend wherever it goes from one strip to another.
    pub fn route(&self, route: &[Corner]) -> Vec<Corner> {
        let mut folded = Vec::new();
        for (index, &corner) in route.iter().enumerate() {
            let before = route[index.saturating_sub(1)];
            if self.strip_of_band[before.band] != self.strip_of_band[corner.band] {
                folded.extend(self.bend(before, corner));
            }
            let at = self.point(corner.band, corner.at);
            folded.push(Corner { at, ..corner });
        }
        folded
    }

    fn bend(&self, from: Corner, to: Corner) -> [Corner; 2] {
        let upper = &self.strips[self.strip_of_band[from.band.min(to.band)]];
        let crossing = [upper.end, (from.at[1] + to.at[1]) / 2.0];
        let ends = [from.band, to.band].map(|band| (band, self.point(band, crossing)));
        let height = (ends[0].1[1] - ends[1].1[1]).abs();
        ends.map(|(band, [x, y])| Corner {
            band,
            at: [x + upper.direction * height * BEND_REACH, y],
            rounding: BEND_ROUNDING,
        })
    }
}

/// The least and the greatest of `values`.
pub(super) fn bounds(values: impl IntoIterator<Item = f32>) -> [f32; 2] {
    let widen = |[least, greatest]: [f32; 2], value: f32| [least.min(value), greatest.max(value)];
    let none = [f32::INFINITY, f32::NEG_INFINITY];
    values.into_iter().fold(none, widen)
}

/// For each band, the least and the greatest y of its rows and of the edges beside it.
fn extents(ribbon: &Ribbon, routes: &[Vec<Corner>]) -> Vec<[f32; 2]> {
    let mut extents = Vec::new();
    for band in &ribbon.bands {
        let rows = band.rows.iter();
        extents.push(bounds(
            rows.flat_map(|row| [row.y - row.above, row.y + row.below]),
        ));
    }
    for corner in routes.iter().flatten() {
        let [least, greatest] = extents[corner.band];
        extents[corner.band] = bounds([least, greatest, corner.at[1]]);
    }
    extents
}

fn page_width(ribbon: &Ribbon, extents: &[[f32; 2]]) -> f32 {
    let mut length = 0.0;
    let mut area = 0.0;
    let mut tallest = 0.0_f32;
    for (band, [least, greatest]) in ribbon.bands.iter().zip(extents) {
        let height = greatest - least + HEADING_ROOM + FOOT_ROOM + STRIP_GAP;
        length += band.width + band.gap;
        area += (band.width + band.gap) * height;
        tallest = tallest.max(height);
    }
    if length <= MAX_UNFOLDED.max(MAX_ASPECT * tallest) {
        return f32::INFINITY;
    }
    (area * FOLDED_ASPECT).sqrt().max(MIN_FOLDED_WIDTH)
}
