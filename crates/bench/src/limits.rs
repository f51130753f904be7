//! Whether the limits hold for whole processes, measured from outside.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::measure::Result;
use crate::program::{Measured, breadth, command, output_of, watch_any_ending};

const BOARDS_IN_A_BATCH: usize = 1_000_000;
/// No 8-puzzle takes more moves than this, and on average they take that many.
const LONGEST_8_PUZZLE: u32 = 31;
const MEAN_8_PUZZLE: f64 = 21.97;
const BYTES_PER_MIB: f64 = (1 << 20) as f64;

/// The name and the arguments of each job. `write_inputs` makes their files.
const JOBS: [(&str, &str); 9] = [
    (
        "An 80-move 4×4",
        "puzzle solve 0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1",
    ),
    (
        "BFS on a 4×4",
        "puzzle solve --algorithm bfs 0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1",
    ),
    ("`--closest`, 5,000 goals", "maze solve goals.txt --closest"),
    ("`--distances`", "maze solve maze.txt --distances out.csv"),
    ("`--picture`", "maze solve maze.txt --picture out.png"),
    ("`--record`", "maze solve maze.txt --record out.gif"),
    (
        "A picture in and out",
        "maze solve maze.png --picture out.png",
    ),
    (
        "Recording Brick",
        "brick run --gates 30 --record out.gif --display",
    ),
    ("Census of the 4×4", "puzzle census 4x4"),
];

pub fn run() -> Result {
    let program = breadth()?;
    let folder = tempfile::tempdir()?;
    write_inputs(&program, folder.path())?;
    let output_file = folder.path().join("output");
    let watch = |arguments: &str| -> Result<(Measured, i32)> {
        let mut command = command(&program, arguments, None)?;
        command.current_dir(folder.path()).stderr(Stdio::null());
        watch_any_ending(command, &output_file)
    };

    println!("| Job | 10 ms | 100 ms | 500 ms | 20 MiB | 50 MiB | 100 MiB |");
    println!("|---|---|---|---|---|---|---|");
    for (name, job) in JOBS {
        print!("| {name} |");
        for milliseconds in [10, 100, 500] {
            let (measured, code) = watch(&format!("{job} --time-limit {milliseconds}ms"))?;
            print!(" {:.0} ms{} |", measured.seconds * 1e3, star_if_done(code)?);
        }
        for mebibytes in [20, 50, 100] {
            let arguments = format!("{job} --memory-limit {mebibytes}M --time-limit 8s");
            let (measured, code) = watch(&arguments)?;
            let peak = measured.megabytes * 1e6 / BYTES_PER_MIB;
            print!(" {peak:.0} MiB{} |", star_if_done(code)?);
        }
        println!();
    }
    println!("\n* The job was done within the limit.");

    let (measured, code) = watch("puzzle solve boards.txt --each-line --format judge")?;
    assert_eq!(code, 0);
    check_lengths(&output_file)?;
    println!(
        "\nA batch of {BOARDS_IN_A_BATCH} 8-puzzles: {:.1} s, {:.0} MB",
        measured.seconds, measured.megabytes
    );
    Ok(())
}

fn write_inputs(program: &Path, folder: &Path) -> Result {
    let output =
        |arguments: &str| output_of(command(program, arguments, None)?.current_dir(folder));
    let maze = output("maze generate 2001x2001 --kind braid --picture maze.png")?;
    let boards = output(&format!("puzzle scramble 3x3 --count {BOARDS_IN_A_BATCH}"))?;
    fs::write(folder.join("maze.txt"), maze)?;
    fs::write(folder.join("goals.txt"), walled_off_goals(1001, 5000))?;
    fs::write(folder.join("boards.txt"), boards)?;
    Ok(())
}

/// A job must either be done, or be stopped by its limit.
fn star_if_done(exit_code: i32) -> Result<&'static str> {
    match exit_code {
        0 => Ok("*"),
        3 => Ok(""),
        _ => Err(format!("a job ended with exit code {exit_code}").into()),
    }
}

fn check_lengths(output: &Path) -> Result {
    let mut lengths = Vec::new();
    for line in fs::read_to_string(output)?.lines() {
        lengths.push(line.parse::<u32>()?);
    }
    assert_eq!(lengths.len(), BOARDS_IN_A_BATCH);
    assert!(lengths.iter().all(|&length| length <= LONGEST_8_PUZZLE));
    let mean = f64::from(lengths.iter().sum::<u32>()) / lengths.len() as f64;
    assert!(
        (mean - MEAN_8_PUZZLE).abs() < 0.02,
        "the mean length is {mean}"
    );
    Ok(())
}

/// A comb of walls on the left, where the start is, and beyond a solid wall so many goals. They
/// fill the columns next to that wall, each from top to bottom.
fn walled_off_goals(side: usize, goals: usize) -> String {
    let wall_col = side / 2;
    let mut text = String::new();
    for row in 0..side {
        for col in 0..side {
            let is_tooth = col < wall_col && col % 2 == 1 && row > 0;
            let is_goal = col > wall_col && (col - wall_col - 1) * side + row < goals;
            text.push(match (row, col) {
                (0, 0) => 'S',
                _ if col == wall_col || is_tooth => '#',
                _ if is_goal => 'E',
                _ => '.',
            });
        }
        text.push('\n');
    }
    text
}
