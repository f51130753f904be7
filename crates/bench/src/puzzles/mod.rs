//! Sliding puzzles: Korf's 100 beside `pathfinding`'s `idastar`, and large boards without a proof.

pub mod hardest;
mod peer;
pub mod shapes;

use std::path::Path;

use breadth::{Limits, Stats};
use breadth_puzzle::{Answer, Board, Goal, Move, Size, Solver, Strategy, read_moves, scrambles};
use serde_json::Value;

use crate::measure::{Result, peak_bytes, timed};
use crate::program::{Measured, command, watch_any_ending};

/// A board whose shortest solution is known.
#[derive(Clone)]
struct Instance {
    board: Board,
    length: usize,
}

pub fn fifteen(folder: &Path) -> Result {
    let korf = read_instances(&folder.join("korf100.tsv"))?;
    let turned = korf
        .iter()
        .map(for_standard_goal)
        .collect::<Result<Vec<_>>>()?;

    println!("| Boards, one thread, tables included | Generated | Time |\n|---|---|---|");
    let (generated, seconds) = solve_all(&korf, Goal::BlankFirst);
    println!("| Korf's 100, blank first | {generated} | {seconds:.2} s |");
    let (generated, seconds) = solve_all(&turned, Goal::Standard);
    println!("| Korf's 100, blank last | {generated} | {seconds:.2} s |");
    let peak = peak_bytes()?;

    compare_with_peer(&korf);
    println!("\nPeak memory for Korf's 100: {:.0} MB", peak / 1e6);
    Ok(())
}

/// Prints a row for those of the instances that the peer finishes.
fn compare_with_peer(instances: &[Instance]) {
    let mut finished = Vec::new();
    let mut theirs = 0.0;
    for instance in instances {
        let (length, seconds) = timed(|| peer::shortest_length(&instance.board));
        if let Some(length) = length {
            assert_eq!(length, instance.length, "pathfinding on {}", instance.board);
            finished.push(instance.clone());
            theirs += seconds;
        }
    }
    let (generated, ours) = solve_all(&finished, Goal::BlankFirst);
    let count = finished.len();
    let name = format!("The {count} that pathfinding's idastar finishes, in {theirs:.2} s");
    println!("| {name} | {generated} | {ours:.2} s |");
}

pub fn large(folder: &Path) -> Result {
    let solver = Solver::new().threads(1);
    let instances = read_instances(&folder.join("korf-felner-24.tsv"))?;
    let (total, seconds) = timed(|| {
        let mut total = 0;
        for instance in &instances {
            let (length, _) = solve(&solver, &instance.board, Goal::BlankFirst, Strategy::Quick);
            total += length;
        }
        total
    });
    let shortest: usize = instances.iter().map(|instance| instance.length).sum();
    let excess = 100.0 * (total as f64 / shortest as f64 - 1.0);
    let moves = format!("{total}, {excess:.1}% over the shortest");
    let each = seconds / instances.len() as f64;
    println!("| Boards | Moves | Time a board |\n|---|---|---|");
    println!("| Korf and Felner's 24-puzzles, quick | {moves} | {each:.2} s |");

    for side in [5, 6, 7, 10, 20, 100] {
        let goal = Goal::Standard.board(Size::new(side, side)?);
        let board = scrambles(&goal, 1).next().ok_or("no scramble")?;
        let ((length, _), seconds) =
            timed(|| solve(&solver, &board, Goal::Standard, Strategy::Auto));
        println!("| A random {side}×{side}, by default | {length} | {seconds:.2} s |");
    }
    Ok(())
}

/// The boards of a file with the columns id, tiles and shortest length, under a header.
fn read_instances(path: &Path) -> Result<Vec<Instance>> {
    let mut instances = Vec::new();
    for line in std::fs::read_to_string(path)?.lines().skip(1) {
        let columns: Vec<&str> = line.split('\t').collect();
        let [_id, tiles, length] = columns[..] else {
            return Err("expected three columns".into());
        };
        instances.push(Instance {
            board: tiles.parse()?,
            length: length.parse()?,
        });
    }
    Ok(instances)
}

/// The same 15-puzzle for the standard goal: turned half round, with tile `n` renamed `16 - n`.
fn for_standard_goal(instance: &Instance) -> Result<Instance> {
    let rename = |&tile: &u16| if tile == 0 { 0 } else { 16 - tile };
    let tiles = instance.board.tiles().iter().rev().map(rename).collect();
    Ok(Instance {
        board: Board::new(instance.board.size(), tiles)?,
        length: instance.length,
    })
}

/// The states generated and the seconds taken by a new solver, which has to build its tables.
fn solve_all(instances: &[Instance], goal: Goal) -> (u64, f64) {
    let solver = Solver::new().threads(1);
    timed(|| {
        let mut generated = 0;
        for instance in instances {
            let (length, stats) = solve(&solver, &instance.board, goal, Strategy::Auto);
            assert_eq!(length, instance.length, "{}", instance.board);
            generated += stats.generated;
        }
        generated
    })
}

/// The length of a solution that has been replayed.
fn solve(solver: &Solver, board: &Board, goal: Goal, strategy: Strategy) -> (usize, Stats) {
    let goal = goal.board(board.size());
    let solution = solver.solve(board, &goal, strategy, Limits::new());
    let Answer::Solved { moves, .. } = solution.answer else {
        panic!("{board} was not solved")
    };
    check(board, &goal, &moves);
    (moves.len(), solution.stats)
}

fn check(board: &Board, goal: &Board, moves: &[Move]) {
    let mut played = board.clone();
    assert!(
        moves.iter().all(|&step| played.slide(step)) && played == *goal,
        "the moves do not solve {board}"
    );
}

/// What a whole process found, and what it took.
struct Run {
    moves: Vec<Move>,
    generated: u64,
    measured: Measured,
}

/// Runs `puzzle solve` with `flags` on `board`, toward the standard goal, and replays the moves.
fn run_process(program: &Path, board: &Board, flags: &str) -> Result<Run> {
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("board");
    let output = folder.path().join("answer");
    std::fs::write(&input, board.to_string())?;
    let arguments = format!("puzzle solve --format json {flags}");
    let (measured, _) = watch_any_ending(command(program, &arguments, Some(&input))?, &output)?;

    let answer: Value = serde_json::from_slice(&std::fs::read(output)?)?;
    let moves = read_moves(answer["moves"].as_str().ok_or("not solved")?.as_bytes())?;
    check(board, &Goal::Standard.board(board.size()), &moves);
    Ok(Run {
        moves,
        generated: answer["stats"]["generated"].as_u64().ok_or("no count")?,
        measured,
    })
}
