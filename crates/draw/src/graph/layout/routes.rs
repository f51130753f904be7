//! The corners that each edge turns in the ribbon.
//!
//! An edge leaves its band by a gate just outside it, and changes height only in the gaps between
//! bands. That keeps it off the nodes that it merely passes.

use super::lanes::Lanes;
use super::ribbon::{Flank, Ribbon};
use crate::graph::geometry::distance;
use crate::graph::links::{Link, Links};
use crate::scene::Point;

/// The pixels that all links together may be long. It bounds the time and the size of an SVG, and
/// more would only make a grey fog.
const MAX_INK: f32 = 3e6;
/// From a band to its gates.
const GATE: f32 = 5.0;
/// Two edges in opposite directions each bow so far from the straight line.
const BOW: f32 = 13.0;
/// An edge within a layer bulges more the longer it is, so that it goes round shorter ones.
const LEAST_BULGE: f32 = 8.0;
const BULGE_PER_LENGTH: f32 = 0.16;
/// Nodes that are closer have no room for an edge straight between them.
const LEAST_STRAIGHT_GAP: f32 = 14.0;

// How far from a corner its rounding may begin.
const TIGHT: f32 = 6.0;
const GENTLE: f32 = 22.0;
const SWEEPING: f32 = f32::INFINITY;

/// A point on the way of an edge, in or beside a band.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub band: usize,
    pub at: Point,
    pub rounding: f32,
}

fn corner(band: usize, at: Point, rounding: f32) -> Corner {
    Corner { band, at, rounding }
}

/// The corners of each link, from its first node to its second. A loop has none, nor have the
/// longest links if there are too many. Those that are `needed` always have them.
pub(super) fn routes(ribbon: &Ribbon, links: &Links, needed: &[usize]) -> Vec<Vec<Corner>> {
    let length = |index: usize| {
        let link = &links.all[index];
        let [from, to] = [link.from, link.to].map(|node| ribbon.places[node].centre);
        distance(from, to)
    };
    // Short edges choose their lanes first, so that longer ones go round them.
    let mut order: Vec<usize> = (0..links.all.len()).collect();
    order.sort_by(|&a, &b| length(a).total_cmp(&length(b)));

    let mut router = Router {
        ribbon,
        lanes: Lanes::new(ribbon),
    };
    let mut routes = vec![Vec::new(); links.all.len()];
    let mut ink = 0.0;
    for index in order {
        ink += length(index);
        let link = &links.all[index];
        if link.from != link.to && (ink <= MAX_INK || needed.contains(&index)) {
            routes[index] = router.route(link, links.has_opposite(link));
        }
    }
    routes
}

struct Router<'a> {
    ribbon: &'a Ribbon,
    lanes: Lanes,
}

impl Router<'_> {
    fn route(&mut self, link: &Link, has_opposite: bool) -> Vec<Corner> {
        let [from, to] = [link.from, link.to].map(|node| self.ribbon.places[node].band);
        let bow = if has_opposite { BOW } else { 0.0 };
        if from == to {
            self.within_layer(link.from, link.to, bow)
        } else if from < to {
            self.across(link.from, link.to, -bow)
        } else {
            let mut corners = self.across(link.to, link.from, bow);
            corners.reverse();
            corners
        }
    }

    /// From a node to one in a later layer.
    fn across(&mut self, left: usize, right: usize, bow: f32) -> Vec<Corner> {
        let [first, last] = [left, right].map(|node| self.ribbon.places[node].band);
        let from = self.port(left, Flank::Right);
        let to = self.port(right, Flank::Left);
        let mut between = Vec::new();
        if first + 1 < last {
            for (bands, y) in self.lanes.take(first + 1..last, [from[1], to[1]]) {
                for band in bands {
                    for flank in [Flank::Left, Flank::Right] {
                        between.push(corner(band, [self.gate_x(band, flank), y], GENTLE));
                    }
                }
            }
        } else if bow != 0.0 {
            let middle = [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0 + bow];
            between.push(corner(first, middle, SWEEPING));
        }
        self.joined(left, between, right, [to, from])
    }

    /// A straight line to the next node if there is room, and otherwise an arc on the right.
    fn within_layer(&self, a: usize, b: usize, bow: f32) -> Vec<Corner> {
        let places = [a, b].map(|node| self.ribbon.places[node]);
        let band = &self.ribbon.bands[places[0].band];
        let is_one_column = band.width == band.node_width;
        let are_next = is_one_column && places[0].row.abs_diff(places[1].row) == 1;
        let gap = distance(places[0].centre, places[1].centre) - self.ribbon.spacing.node_height;
        if are_next && bow == 0.0 && gap >= LEAST_STRAIGHT_GAP {
            return places
                .map(|place| corner(place.band, place.centre, 0.0))
                .into();
        }

        let [from, to] = [a, b].map(|node| self.port(node, Flank::Right));
        let fall = to[1] - from[1];
        let bulge = (LEAST_BULGE + BULGE_PER_LENGTH * fall.abs()).min(band.gap * 0.6);
        let x = band.edge(Flank::Right) + GATE + bulge + if fall > 0.0 { bow } else { 0.0 };
        let bend = |share: f32| corner(places[0].band, [x, from[1] + fall * share], SWEEPING);
        self.joined(a, vec![bend(0.2), bend(0.8)], b, [to, from])
    }

    /// The whole route through `between`. If that is empty, each end heads for its one of `ports`.
    fn joined(&self, a: usize, between: Vec<Corner>, b: usize, ports: [Point; 2]) -> Vec<Corner> {
        let first = between.first().map_or(ports[0], |corner| corner.at);
        let last = between.last().map_or(ports[1], |corner| corner.at);
        let mut corners = self.way_out(a, self.ribbon.flank_toward(a, b), first);
        corners.extend(between);
        let way_in = self.way_out(b, self.ribbon.flank_toward(b, a), last);
        corners.extend(way_in.into_iter().rev());
        corners
    }

    /// From inside a node to its gate, for an edge that goes on to `target`.
    fn way_out(&self, node: usize, flank: Flank, target: Point) -> Vec<Corner> {
        let place = self.ribbon.places[node];
        let gate_x = self.gate_x(place.band, flank);
        let [x, y] = self.port(node, flank);
        let corner = |at, rounding| corner(place.band, at, rounding);
        if place.tracks[flank as usize].is_some() {
            let turn = corner([place.centre[0], y], TIGHT);
            return vec![corner(place.centre, 0.0), turn, corner([gate_x, y], TIGHT)];
        }
        // The gate lies on the straight line, unless that is so steep as to touch the next row.
        let band = &self.ribbon.bands[place.band];
        let spacing = self.ribbon.spacing;
        let leeway = if band.width == band.node_width {
            spacing.node_height / 2.0 + spacing.row_gap * 0.7
        } else {
            spacing.node_height / 2.0
        };
        let straight = (target[1] - y) * (gate_x - x) / (target[0] - x);
        let gate = [gate_x, y + straight.clamp(-leeway, leeway)];
        vec![corner([x, y], 0.0), corner(gate, GENTLE)]
    }

    /// The point from which a node's edges fan out on one flank: the end of its track, or else the
    /// centre of its round end.
    fn port(&self, node: usize, flank: Flank) -> Point {
        let place = self.ribbon.places[node];
        let [x, y] = place.centre;
        if let Some(track) = place.tracks[flank as usize] {
            return [self.gate_x(place.band, flank), y + track];
        }
        let straight_part =
            self.ribbon.bands[place.band].node_width - self.ribbon.spacing.node_height;
        [x + flank.outward() * straight_part / 2.0, y]
    }

    fn gate_x(&self, band: usize, flank: Flank) -> f32 {
        self.ribbon.bands[band].edge(flank) + flank.outward() * GATE
    }
}
