//! The census as whole processes: threads, memory, and being killed.

pub mod machines;

use std::path::Path;
use std::time::Duration;

use breadth_random::Random;

use crate::measure::Result;
use crate::program::{Measured, breadth, command, watch, watch_to_end};

const DEEP: &str = "puzzle census 4x4 --max-depth 26 --memory-limit 256M --format judge";
const DEEP_LAYERS: usize = 27;
const KILLS: usize = 8;

pub fn run(folder: &Path) -> Result {
    let breadth = breadth()?;
    let table = std::fs::read_to_string(folder.join("layers.tsv"))?;
    let counts_3x4 = published_counts(&table, 3, 4);
    let mut counts_4x4 = published_counts(&table, 4, 4);
    counts_4x4.truncate(DEEP_LAYERS);

    println!("| Census | Time | Peak memory |\n|---|---|---|");
    let mut best_seconds = [f64::INFINITY; 2];
    for threads in [1, 2, 1, 2] {
        let arguments = format!("puzzle census 3x4 --format judge --threads {threads}");
        let measured = watch_to_end(command(&breadth, &arguments, None)?)?;
        report(&format!("3×4, threads: {threads}"), &measured, &counts_3x4);
        let best = &mut best_seconds[threads - 1];
        *best = best.min(measured.seconds);
    }

    let whole = watch_to_end(command(&breadth, DEEP, None)?)?;
    report("4×4 to depth 26 in 256M", &whole, &counts_4x4);

    let (resumed, kills) = run_with_kills(&breadth, Duration::from_secs_f64(whole.seconds / 4.0))?;
    let name = format!("The same, going on after {kills} kills");
    report(&name, &resumed, &counts_4x4);

    let [one, two] = best_seconds;
    let speed_up = one / two;
    println!("\nAt their best, two threads are {speed_up:.2}× as fast as one.");
    Ok(())
}

/// The counts of one size, from a table with the columns rows, cols, depth and count.
fn published_counts(table: &str, rows: u32, cols: u32) -> Vec<&str> {
    let size = format!("{rows}\t{cols}\t");
    table
        .lines()
        .filter(|line| line.starts_with(&size))
        .filter_map(|line| line.rsplit('\t').next())
        .collect()
}

/// Checks the counts of a census, and prints its row.
fn report(name: &str, measured: &Measured, expected: &[&str]) {
    let counts: Vec<&str> = measured.output.lines().collect();
    assert!(counts == expected, "{name}: the counts are wrong");
    println!(
        "| {name} | {:.1} s | {:.0} MB |",
        measured.seconds, measured.megabytes
    );
}

/// Runs the deep census in a work folder, killing it at random moments up to `longest_run`. Returns
/// the run that finished, and the number of kills.
fn run_with_kills(breadth: &Path, longest_run: Duration) -> Result<(Measured, usize)> {
    let work = tempfile::tempdir()?;
    let mut random = Random::new(0);
    let mut kills = 0;
    loop {
        let mut command = command(breadth, DEEP, None)?;
        command.arg("--work-dir").arg(work.path());
        let kill_after = if kills < KILLS {
            longest_run.mul_f32(random.fraction())
        } else {
            Duration::MAX
        };
        match watch(command, kill_after)? {
            Some(measured) => return Ok((measured, kills)),
            None => kills += 1,
        }
    }
}
