//! A route as it is drawn on a picture.

use crate::raster::Clearance;
use crate::{Cell, Direction, Grid, Moves, Route};

/// Moving straight away from one wall gains a pixel of room with each pixel, and out of a corner
/// 0.7. Less than this is drifting along a corridor.
const LEAST_GAIN: f32 = 0.55;
/// The room along a route is judged from about so many of its pixels.
const SAMPLES: usize = 500;
/// How often the line is pushed away from the walls and smoothed.
const ROUNDS: usize = 4;
/// With less room than this, in pixels, a corridor has no middle to move to.
const LEAST_ROOM: f32 = 2.0;
/// Smoothing may leave a point this share of the usual room.
const SMOOTHED_ROOM: f32 = 0.8;
/// The length of a diagonal step, as [`Clearance`] counts it.
const DIAGONAL: f32 = 1.4;

type Point = [f32; 2];

/// A line down the middle of the corridors that a route takes. A shortest route through a picture
/// hugs the walls, and would hide them if it were drawn as it is.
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
        let room = usual_room(grid, route, &clearance);

        let spacing = (room / 2.0).max(1.0);
        let cells = route.cells().step_by(spacing as usize).chain([route.end()]);
        let mut points: Vec<Point> = cells.map(point_of).collect();
        if room >= LEAST_ROOM {
            // Like a rubber band that the walls push away. Round the end of a wall it stretches,
            // and needs more points.
            for _ in 0..ROUNDS {
                for index in 1..points.len() - 1 {
                    let pushed = away_from_walls(cell_of(points[index]), room, &clearance);
                    points[index] = point_of(pushed);
                }
                points = evenly_spaced(&points, spacing);
                straighten(&mut points, room, &clearance);
            }
        }
        Self {
            points,
            corridor: 2.0 * room - 1.0,
        }
    }
}

/// The distance from the middle of a usual corridor along `route` to its walls.
fn usual_room(grid: &Grid, route: &Route, clearance: &Clearance) -> f32 {
    let stride = route.steps().len() / SAMPLES + 1;
    let room_at = |cell: Cell| clearance.at(away_from_walls(cell, f32::MAX, clearance));
    let mut rooms: Vec<f32> = route.cells().step_by(stride).map(room_at).collect();
    rooms.sort_by(f32::total_cmp);
    // Junctions are roomier than corridors, so this is well below the median.
    let room = rooms[rooms.len() / 5];
    // On open ground a line need only keep away from the walls.
    let most = grid.rows().max(grid.cols()) as f32 / 10.0;
    room.min(most).max(1.0)
}

fn point_of(cell: Cell) -> Point {
    [cell.row as f32, cell.col as f32]
}

fn cell_of([row, col]: Point) -> Cell {
    Cell::new(row.round() as u32, col.round() as u32)
}

/// The same line, with about `spacing` between its points.
fn evenly_spaced(points: &[Point], spacing: f32) -> Vec<Point> {
    let mut spaced = vec![points[0]];
    for (at, &to) in points.iter().enumerate().skip(1) {
        let from = spaced[spaced.len() - 1];
        let length = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
        // A point that is too near to the one before is dropped, unless it ends the line.
        let least = if at + 1 == points.len() { 1.0 } else { 0.0 };
        let pieces = (length / spacing).round().max(least);
        for pieces_left in (0..pieces as u32).rev() {
            let along =
                |axis: usize| to[axis] + (from[axis] - to[axis]) * pieces_left as f32 / pieces;
            spaced.push([along(0), along(1)]);
        }
    }
    spaced
}

/// Climbs the distance from the walls until it is `enough`, or until another wall is as near.
fn away_from_walls(mut cell: Cell, enough: f32, clearance: &Clearance) -> Cell {
    while clearance.at(cell) < enough {
        let gain = |&direction: &Direction| {
            let length = if direction.is_diagonal() {
                DIAGONAL
            } else {
                1.0
            };
            let next = cell.toward(direction);
            ((clearance.at(next) - clearance.at(cell)) / length, next)
        };
        let gains = Moves::Eight.directions().iter().map(gain);
        match gains.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((gain, next)) if gain >= LEAST_GAIN => cell = next,
            _ => break,
        }
    }
    cell
}

/// Moves each point toward the middle of its neighbours, a few times, as long as that keeps it
/// clear of the walls.
fn straighten(points: &mut [Point], room: f32, clearance: &Clearance) {
    let room_at = |point: Point| clearance.at(cell_of(point));
    for _ in 0..2 {
        for at in 1..points.len().saturating_sub(1) {
            let mean = |axis: usize| {
                (points[at - 1][axis] + points[at][axis] + points[at + 1][axis]) / 3.0
            };
            let smoothed = [mean(0), mean(1)];
            if room_at(smoothed) >= room_at(points[at]).min(room * SMOOTHED_ROOM) {
                points[at] = smoothed;
            }
        }
    }
}
