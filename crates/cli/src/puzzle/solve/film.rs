//! `--record`: the first layers of the search, and the solution, as a GIF.

use std::path::Path;

use breadth::{Limits, Stats, Stop};
use breadth_draw::puzzle_film;
use breadth_puzzle::{Answer, Board};
use breadth_record::{Algorithm, Recording};
use breadth_shell::{Result, write_whole_within};

use super::findings::Findings;
use crate::options::Options;
use crate::output::{FILM_BYTES, write_frames};

/// Enough for the layers that a recording shows.
const RECORDED_EXPANSIONS: u64 = 200;

pub fn write(
    path: &Path,
    board: &Board,
    goal: &Board,
    algorithm: Algorithm,
    findings: &Findings,
    options: &Options,
) -> Result {
    let Some(room) = options.memory().checked_sub(FILM_BYTES) else {
        return Err(options.stopped(Stop::Memory, &Stats::default(), "leaving out --record"));
    };
    let limits = Limits::new().memory(room);

    // The work may run on another thread, so it gets copies.
    let shown_path = path.to_owned();
    let board = board.clone();
    let goal = goal.clone();
    let verdict = findings.verdict();
    let moves = match &findings.answer {
        Answer::Solved { moves, .. } => moves.clone(),
        _ => Vec::new(),
    };
    write_whole_within(path, options.watchdog(), move |file| {
        let mut recording = Recording::puzzle(&board, &goal, algorithm, limits);
        recording.advance(RECORDED_EXPANSIONS);
        let shots = puzzle_film(&board, &goal, &moves, &recording, &verdict);
        write_frames(&shown_path, shots, None, file)
    })
}
