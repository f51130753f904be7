//! The hardest 15-puzzles as whole processes, with and without more threads and stronger tables.

use breadth_puzzle::Board;

use super::run_process;
use crate::measure::Result;
use crate::program::breadth;

/// Three of the 17 boards that need 80 moves (Korf and Schultze, 2005).
const BOARDS: [&str; 3] = [
    "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1",
    "0 12 10 13 15 11 14 9 7 8 6 2 4 3 5 1",
    "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1",
];
const LENGTH: usize = 80;

/// The heading and the flags of each column. The memory limit is too low for the stronger tables.
const SETTINGS: [(&str, &str); 3] = [
    ("Two threads", "--threads 2"),
    ("One thread", "--threads 1"),
    ("One thread, in 40 MiB", "--threads 1 --memory-limit 40M"),
];

pub fn run() -> Result {
    let program = breadth()?;
    let headings = SETTINGS.map(|(heading, _)| heading).join(" | ");
    println!("| Board | {headings} |\n|---|---|---|---|");
    for text in BOARDS {
        let board: Board = text.parse()?;
        let mut first_moves = None;
        print!("| {text} |");
        for (_, flags) in SETTINGS {
            let run = run_process(&program, &board, flags)?;
            assert_eq!(run.moves.len(), LENGTH);
            assert_eq!(*first_moves.get_or_insert(run.moves.clone()), run.moves);
            print!(
                " {:.1} s, {} million states, {:.0} MB |",
                run.measured.seconds,
                run.generated / 1_000_000,
                run.measured.megabytes
            );
        }
        println!();
    }
    Ok(())
}
