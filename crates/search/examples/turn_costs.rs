//! A maze in which a step costs 1 and a quarter turn 1,000: the best score, and every cell that
//! lies on some best path. It is the task of Advent of Code 2024, day 16, on a maze of our own.
//!
//! `cargo run -p breadth --example turn_costs`

use std::collections::HashSet;

use breadth::{ShortestPaths, Stop};

const MAZE: [&str; 9] = [
    "###########",
    "#.....#..E#",
    "#.###.#.#.#",
    "#.........#",
    "#.#.#.###.#",
    "#.........#",
    "#.#.#.#.#.#",
    "#S....#...#",
    "###########",
];
const STEP: u32 = 1;
const TURN: u32 = 1000;

/// A row and a column, or the change in them of one step.
type Cell = (isize, isize);

/// Turning costs, so the state is the cell and the heading together.
type State = (Cell, Cell);

fn sign_at((row, col): Cell) -> u8 {
    MAZE[row as usize].as_bytes()[col as usize]
}

fn moves(&(cell, (down, right)): &State) -> Vec<(State, u32)> {
    let mut moves = vec![
        ((cell, (-right, down)), TURN),
        ((cell, (right, -down)), TURN),
    ];
    let ahead = (cell.0 + down, cell.1 + right);
    if sign_at(ahead) != b'#' {
        moves.push(((ahead, (down, right)), STEP));
    }
    moves
}

fn best_paths() -> Result<Option<ShortestPaths<State, u32>>, Stop> {
    let facing_east = ((7, 1), (0, 1));
    breadth::all_shortest(facing_east, moves, |&(cell, _)| sign_at(cell) == b'E')
}

fn cells_on(paths: &ShortestPaths<State, u32>) -> HashSet<Cell> {
    paths.states().map(|&(cell, _)| cell).collect()
}

fn main() -> Result<(), Stop> {
    let Some(paths) = best_paths()? else {
        println!("There is no way through.");
        return Ok(());
    };
    let cells = cells_on(&paths);
    for (row, line) in (0..).zip(MAZE) {
        let marked = (0..).zip(line.chars()).map(|(col, sign)| match sign {
            '.' if cells.contains(&(row, col)) => 'O',
            _ => sign,
        });
        println!("{}", marked.collect::<String>());
    }
    println!("Best score: {}", paths.cost());
    println!("Best paths: {}", paths.paths().count());
    println!("Cells on some best path: {}", cells.len());
    Ok(())
}

/// Three turns at the least: north from one of three columns, east along one of two rows, north.
#[test]
fn the_answers_are_those_worked_out_on_paper() {
    let paths = best_paths().unwrap().unwrap();
    assert_eq!(paths.cost(), 3 * TURN + 14 * STEP);
    assert_eq!(paths.count(), Some(6));
    assert_eq!(cells_on(&paths).len(), 32);
}
