//! The census as whole processes: threads, memory, and being killed.

use std::path::Path;
use std::time::Duration;

use breadth_random::Random;

use crate::measure::Result;
use crate::program::{Run, breadth, command, watch, watch_to_end};

const DEEP: &str = "puzzle census 4x4 --max-depth 26 --memory-limit 256M --format judge";
const KILLS: usize = 8;

pub fn run(folder: &Path) -> Result {
    let (breadth, table) = (
        breadth()?,
        std::fs::read_to_string(folder.join("layers.tsv"))?,
    );
    let report = |name: &str,
                  size: &str,
                  layers: usize,
                  Run {
                      output,
                      seconds,
                      megabytes,
                  }: Run| {
        let expected = table
            .lines()
            .filter(|line| line.starts_with(size))
            .filter_map(|line| line.rsplit('\t').next());
        assert!(
            output.lines().eq(expected.take(layers)),
            "{name}: the counts are wrong"
        );
        println!("| {name} | {seconds:.1} s | {megabytes:.0} MB |");
        seconds
    };
    println!("| Census | Time | Peak memory |\n|---|---|---|");
    let mut seconds = [f64::INFINITY; 2];
    for threads in [1, 2, 1, 2] {
        let run = watch_to_end(command(
            &breadth,
            &format!("puzzle census 3x4 --format judge --threads {threads}"),
            None,
        )?)?;
        seconds[threads - 1] = report(
            &format!("3×4, threads: {threads}"),
            "3\t4\t",
            usize::MAX,
            run,
        )
        .min(seconds[threads - 1]);
    }
    let whole = report(
        "4×4 to depth 26 in 256M",
        "4\t4\t",
        27,
        watch_to_end(command(&breadth, DEEP, None)?)?,
    );

    let (work, mut random, mut kills) = (tempfile::tempdir()?, Random::new(0), 0);
    let run = loop {
        let mut command = command(&breadth, DEEP, None)?;
        command.arg("--work-dir").arg(work.path());
        let life = if kills < KILLS {
            Duration::from_secs_f64(whole / 4.0).mul_f32(random.fraction())
        } else {
            Duration::MAX
        };
        match watch(command, life)? {
            Some(run) => break run,
            None => kills += 1,
        }
    };
    report(
        &format!("The same, going on after {kills} kills"),
        "4\t4\t",
        27,
        run,
    );
    println!(
        "\nAt their best, two threads are {:.2}× as fast as one.",
        seconds[0] / seconds[1]
    );
    Ok(())
}
