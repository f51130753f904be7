//! A game's frames: a door opens or closes, and then ten units each find a short route.

use breadth_maze::{Algorithm, Cell, Grid, Kind, Limits, Moves, OwnedRouter, Terrain, generate};
use breadth_random::Random;

use super::peers::FlatMap;
use super::{Costs, TOLERANCE};
use crate::measure::{Result, timed};

const SIDE: u32 = 512;
const FRAMES: usize = 1000;
const QUERIES_PER_FRAME: usize = 10;
/// The ends of a query are at most so many rows and columns from the door.
const REACH: u32 = 20;
/// A short route has at most so many steps.
const MAX_STEPS: u32 = 100;

struct Frame {
    door: Cell,
    is_open: bool,
    queries: Vec<(Cell, Cell)>,
}

pub fn run() -> Result {
    println!("| Map | Moves | pathfinding's astar, a frame | Breadth, a frame | Speed-up |");
    println!("|---|---|---|---|---|");
    for kind in [Kind::Rooms, Kind::Random, Kind::Braid] {
        let grid = generate(SIDE, SIDE, kind, 1)?;
        let frames = frames_on(&grid);
        for (moves, count) in [(Moves::Four, 4), (Moves::Eight, 8)] {
            let mut map = FlatMap::new(&grid);
            let (expected, theirs) = timed(|| by_astar(&mut map, moves, &frames));
            let mut router = OwnedRouter::new(Terrain::new(grid.clone(), moves))?;
            let (found, ours) = timed(|| by_router(&mut router, &frames));
            for (found, expected) in found?.into_iter().zip(expected) {
                let difference = found.zip(expected).map(|(one, other)| (one - other).abs());
                assert!(
                    difference.is_some_and(|it| it < TOLERANCE),
                    "Breadth is wrong"
                );
            }
            let per_frame = |seconds: f64| format!("{:.0} µs", seconds * 1e6 / FRAMES as f64);
            let times = format!("{} | {}", per_frame(theirs), per_frame(ours));
            println!("| {kind:?} | {count} | {times} | {:.1}× |", theirs / ours);
        }
    }
    Ok(())
}

/// Each frame changes another cell, and asks for routes near it that exist and are short.
fn frames_on(grid: &Grid) -> Vec<Frame> {
    let mut terrain = Terrain::new(grid.clone(), Moves::Four);
    let mut random = Random::new(1);
    let mut frames = Vec::new();
    while frames.len() < FRAMES {
        let middle = Cell::new(SIDE / 2, SIDE / 2);
        let door = cell_near(middle, SIDE / 2 - REACH - 1, &mut random);
        let is_open = !terrain.grid().is_open(door);
        terrain.set_open(door, is_open);
        let mut queries = Vec::new();
        while queries.len() < QUERIES_PER_FRAME {
            let from = cell_near(door, REACH, &mut random);
            let to = cell_near(door, REACH, &mut random);
            let limits = Limits::new().depth(MAX_STEPS);
            let solution = terrain.solve(&[from], &[to], Algorithm::Bfs, limits);
            if matches!(solution.answer, breadth_maze::Answer::Found(_)) {
                queries.push((from, to));
            }
        }
        frames.push(Frame {
            door,
            is_open,
            queries,
        });
    }
    frames
}

fn cell_near(centre: Cell, reach: u32, random: &mut Random) -> Cell {
    let mut near = |middle: u32| middle - reach + random.below(2 * reach as usize + 1) as u32;
    Cell::new(near(centre.row), near(centre.col))
}

fn by_astar(map: &mut FlatMap, moves: Moves, frames: &[Frame]) -> Costs {
    let mut costs = Vec::new();
    for frame in frames {
        map.set_open(frame.door, frame.is_open);
        for &(from, to) in &frame.queries {
            costs.push(map.astar_cost(from, to, moves));
        }
    }
    costs
}

/// It finds the routes and not only their lengths, as `astar` does.
fn by_router(router: &mut OwnedRouter, frames: &[Frame]) -> Result<Costs> {
    let mut costs = Vec::new();
    for frame in frames {
        router.set_open(frame.door, frame.is_open);
        for &(from, to) in &frame.queries {
            let route = router.route(from, to)?;
            costs.push(route.map(|route| route.length().cost()));
        }
    }
    Ok(costs)
}
