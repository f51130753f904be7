//! A route as it is drawn on a picture.

use crate::raster::Clearance;
use crate::{Cell, Grid, Moves, Route};

/// Moving straight away from one wall gains a pixel of room with each pixel, and out of a corner 0.7. Less than this
/// is drifting along a corridor.
const LEAST_GAIN: f32 = 0.55;
/// The room along a route is judged from about so many of its pixels.
const SAMPLES: usize = 500;

/// A line down the middle of the corridors that a route takes. A shortest route through a picture hugs the walls, and
/// would hide them if it were drawn as it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CentreLine {
    /// Rows and columns with fractions, from the route's start to its end.
    pub points: Vec<[f32; 2]>,
    /// The usual width of those corridors, in pixels.
    pub corridor: f32,
}

impl CentreLine {
    /// It takes two bytes of memory for each cell of `grid`.
    pub fn new(grid: &Grid, route: &Route) -> Self {
        let clearance = Clearance::of(grid);
        let stride = route.steps().len() / SAMPLES + 1;
        let room_at = |cell: Cell| clearance.at(away_from_walls(cell, f32::MAX, &clearance));
        let mut rooms: Vec<f32> = route.cells().step_by(stride).map(room_at).collect();
        rooms.sort_by(f32::total_cmp);
        // On open ground a line need not keep to the middle, only away from the walls.
        let room = rooms[rooms.len() / 2].min(grid.rows().max(grid.cols()) as f32 / 10.0).max(1.0);

        let spacing = (room / 2.0).max(1.0) as usize;
        let middles = route.cells().step_by(spacing).map(|cell| away_from_walls(cell, room, &clearance));
        let cells = std::iter::once(route.start()).chain(middles).chain([route.end()]);
        let mut points: Vec<[f32; 2]> = cells.map(|cell| [cell.row as f32, cell.col as f32]).collect();
        points.dedup();
        if room >= 2.0 {
            straighten(&mut points, room, &clearance);
        }
        Self { points, corridor: 2.0 * room - 1.0 }
    }
}

/// Climbs the distance from the walls until it is `enough`, or until another wall is as near.
fn away_from_walls(mut cell: Cell, enough: f32, clearance: &Clearance) -> Cell {
    while clearance.at(cell) < enough {
        let gain = |&direction: &crate::Direction| {
            let length = if direction.is_diagonal() { 1.4 } else { 1.0 };
            let next = cell.toward(direction);
            ((clearance.at(next) - clearance.at(cell)) / length, next)
        };
        match Moves::Eight.directions().iter().map(gain).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((gain, next)) if gain >= LEAST_GAIN => cell = next,
            _ => break,
        }
    }
    cell
}

/// Moves each point toward the middle of its neighbours, a few times, as long as that keeps it clear of the walls.
fn straighten(points: &mut [[f32; 2]], room: f32, clearance: &Clearance) {
    let room_at = |[row, col]: [f32; 2]| clearance.at(Cell::new(row.round() as u32, col.round() as u32));
    for _ in 0..6 {
        for at in 1..points.len().saturating_sub(1) {
            let smoothed = [0, 1].map(|axis| (points[at - 1][axis] + points[at][axis] + points[at + 1][axis]) / 3.0);
            if room_at(smoothed) >= room_at(points[at]).min(room * 0.75) {
                points[at] = smoothed;
            }
        }
    }
}
