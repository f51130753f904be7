//! Whole processes: `--quick` on boards of many shapes, and a batch of 8-puzzles.

use std::path::Path;

use breadth_puzzle::{Goal, Size, scrambles};

use super::run_process;
use crate::measure::Result;
use crate::program::{breadth, command, output_of, watch_any_ending};

/// Every pair of these is tried.
const SIDES: [usize; 14] = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 50, 100];
/// These get a row of their own.
const SHOWN: [(usize, usize); 6] = [(5, 5), (2, 24), (8, 8), (2, 100), (24, 24), (100, 100)];
const BOARDS_IN_A_BATCH: usize = 100_000;

pub fn quick() -> Result {
    let program = breadth()?;
    let mut most_seconds = 0.0_f64;
    let mut most_megabytes = 0.0_f64;
    println!("| Board | Moves | Time | Peak memory |\n|---|---|---|---|");
    for rows in SIDES {
        for cols in SIDES {
            let goal = Goal::Standard.board(Size::new(rows, cols)?);
            let board = scrambles(&goal, 1).next().ok_or("no scramble")?;
            let run = run_process(&program, &board, "--quick")?;
            let seconds = run.measured.seconds;
            let megabytes = run.measured.megabytes;
            most_seconds = most_seconds.max(seconds);
            most_megabytes = most_megabytes.max(megabytes);
            if SHOWN.contains(&(rows, cols)) {
                let moves = run.moves.len();
                println!("| {rows}×{cols} | {moves} | {seconds:.2} s | {megabytes:.0} MB |");
            }
        }
    }
    let shapes = SIDES.len() * SIDES.len();
    println!("| The most of {shapes} shapes | | {most_seconds:.2} s | {most_megabytes:.0} MB |");
    Ok(())
}

/// The table against IDA*, which must print the same.
pub fn batch() -> Result {
    let program = breadth()?;
    let folder = tempfile::tempdir()?;
    let boards = folder.path().join("boards");
    let scramble = format!("puzzle scramble 3x3 --count {BOARDS_IN_A_BATCH}");
    std::fs::write(
        &boards,
        output_of(&mut command(&program, &scramble, None)?)?,
    )?;

    println!("| {BOARDS_IN_A_BATCH} 8-puzzles | Time |\n|---|---|");
    let looked_up = run_batch(&program, &boards, "--format judge")?;
    let searched = run_batch(&program, &boards, "--format judge --algorithm idastar")?;
    assert!(looked_up == searched && looked_up.lines().count() == BOARDS_IN_A_BATCH);
    run_batch(&program, &boards, "--format judge --threads 1")?;
    run_batch(&program, &boards, "--format json")?;
    Ok(())
}

/// Prints a row, and gives the output.
fn run_batch(program: &Path, boards: &Path, flags: &str) -> Result<String> {
    let output = boards.with_file_name("answers");
    let arguments = format!("puzzle solve --each-line {flags}");
    let (measured, code) = watch_any_ending(command(program, &arguments, Some(boards))?, &output)?;
    assert_eq!(code, 0);
    println!("| `{flags}` | {:.2} s |", measured.seconds);
    Ok(std::fs::read_to_string(output)?)
}
