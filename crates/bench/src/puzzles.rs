//! Sliding puzzles: Korf's 100 beside `pathfinding`'s `idastar`, the hardest 4×4, and large boards without a proof.

use std::path::Path;

use breadth::{Limits, Stats};
use breadth_puzzle::{Answer, Board, Goal, Size, Solver, Strategy, scrambles};

use crate::measure::{Result, peak_bytes, timed};

/// The peer is given up on an instance after this many expansions.
const PEER_EXPANSIONS: u64 = 5_000_000;
/// Two of the 17 boards that need 80 moves toward the blank-first goal (Korf and Schultze, 2005).
const HARDEST: [&str; 2] = [
    "15 14 8 12 10 11 9 13 2 6 5 1 3 7 4 0",
    "15 11 13 12 14 10 8 9 7 2 5 1 3 6 4 0",
];

/// The boards of a file with the columns id, tiles and shortest length, under a header.
fn instances(path: &Path) -> Result<Vec<(Board, usize)>> {
    let parse = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [_, tiles, length] => Ok((tiles.parse()?, length.parse()?)),
        _ => Err("expected three columns".into()),
    };
    std::fs::read_to_string(path)?
        .lines()
        .skip(1)
        .map(parse)
        .collect()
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

/// The same puzzle for the standard goal: turned half round, and renumbered.
fn for_standard_goal(board: &Board) -> Result<Board> {
    Ok(Board::new(
        board.size(),
        board
            .tiles()
            .iter()
            .rev()
            .map(|&tile| (16 - tile) % 16)
            .collect(),
    )?)
}

/// `pathfinding`'s `idastar` with Manhattan distance, on boards packed in a `u64`.
fn by_peer(board: &Board) -> Option<usize> {
    let distance =
        |cell: u64, tile: u64| (cell / 4).abs_diff(tile / 4) + (cell % 4).abs_diff(tile % 4);
    let tiles = || {
        (0..)
            .zip(board.tiles().iter().map(|&tile| u64::from(tile)))
            .filter(|&(_, tile)| tile != 0)
    };
    let start = (
        tiles().map(|(cell, tile)| tile << (4 * cell)).sum::<u64>(),
        board.blank() as u64,
        tiles()
            .map(|(cell, tile)| distance(cell, tile))
            .sum::<u64>(),
    );
    let expanded = std::cell::Cell::new(0);
    let successors = |&(tiles, blank, estimate): &(u64, u64, u64)| {
        expanded.set(expanded.get() + 1);
        let cells = [
            blank.wrapping_sub(4),
            blank.wrapping_sub(1),
            blank + 1,
            blank + 4,
        ]
        .into_iter();
        cells
            .filter(move |&cell| cell < 16 && distance(cell, blank) == 1)
            .map(move |cell| {
                let tile = tiles >> (4 * cell) & 15;
                (
                    (
                        tiles ^ tile << (4 * cell) ^ tile << (4 * blank),
                        cell,
                        estimate + distance(blank, tile) - distance(cell, tile),
                    ),
                    1,
                )
            })
    };
    let is_over = |state: &(u64, u64, u64)| state.2 == 0 || expanded.get() > PEER_EXPANSIONS;
    let (path, length) =
        pathfinding::prelude::idastar(&start, successors, |state| state.2, is_over)?;
    (path.last()?.2 == 0).then_some(length as usize)
}

pub fn fifteen(folder: &Path) -> Result {
    let korf = instances(&folder.join("korf100.tsv"))?;
    let turned = korf
        .iter()
        .map(|(board, length)| Ok((for_standard_goal(board)?, *length)))
        .collect::<Result<Vec<_>>>()?;
    let run = |instances: &[(Board, usize)], goal: Goal| {
        let solver = Solver::new();
        let generated = instances.iter().map(|(board, expected)| {
            let (length, stats) = solve(&solver, board, goal, Strategy::Auto);
            assert_eq!(length, *expected, "{board}");
            stats.generated
        });
        timed(|| generated.sum::<u64>())
    };
    println!("| Boards, one thread, tables included | Generated | Time |\n|---|---|---|");
    for (name, instances, goal) in [
        ("blank first", &korf, Goal::BlankFirst),
        ("blank last", &turned, Goal::Standard),
    ] {
        let (generated, seconds) = run(instances, goal);
        println!("| Korf's 100, {name} | {generated} | {seconds:.2} s |");
    }
    let peak = peak_bytes()?;

    let (mut finished, mut theirs) = (Vec::new(), 0.0);
    for (board, expected) in &korf {
        if let (Some(length), seconds) = timed(|| by_peer(board)) {
            assert_eq!(length, *expected, "pathfinding on {board}");
            finished.push((board.clone(), length));
            theirs += seconds;
        }
    }
    let (generated, ours) = run(&finished, Goal::BlankFirst);
    println!(
        "| The {} that pathfinding's idastar finishes, in {theirs:.2} s | {generated} | {ours:.2} s |",
        finished.len()
    );
    for board in HARDEST {
        let (generated, seconds) = run(&[(board.parse()?, 80)], Goal::BlankFirst);
        println!("| 80 moves: {board} | {generated} | {seconds:.1} s |");
    }
    println!("\nPeak memory for Korf's 100: {:.0} MB", peak / 1e6);
    Ok(())
}

pub fn large(folder: &Path) -> Result {
    let (solver, instances) = (
        Solver::new(),
        instances(&folder.join("korf-felner-24.tsv"))?,
    );
    let lengths = instances
        .iter()
        .map(|(board, _)| solve(&solver, board, Goal::BlankFirst, Strategy::Quick).0);
    let (total, seconds) = timed(|| lengths.sum::<usize>());
    let shortest: usize = instances.iter().map(|(_, length)| length).sum();
    let (excess, each) = (
        100.0 * (total as f64 / shortest as f64 - 1.0),
        seconds / instances.len() as f64,
    );
    println!("| Boards | Moves | Time a board |\n|---|---|---|");
    println!(
        "| Korf and Felner's 24-puzzles, quick | {total}, {excess:.1}% over the shortest | {each:.2} s |"
    );
    for side in [5, 6, 7, 10, 20, 100] {
        let board = scrambles(&Goal::Standard.board(Size::new(side, side)?), 1)
            .next()
            .ok_or("no scramble")?;
        let ((length, _), seconds) =
            timed(|| solve(&solver, &board, Goal::Standard, Strategy::Auto));
        println!("| A random {side}×{side}, by default | {length} | {seconds:.2} s |");
    }
    Ok(())
}
