//! Contest problems as whole processes, against the textbook solutions in C++.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Result, timed};
use crate::program::{breadth, command, output_of, watch_to_end};

const ROUNDS: usize = 5;
const MAZE_SOURCE: &str = include_str!("../baselines/maze.cpp");
const PUZZLE_SOURCE: &str = include_str!("../baselines/puzzle.cpp");
const SOLVE_MAZE: &str = "maze solve --format judge";
const SOLVE_PUZZLE: &str = "puzzle solve --format judge";

/// Our program, and the file that both it and the textbook's read.
struct Contest {
    breadth: PathBuf,
    input: PathBuf,
}

pub fn run() -> Result {
    let folder = tempfile::tempdir()?;
    let contest = Contest {
        breadth: breadth()?,
        input: folder.path().join("input"),
    };
    let textbook_maze = compile("maze", MAZE_SOURCE, folder.path())?;
    let textbook_puzzle = compile("puzzle", PUZZLE_SOURCE, folder.path())?;

    println!("| Input | Answer | Textbook C++ | Breadth | Speed-up |\n|---|---|---|---|---|");
    for kind in ["random", "perfect", "braid", "rooms"] {
        contest.generate_maze(4000, kind)?;
        contest.compare(
            &format!("4000×4000 maze, {kind}"),
            &textbook_maze,
            SOLVE_MAZE,
        )?;
    }
    fs::write(&contest.input, "8 6 7 2 5 4 3 x 1\n")?;
    contest.compare("The hardest 8-puzzle", &textbook_puzzle, SOLVE_PUZZLE)?;

    println!("\n| Maze | Time | A million cells | Peak memory |\n|---|---|---|---|");
    for side in [2500, 5000, 10_000] {
        for kind in ["random", "perfect"] {
            contest.measure_large_maze(side, kind, &textbook_maze)?;
        }
    }
    Ok(())
}

fn compile(name: &str, source: &str, folder: &Path) -> Result<PathBuf> {
    let program = folder.join(name);
    let source_file = program.with_extension("cpp");
    fs::write(&source_file, source)?;
    let mut compiler = Command::new("c++");
    compiler.args(["-O2", "-std=c++17", "-o"]);
    compiler.args([&program, &source_file]);
    output_of(&mut compiler)?;
    Ok(program)
}

impl Contest {
    fn generate_maze(&self, side: u32, kind: &str) -> Result {
        let arguments = format!("maze generate {side}x{side} --kind {kind} --format judge");
        let maze = output_of(&mut command(&self.breadth, &arguments, None)?)?;
        Ok(fs::write(&self.input, maze)?)
    }

    /// A program's answer to the input, and the milliseconds that it took.
    fn solve(&self, program: &Path, arguments: &str) -> Result<(String, f64)> {
        let mut command = command(program, arguments, Some(&self.input))?;
        let (answer, seconds) = timed(|| output_of(&mut command));
        Ok((answer?, seconds * 1e3))
    }

    /// Prints the best times of both programs. They take turns, so that a busy moment of the
    /// machine does not favour one.
    fn compare(&self, name: &str, textbook: &Path, our_arguments: &str) -> Result {
        let mut theirs = f64::INFINITY;
        let mut ours = f64::INFINITY;
        let mut answers = Vec::new();
        for _ in 0..ROUNDS {
            let (their_answer, their_time) = self.solve(textbook, "")?;
            let (our_answer, our_time) = self.solve(&self.breadth, our_arguments)?;
            theirs = theirs.min(their_time);
            ours = ours.min(our_time);
            answers.extend([their_answer, our_answer]);
        }
        assert!(
            answers.iter().all(|answer| *answer == answers[0]),
            "{name}: the answers differ: {answers:?}"
        );
        let answer = answers[0].trim();
        let speed_up = theirs / ours;
        println!("| {name} | {answer} | {theirs:.0} ms | {ours:.1} ms | {speed_up:.1}× |");
        Ok(())
    }

    /// Prints our time and memory. The textbook's program only checks the answer.
    fn measure_large_maze(&self, side: u32, kind: &str, textbook: &Path) -> Result {
        self.generate_maze(side, kind)?;
        let measured = watch_to_end(command(&self.breadth, SOLVE_MAZE, Some(&self.input))?)?;
        let (expected, _) = self.solve(textbook, "")?;
        assert_eq!(measured.output, expected);

        let time = measured.seconds * 1e3;
        let per_million = time / (f64::from(side * side) / 1e6);
        let memory = measured.megabytes;
        println!("| {side}×{side}, {kind} | {time:.0} ms | {per_million:.1} ms | {memory:.0} MB |");
        Ok(())
    }
}
