//! Many queries on the Moving AI maps, against a flat-array queue and `pathfinding`'s `astar`.

pub mod doors;
mod peers;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use breadth_maze::{Grid, Maze, Method, Moves, OwnedRouter, Scenario, Terrain, read_scenarios};
use clap::Args;

use crate::measure::{Result, geometric_mean, timed};
use peers::FlatMap;

/// Scenario files give their costs to about this.
const TOLERANCE: f64 = 0.01;

/// The cost of each scenario's route, if one was found.
type Costs = Vec<Option<f64>>;

#[derive(Args)]
pub struct Arguments {
    /// Folders with NAME.map, NAME.map.scen and NAME.map.len4 (each row's four-move length)
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Eight moves instead of four
    #[arg(long)]
    diagonal: bool,
    /// Only every Nth row, for a quick look
    #[arg(long, default_value = "1")]
    every: NonZeroUsize,
    /// Gives the peer only every Nth of those rows, and scales its time up
    #[arg(long, default_value = "1")]
    peer_every: NonZeroUsize,
}

pub fn run(arguments: &Arguments) -> Result {
    let (moves, peer) = if arguments.diagonal {
        (Moves::Eight, "pathfinding's astar")
    } else {
        (Moves::Four, "Flat-array queue")
    };
    println!("| Map | Rows | {peer} | Not adapting | Breadth | Last method | Speed-up |");
    println!("|---|---|---|---|---|---|---|");
    let mut speed_ups = Vec::new();
    for map in maps_in(&arguments.folders)? {
        let (speed_up, method) = compare_on(&map, moves, arguments)?;
        // A maze without loops needs no search, and would only flatter the mean.
        if method != Method::Tree {
            speed_ups.push(speed_up);
        }
    }
    let mean = geometric_mean(&speed_ups);
    let least = speed_ups.iter().copied().fold(f64::INFINITY, f64::min);
    println!("| Geometric mean, without trees | | | | | | {mean:.1}× |");
    println!("| Least | | | | | | {least:.1}× |");
    Ok(())
}

/// Prints the map's row. Returns the speed-up, and the method that answered in the end.
fn compare_on(map: &Path, moves: Moves, arguments: &Arguments) -> Result<(f64, Method)> {
    let maze = Maze::read(&fs::read(map)?)?;
    let grid = maze.grid();
    let scenarios = scenarios_of(map, arguments.every.get())?;
    let expected = match moves {
        Moves::Four => four_move_lengths(map, arguments.every.get())?,
        Moves::Eight => scenarios.iter().map(|scenario| scenario.cost).collect(),
    };

    let sample = every_nth(&scenarios, arguments.peer_every);
    let (costs, seconds) = timed(|| by_peer(grid, moves, &sample));
    assert_right(
        "The peer",
        &costs,
        &every_nth(&expected, arguments.peer_every),
    );
    let theirs = seconds * scenarios.len() as f64 / sample.len() as f64;

    let (found, not_adapting) = timed(|| by_router(grid, moves, &scenarios, false));
    assert_right("Breadth's first method", &found?.0, &expected);
    let (found, ours) = timed(|| by_router(grid, moves, &scenarios, true));
    let (costs, method) = found?;
    assert_right("Breadth", &costs, &expected);

    let name = map.file_stem().unwrap_or_default().display();
    let rows = scenarios.len();
    let times = format!("{theirs:.2} s | {not_adapting:.3} s | {ours:.3} s");
    let speed_up = theirs / ours;
    println!(
        "| {name} | {rows} | {times} | {} | {speed_up:.1}× |",
        method.name()
    );
    Ok((speed_up, method))
}

fn every_nth<T: Clone>(items: &[T], step: NonZeroUsize) -> Vec<T> {
    items.iter().step_by(step.get()).cloned().collect()
}

fn maps_in(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut maps = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "map") {
                maps.push(path);
            }
        }
    }
    maps.sort_by_key(|map| map.file_name().map(|name| name.to_ascii_lowercase()));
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
    let cost_of = |scenario: &Scenario| match moves {
        Moves::Four => map.bfs_length(scenario.start, scenario.goal),
        Moves::Eight => map.astar_cost(scenario.start, scenario.goal, moves),
    };
    scenarios.iter().map(cost_of).collect()
}

/// Preparing the map is part of the work.
fn by_router(
    grid: &Grid,
    moves: Moves,
    scenarios: &[Scenario],
    adapts: bool,
) -> Result<(Costs, Method)> {
    let mut router = OwnedRouter::new(Terrain::new(grid.clone(), moves))?;
    router.set_auto_adapt(adapts);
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
