//! Where a long edge passes the layers between its ends: clear of their nodes, and if possible of
//! other long edges.

use std::ops::Range;

use super::ribbon::{Band, Ribbon};

const LANE_PITCH: f32 = 3.0;
/// So many lanes are tried on each side of the wanted one. The ribbon has as many spare ones
/// above and below.
const LANES_TRIED: usize = 36;

// Costs are in pixels of detour.
const BLOCKED: f32 = 1e6;
/// A lane nearer than this to a node is blocked.
const LEAST_CLEARANCE: f32 = 2.5;
const GOOD_CLEARANCE: f32 = 20.0;
const COST_PER_PIXEL_TOO_NEAR: f32 = 3.0;
/// What an edge adds to the cost of its lane, of the next one, and so on.
const CROWDING: [f32; 4] = [90.0, 60.0, 25.0, 8.0];

/// Level stretches across the bands.
pub(super) struct Lanes {
    /// The y of the first lane.
    top: f32,
    /// For each band, what it costs to pass it in each lane.
    costs: Vec<Vec<f32>>,
}

impl Lanes {
    pub fn new(ribbon: &Ribbon) -> Self {
        let rows = ribbon.bands.iter().flat_map(|band| &band.rows);
        let reaches = rows.map(|row| row.y.abs() + row.above.max(row.below));
        let half = (reaches.fold(0.0, f32::max) / LANE_PITCH) as usize + LANES_TRIED + 1;
        let top = -(half as f32) * LANE_PITCH;
        let costs_in = |band| {
            let cost_of = |lane| cost_of_passing(band, top + lane as f32 * LANE_PITCH);
            (0..=2 * half).map(cost_of).collect()
        };
        let costs = ribbon.bands.iter().map(costs_in).collect();
        Self { top, costs }
    }

    /// Takes lanes across `bands`, for an edge that comes from one y and goes to another. Returns
    /// its stretches from left to right: one if a lane is open all the way, or else more.
    pub fn take(&mut self, bands: Range<usize>, [from, to]: [f32; 2]) -> Vec<(Range<usize>, f32)> {
        let middle = (from + to) / 2.0;
        let (lane, cost) = self.cheapest(&bands, middle);
        if cost >= BLOCKED && bands.len() > 1 {
            let half = bands.start + bands.len() / 2;
            let mut stretches = self.take(bands.start..half, [from, middle]);
            stretches.extend(self.take(half..bands.end, [middle, to]));
            return stretches;
        }
        for costs in &mut self.costs[bands.clone()] {
            let nearby = lane.saturating_sub(CROWDING.len() - 1)..lane + CROWDING.len();
            for (other, cost) in costs
                .iter_mut()
                .enumerate()
                .take(nearby.end)
                .skip(nearby.start)
            {
                *cost += CROWDING[other.abs_diff(lane)];
            }
        }
        vec![(bands, self.y_of(lane))]
    }

    /// The lane near `wanted` whose dearest band costs least, and that cost.
    fn cheapest(&self, bands: &Range<usize>, wanted: f32) -> (usize, f32) {
        let nearest = ((wanted - self.top) / LANE_PITCH) as usize;
        let last = (nearest + LANES_TRIED).min(self.costs[0].len() - 1);
        let with_cost = |lane: usize| {
            let costs = self.costs[bands.clone()].iter().map(|costs| costs[lane]);
            let detour = (self.y_of(lane) - wanted).abs();
            (lane, costs.fold(0.0, f32::max) + detour)
        };
        let tried = (nearest.saturating_sub(LANES_TRIED)..=last).map(with_cost);
        let cheapest = tried.min_by(|a, b| a.1.total_cmp(&b.1));
        cheapest.expect("the wanted lane lies within the ribbon")
    }

    fn y_of(&self, lane: usize) -> f32 {
        self.top + lane as f32 * LANE_PITCH
    }
}

fn cost_of_passing(band: &Band, y: f32) -> f32 {
    let mut clearance = GOOD_CLEARANCE;
    for row in &band.rows {
        let over = row.y - row.above - y;
        let under = y - row.y - row.below;
        clearance = clearance.min(over.max(under));
    }
    if clearance < LEAST_CLEARANCE {
        return BLOCKED;
    }
    (GOOD_CLEARANCE - clearance) * COST_PER_PIXEL_TOO_NEAR
}
