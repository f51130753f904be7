//! Whether the limits hold for whole processes, measured from outside.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::measure::Result;
use crate::program::{breadth, command, output_of, watch_any_ending};

const HARD_BOARD: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";
const BOARDS_IN_A_BATCH: usize = 1_000_000;

pub fn run() -> Result {
    let program = breadth()?;
    let folder = tempfile::tempdir()?;
    let output =
        |arguments: &str| output_of(command(&program, arguments, None)?.current_dir(folder.path()));
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text);
    write(
        "maze.txt",
        output("maze generate 2001x2001 --kind braid --picture maze.png")?,
    )?;
    write("goals.txt", walled_off_goals(1001, 5000))?;
    write(
        "boards.txt",
        output(&format!("puzzle scramble 3x3 --count {BOARDS_IN_A_BATCH}"))?,
    )?;
    let watch = |arguments: &str| {
        let mut command = command(&program, arguments, None)?;
        command.current_dir(folder.path()).stderr(Stdio::null());
        watch_any_ending(command, &folder.path().join("output"))
    };

    let jobs = [
        ("Tables for a 4×4", format!("puzzle solve {HARD_BOARD}")),
        (
            "BFS on a 4×4",
            format!("puzzle solve --algorithm bfs {HARD_BOARD}"),
        ),
        (
            "`--closest`, 5,000 goals",
            "maze solve goals.txt --closest".into(),
        ),
        (
            "`--distances`",
            "maze solve maze.txt --distances out.csv".into(),
        ),
        (
            "`--picture`",
            "maze solve maze.txt --picture out.png".into(),
        ),
        ("`--record`", "maze solve maze.txt --record out.gif".into()),
        (
            "A picture in and out",
            "maze solve maze.png --picture out.png".into(),
        ),
        (
            "Recording Brick",
            "brick run --gates 30 --record out.gif --display".into(),
        ),
        ("Census of the 4×4", "puzzle census 4x4".into()),
    ];
    println!(
        "| Job | 10 ms | 100 ms | 500 ms | 20 MiB | 50 MiB | 100 MiB |\n|---|---|---|---|---|---|---|"
    );
    for (name, job) in jobs {
        print!("| {name} |");
        for milliseconds in [10, 100, 500] {
            let (run, code) = watch(&format!("{job} --time-limit {milliseconds}ms"))?;
            print!(" {:.0} ms{} |", run.seconds * 1e3, ending(code)?);
        }
        for mebibytes in [20, 50, 100] {
            let (run, code) = watch(&format!(
                "{job} --memory-limit {mebibytes}M --time-limit 8s"
            ))?;
            print!(
                " {:.0} MiB{} |",
                run.megabytes * 1e6 / f64::from(1 << 20),
                ending(code)?
            );
        }
        println!();
    }
    println!("\n* The job was done within the limit.");

    let (run, code) = watch("puzzle solve boards.txt --each-line --format judge")?;
    check_lengths(&folder.path().join("output"), code)?;
    println!(
        "\nA batch of {BOARDS_IN_A_BATCH} 8-puzzles: {:.0} s, {:.0} MB",
        run.seconds, run.megabytes
    );
    Ok(())
}

fn ending(code: i32) -> Result<&'static str> {
    match code {
        0 => Ok("*"),
        3 => Ok(""),
        _ => Err(format!("a job ended with exit code {code}").into()),
    }
}

/// No 8-puzzle takes more than 31 moves, and they take 21.97 on average.
fn check_lengths(output: &Path, code: i32) -> Result {
    let lengths: Vec<u32> = fs::read_to_string(output)?
        .lines()
        .map(str::parse)
        .collect::<std::result::Result<_, _>>()?;
    let mean = f64::from(lengths.iter().sum::<u32>()) / lengths.len() as f64;
    assert!(
        code == 0
            && lengths.len() == BOARDS_IN_A_BATCH
            && lengths.iter().all(|&length| length <= 31)
    );
    assert!((mean - 21.97).abs() < 0.02, "the mean length is {mean}");
    Ok(())
}

/// A comb of walls on the left, where the start is, and beyond a solid wall so many goals.
fn walled_off_goals(side: usize, goals: usize) -> String {
    let sign = |row: usize, col: usize| match (row, col) {
        (0, 0) => 'S',
        _ if col == side / 2 || (col < side / 2 && col % 2 == 1 && row > 0) => '#',
        _ if col > side / 2 && (col - side / 2) * side + row < side + goals => 'E',
        _ => '.',
    };
    (0..side)
        .flat_map(|row| (0..side).map(move |col| sign(row, col)).chain(['\n']))
        .collect()
}
