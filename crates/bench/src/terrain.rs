//! Terrain costs against `pathfinding`'s dijkstra, and more questions than one route in a large
//! maze.

use std::fs;
use std::path::Path;

use breadth_maze::{Algorithm, Answer, Cell, Costs, Grid, Limits, Maze, Movement, Terrain};
use breadth_random::Random;
use pathfinding::prelude::dijkstra;

use crate::engine::workloads::neighbours;
use crate::measure::{Result, fastest_of};
use crate::program::{breadth, command, output_of};

const ROUNDS: usize = 5;
const COSTS_SIDE: u32 = 1024;
const MAZE_SIDE: u32 = 3163;
const FIRST: Cell = Cell::new(0, 0);

pub fn run() -> Result {
    println!("| Costs on 1024×1024 | Cheapest | `pathfinding` | Breadth | Speed-up |");
    println!("|---|---|---|---|---|");
    for (least, greatest) in [(1, 9), (0, 1), (1, 1000), (1, 1_000_000_000)] {
        compare_costs(least, greatest);
    }

    let program = breadth()?;
    let folder = tempfile::tempdir()?;
    println!("\n| 3163×3163, eight moves | One start | Two starts | `--distances` |");
    println!("|---|---|---|---|");
    for kind in ["perfect", "braid", "random", "rooms"] {
        compare_questions(&program, kind, folder.path())?;
    }
    Ok(())
}

/// One query from corner to corner. Both begin with the same plain vector of costs, so our time
/// includes making the terrain.
fn compare_costs(least: u32, greatest: u32) {
    let mut random = Random::new(1);
    let costs: Vec<u32> = (0..COSTS_SIDE * COSTS_SIDE)
        .map(|_| least + random.below((greatest - least + 1) as usize) as u32)
        .collect();
    let cost_at = |row: u32, col: u32| costs[(row * COSTS_SIDE + col) as usize];
    let searches = [cheapest_by_peer, cheapest_by_terrain];
    let mut answers = Vec::new();
    let seconds = fastest_of(ROUNDS, 2, |job| answers.push(searches[job](&cost_at)));

    let cheapest = answers[0].expect("there are no walls");
    assert!(
        answers.iter().all(|&answer| answer == Some(cheapest)),
        "the answers differ: {answers:?}"
    );
    let theirs = seconds[0] * 1e3;
    let ours = seconds[1] * 1e3;
    let speed_up = theirs / ours;
    println!(
        "| {least} to {greatest} | {cheapest} | {theirs:.0} ms | {ours:.1} ms | {speed_up:.1}× |"
    );
}

fn cheapest_by_peer(cost_at: &impl Fn(u32, u32) -> u32) -> Option<u64> {
    let successors = |&cell: &(u32, u32)| {
        neighbours(cell, COSTS_SIDE).map(|next| (next, u64::from(cost_at(next.0, next.1))))
    };
    let goal = (COSTS_SIDE - 1, COSTS_SIDE - 1);
    let (_, cost) = dijkstra(&(0, 0), successors, |&cell| cell == goal)?;
    Some(cost)
}

fn cheapest_by_terrain(cost_at: &impl Fn(u32, u32) -> u32) -> Option<u64> {
    let grid = Grid::from_fn(COSTS_SIDE, COSTS_SIDE, |_| true).ok()?;
    let costs = Costs::from_fn(COSTS_SIDE, COSTS_SIDE, |cell| cost_at(cell.row, cell.col)).ok()?;
    let terrain = Terrain::new(grid, Movement::Four).with_costs(costs).ok()?;
    let goal = Cell::new(COSTS_SIDE - 1, COSTS_SIDE - 1);
    match terrain
        .solve(&[FIRST], &[goal], Algorithm::Auto, Limits::new())
        .answer
    {
        Answer::Found(route) => route.length().whole_cost(),
        _ => None,
    }
}

/// Whole processes of `maze solve`. The second start lies near the first, since one that is much
/// nearer to the goal would leave less to search.
fn compare_questions(program: &Path, kind: &str, folder: &Path) -> Result {
    let input = folder.join("maze");
    let generate = format!("maze generate {MAZE_SIDE}x{MAZE_SIDE} --kind {kind} --format judge");
    let text = output_of(&mut command(program, &generate, None)?)?;
    fs::write(&input, &text)?;
    let maze = Maze::read(text.as_bytes())?;
    let mut row_below = (0..MAZE_SIDE).map(|col| Cell::new(20, col));
    let second = row_below
        .find(|&cell| maze.grid().is_open(cell))
        .ok_or("a row has only walls")?;

    let solve = |flags: &str| -> Result<f64> {
        let arguments = format!("maze solve --moves 8 --format judge {flags}");
        let mut command = command(program, &arguments, Some(&input))?;
        Ok(output_of(command.current_dir(folder))?.trim().parse()?)
    };
    let questions = [
        format!("--from {FIRST}"),
        format!("--from {FIRST} --from {second}"),
        format!("--from {FIRST} --distances table.csv"),
    ];
    let mut answers = Vec::new();
    let seconds = fastest_of(ROUNDS, 3, |job| answers.push(solve(&questions[job])));

    // One start is answered by another method than the other two questions, so it checks them.
    let answers: Vec<f64> = answers.into_iter().collect::<Result<_>>()?;
    let from_first = answers[0];
    let from_either = from_first.min(solve(&format!("--from {second}"))?);
    assert_eq!(
        answers,
        [from_first, from_either, from_first].repeat(ROUNDS)
    );
    let table = fs::read_to_string(folder.join("table.csv"))?;
    let (_, at_goal) = table.rsplit_once(',').ok_or("the table is empty")?;
    assert_eq!(at_goal.trim().parse::<f64>()?, from_first);

    let with_ratio = |job: usize| {
        let ratio = seconds[job] / seconds[0];
        format!("{:.0} ms, {ratio:.1}×", seconds[job] * 1e3)
    };
    let one = seconds[0] * 1e3;
    println!(
        "| {kind} | {one:.0} ms | {} | {} |",
        with_ratio(1),
        with_ratio(2)
    );
    Ok(())
}
