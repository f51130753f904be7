//! Contest problems as whole processes, against the textbook solutions in C++.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Result, timed};
use crate::program::{breadth, command, output_of, watch_to_end};

const ROUNDS: usize = 5;

fn compile(name: &str, source: &str, folder: &Path) -> Result<PathBuf> {
    let program = folder.join(name);
    fs::write(program.with_extension("cpp"), source)?;
    output_of(
        Command::new("c++")
            .args(["-O2", "-std=c++17", "-o"])
            .args([&program, &program.with_extension("cpp")]),
    )?;
    Ok(program)
}

pub fn run() -> Result {
    let (breadth, folder) = (breadth()?, tempfile::tempdir()?);
    let maze = compile("maze", include_str!("../baselines/maze.cpp"), folder.path())?;
    let puzzle = compile(
        "puzzle",
        include_str!("../baselines/puzzle.cpp"),
        folder.path(),
    )?;
    let input = folder.path().join("input");
    let generate = |side: u32, kind: &str| -> Result {
        let arguments = format!("maze generate {side}x{side} --kind {kind} --format judge");
        Ok(fs::write(
            &input,
            output_of(&mut command(&breadth, &arguments, None)?)?,
        )?)
    };
    let compare = |name: &str, job: &str, textbook: &Path| -> Result {
        let ours = format!("{job} solve --format judge");
        let (mut best, mut answers) = ([f64::INFINITY; 2], Vec::new());
        for round in 0..ROUNDS * 2 {
            let (program, arguments) = [(textbook, ""), (&breadth, &ours)][round % 2];
            let mut command = command(program, arguments, Some(&input))?;
            let (answer, seconds) = timed(|| output_of(&mut command));
            answers.push(answer?);
            best[round % 2] = best[round % 2].min(seconds * 1e3);
        }
        assert!(
            answers.iter().all(|answer| *answer == answers[0]),
            "{name}: the answers differ: {answers:?}"
        );
        println!(
            "| {name} | {} | {:.0} ms | {:.1} ms | {:.1}× |",
            answers[0].trim(),
            best[0],
            best[1],
            best[0] / best[1]
        );
        Ok(())
    };

    println!("| Input | Answer | Textbook C++ | Breadth | Speed-up |\n|---|---|---|---|---|");
    for kind in ["random", "perfect", "braid", "rooms"] {
        generate(4000, kind)?;
        compare(&format!("4000×4000 maze, {kind}"), "maze", &maze)?;
    }
    fs::write(&input, "8 6 7 2 5 4 3 x 1\n")?;
    compare("The hardest 8-puzzle", "puzzle", &puzzle)?;

    println!("\n| Maze | Time | A million cells | Peak memory |\n|---|---|---|---|");
    for (side, kind) in [2500, 5000, 10_000]
        .into_iter()
        .flat_map(|side| [(side, "random"), (side, "perfect")])
    {
        generate(side, kind)?;
        let run = watch_to_end(command(
            &breadth,
            "maze solve --format judge",
            Some(&input),
        )?)?;
        assert_eq!(
            run.output,
            output_of(&mut command(&maze, "", Some(&input))?)?
        );
        let (time, millions) = (run.seconds * 1e3, f64::from(side * side) / 1e6);
        println!(
            "| {side}×{side}, {kind} | {time:.0} ms | {:.1} ms | {:.0} MB |",
            time / millions,
            run.megabytes
        );
    }
    Ok(())
}
