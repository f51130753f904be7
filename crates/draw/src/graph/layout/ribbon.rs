//! Where the nodes lie, with the layers side by side in one long ribbon.
//!
//! A layer is a band of rows. Mostly a row is one node. A layer that would be too tall has several
//! in a row, and their edges get past the others on tracks:
//!
//! ```text
//!        ╭───────────────   to the right, above the row
//!        │     ╭─────────
//!   ────(a)   (b)   (c)──
//!   ───────────╯     │
//!   ─────────────────╯      from the left, below the row
//! ```

use super::forest::Forest;
use super::heights::settle;
use super::spacing::Spacing;
use crate::graph::links::Links;
use crate::scene::Point;

/// A layer with more nodes has several in a row, and about [`WRAPPED_ROWS`] rows.
const MAX_UNWRAPPED: usize = 64;
const WRAPPED_ROWS: usize = 28;
const MAX_BAND_WIDTH: f32 = 1500.0;
const GAP_IN_ROW: f32 = 14.0;
/// From a node to the nearest track, which leaves room for an arrowhead.
const FIRST_TRACK: f32 = 9.0;
const TRACK_PITCH: f32 = 4.0;
/// The gap between two layers grows by this share of the most that an edge there rises or falls.
const GAP_PER_RISE: f32 = 0.25;
const MAX_LAYER_GAP: f32 = 300.0;

/// A side of a band.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flank {
    Left,
    Right,
}

impl Flank {
    /// The sign of x in its direction.
    pub fn outward(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}

/// Where a node is.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub band: usize,
    pub row: usize,
    pub column: usize,
    pub centre: Point,
    /// For each flank, how far below the centre its track runs, if it has one.
    pub tracks: [Option<f32>; 2],
}

pub(super) struct Row {
    pub nodes: Vec<usize>,
    pub y: f32,
    /// How far it reaches from `y`, with its tracks.
    pub above: f32,
    pub below: f32,
}

pub(super) struct Band {
    pub rows: Vec<Row>,
    pub left: f32,
    pub width: f32,
    pub node_width: f32,
    /// From here to the next band.
    pub gap: f32,
}

impl Band {
    pub fn edge(&self, flank: Flank) -> f32 {
        match flank {
            Flank::Left => self.left,
            Flank::Right => self.left + self.width,
        }
    }
}

pub(super) struct Ribbon {
    pub bands: Vec<Band>,
    pub places: Vec<Place>,
    pub spacing: Spacing,
}

impl Ribbon {
    /// `widths` has the width that each node needs. `label_room` is added to every gap.
    pub fn new(
        forest: &Forest,
        links: &Links,
        widths: &[f32],
        spacing: Spacing,
        label_room: f32,
    ) -> Self {
        let mut ribbon = Self {
            bands: Vec::new(),
            places: vec![Place::default(); widths.len()],
            spacing,
        };
        for layer in forest.layers() {
            ribbon.add_band(&layer, widths);
        }
        ribbon.lay_tracks(links);
        settle(&mut ribbon, forest, links);
        ribbon.spread_bands(links, label_room);
        ribbon
    }

    fn add_band(&mut self, layer: &[usize], widths: &[f32]) {
        let node_widths = layer.iter().map(|&node| widths[node]);
        let node_width = node_widths.fold(self.spacing.node_height, f32::max);
        let pitch = node_width + GAP_IN_ROW;
        let wanted = match layer.len() {
            ..=MAX_UNWRAPPED => 1,
            count => count.div_ceil(WRAPPED_ROWS),
        };
        let columns = wanted.min((MAX_BAND_WIDTH / pitch) as usize).max(1);

        let mut rows = Vec::new();
        for nodes in layer.chunks(columns) {
            for (column, &node) in nodes.iter().enumerate() {
                let place = &mut self.places[node];
                place.band = self.bands.len();
                place.row = rows.len();
                place.column = column;
            }
            rows.push(Row {
                nodes: nodes.to_vec(),
                y: 0.0,
                above: self.spacing.node_height / 2.0,
                below: self.spacing.node_height / 2.0,
            });
        }
        self.bands.push(Band {
            rows,
            left: 0.0,
            width: columns as f32 * pitch - GAP_IN_ROW,
            node_width,
            gap: 0.0,
        });
    }

    /// The flank by which an edge leaves `node` for `other`. Within a layer it is the right one.
    pub fn flank_toward(&self, node: usize, other: usize) -> Flank {
        if self.places[other].band < self.places[node].band {
            Flank::Left
        } else {
            Flank::Right
        }
    }

    fn lay_tracks(&mut self, links: &Links) {
        let mut neighbours = vec![[Vec::new(), Vec::new()]; self.places.len()];
        for link in links.all.iter().filter(|link| link.from != link.to) {
            for (node, other) in [(link.from, link.to), (link.to, link.from)] {
                neighbours[node][self.flank_toward(node, other) as usize].push(other);
            }
        }
        let half_height = self.spacing.node_height / 2.0;
        for row in self.bands.iter_mut().flat_map(|band| &mut band.rows) {
            // The tracks nest: the farther a node is from the flank, the farther out is its track.
            let mut lay = |nodes: &[usize], flank: Flank| {
                let mut reach = half_height;
                let mut previous: &[usize] = &[];
                for &node in &nodes[1..] {
                    let own = &neighbours[node][flank as usize][..];
                    if own.is_empty() {
                        continue;
                    }
                    // Nodes with the same neighbours can share a track without a false edge.
                    if previous.is_empty() {
                        reach += FIRST_TRACK;
                    } else if own != previous {
                        reach += TRACK_PITCH;
                    }
                    previous = own;
                    self.places[node].tracks[flank as usize] = Some(-flank.outward() * reach);
                }
                reach
            };
            let from_right: Vec<usize> = row.nodes.iter().rev().copied().collect();
            row.below = lay(&row.nodes, Flank::Left);
            row.above = lay(&from_right, Flank::Right);
        }
    }

    fn spread_bands(&mut self, links: &Links, label_room: f32) {
        let mut rises = vec![0.0_f32; self.bands.len()];
        for link in &links.all {
            let [from, to] = [link.from, link.to].map(|node| self.places[node]);
            if from.band.abs_diff(to.band) <= 1 {
                let rise = &mut rises[from.band.min(to.band)];
                *rise = rise.max((from.centre[1] - to.centre[1]).abs());
            }
        }
        let mut left = 0.0;
        for (band, rise) in self.bands.iter_mut().zip(rises) {
            let gap = self.spacing.layer_gap + label_room + rise * GAP_PER_RISE;
            band.gap = gap.min(MAX_LAYER_GAP).round();
            band.left = left;
            left += band.width + band.gap;
        }
        for place in &mut self.places {
            let band = &self.bands[place.band];
            let indent = place.column as f32 * (band.node_width + GAP_IN_ROW);
            place.centre[0] = band.left + indent + band.node_width / 2.0;
        }
    }
}
