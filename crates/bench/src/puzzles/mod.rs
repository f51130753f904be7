//! Sliding puzzles: Korf's 100 beside `pathfinding`'s `idastar`, the hardest 4×4, and large boards
//! without a proof.

mod peer;

use std::path::Path;

use breadth::{Limits, Stats};
use breadth_puzzle::{Answer, Board, Goal, Size, Solver, Strategy, scrambles};

use crate::measure::{Result, peak_bytes, timed};

/// Two of the 17 boards that need 80 moves toward the blank-first goal (Korf and Schultze, 2005).
const HARDEST: [&str; 2] = [
    "15 14 8 12 10 11 9 13 2 6 5 1 3 7 4 0",
    "15 11 13 12 14 10 8 9 7 2 5 1 3 6 4 0",
];
const HARDEST_LENGTH: usize = 80;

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
    for text in HARDEST {
        let instance = Instance {
            board: text.parse()?,
            length: HARDEST_LENGTH,
        };
        let (generated, seconds) = solve_all(&[instance], Goal::BlankFirst);
        println!("| {HARDEST_LENGTH} moves: {text} | {generated} | {seconds:.1} s |");
    }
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
    let solver = Solver::new();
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
    let solver = Solver::new();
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
    let mut played = board.clone();
    assert!(
        moves.iter().all(|&step| played.slide(step)) && played == goal,
        "the moves do not solve {board}"
    );
    (moves.len(), solution.stats)
}
