//! Many queries on the Moving AI maps, against a flat-array queue and `pathfinding`'s `astar`.

mod peers;

use std::fs;
use std::path::{Path, PathBuf};

use breadth_maze::{Grid, Maze, Method, Moves, Router, Scenario, read_scenarios};

use crate::measure::{Result, geometric_mean, timed};
use peers::FlatMap;

/// Scenario files give their costs to about this.
const TOLERANCE: f64 = 0.01;

/// The cost of each scenario's route, if one was found.
type Costs = Vec<Option<f64>>;

/// Runs every `every`th row of each map in `folder`.
pub fn run(folder: &Path, moves: Moves, every: usize) -> Result {
    let maps = maps_in(folder)?;
    let peer = match moves {
        Moves::Four => "Flat-array queue",
        Moves::Eight => "pathfinding's astar",
    };
    println!("| Map | Rows | {peer} | Breadth, preparing included | Method | Speed-up |");
    println!("|---|---|---|---|---|---|");
    let mut speed_ups = Vec::new();
    for map in maps {
        let maze = Maze::read(&fs::read(&map)?)?;
        let scenarios = scenarios_of(&map, every)?;
        let expected = match moves {
            Moves::Four => four_move_lengths(&map, every)?,
            Moves::Eight => scenarios.iter().map(|scenario| scenario.cost).collect(),
        };

        let (costs, theirs) = timed(|| by_peer(maze.grid(), moves, &scenarios));
        assert_right(peer, &costs, &expected);
        let (found, ours) = timed(|| by_router(maze.grid(), moves, &scenarios));
        let (costs, method) = found?;
        assert_right("Breadth", &costs, &expected);

        let name = map.file_stem().unwrap_or_default().display();
        let rows = scenarios.len();
        let method = method.name();
        let speed_up = theirs / ours;
        println!("| {name} | {rows} | {theirs:.2} s | {ours:.3} s | {method} | {speed_up:.1}× |");
        speed_ups.push(speed_up);
    }
    let mean = geometric_mean(&speed_ups);
    println!("| Geometric mean | | | | | {mean:.1}× |");
    Ok(())
}

fn maps_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut maps = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "map") {
            maps.push(path);
        }
    }
    maps.sort();
    Ok(maps)
}

fn scenarios_of(map: &Path, every: usize) -> Result<Vec<Scenario>> {
    let bytes = fs::read(map.with_extension("map.scen"))?;
    let mut scenarios = Vec::new();
    for scenario in read_scenarios(&bytes, drop)?.into_iter().step_by(every) {
        scenarios.push(scenario?);
    }
    Ok(scenarios)
}

fn four_move_lengths(map: &Path, every: usize) -> Result<Vec<f64>> {
    let text = fs::read_to_string(map.with_extension("map.len4"))?;
    let mut lengths = Vec::new();
    for line in text.lines().step_by(every) {
        lengths.push(line.parse()?);
    }
    Ok(lengths)
}

fn by_peer(grid: &Grid, moves: Moves, scenarios: &[Scenario]) -> Costs {
    let mut map = FlatMap::new(grid);
    let cost_of = |scenario| match moves {
        Moves::Four => map.bfs_length(scenario),
        Moves::Eight => map.astar_cost(scenario),
    };
    scenarios.iter().map(cost_of).collect()
}

fn by_router(grid: &Grid, moves: Moves, scenarios: &[Scenario]) -> Result<(Costs, Method)> {
    let mut router = Router::new(grid, moves)?;
    let mut costs = Vec::new();
    for scenario in scenarios {
        let length = router.length(scenario.start, scenario.goal)?;
        costs.push(length.map(|length| length.cost()));
    }
    Ok((costs, router.method()))
}

fn assert_right(who: &str, found: &[Option<f64>], expected: &[f64]) {
    assert_eq!(found.len(), expected.len(), "{who} is wrong");
    for (found, expected) in found.iter().zip(expected) {
        let is_right = found.is_some_and(|found| (found - expected).abs() <= TOLERANCE);
        assert!(is_right, "{who} is wrong");
    }
}
