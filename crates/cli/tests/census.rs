//! `breadth puzzle census`, and its work folder when things go wrong.

mod common;

use std::fs;
use std::process::Child;
use std::time::Duration;

use common::{PROGRAM, TestFolder, finished_layers, run};
use serde_json::json;

#[cfg(unix)]
const SMALL: &str = "puzzle census 2x5 --max-depth 30 --format judge";

#[test]
fn every_method_gives_the_same_counts() {
    let answers = ["", "--max-depth 36 --work-dir work", "--memory-limit 16K"]
        .map(|flags| run(&format!("puzzle census 2x4 --format json {flags}"), "").json());
    assert_eq!(
        answers
            .each_ref()
            .map(|answer| answer["method"].as_str().unwrap()),
        ["dense", "disk", "disk"]
    );
    assert!(
        answers
            .iter()
            .all(|answer| answer["layers"] == answers[0]["layers"]
                && answer["total"] == 20160
                && answer["complete"] == true)
    );
    let shallow = run("puzzle census 5x5 --max-depth 4 --format json", "").json();
    assert_eq!(
        json!([shallow["layers"], shallow["complete"], shallow["method"]]),
        json!([[1, 2, 4, 10, 26], false, "memory"])
    );
    assert_eq!(
        run("puzzle census 1x70 --format judge", "").ok(),
        "1\n".repeat(70)
    );
    assert_eq!(run("puzzle census 1x1 --format judge", "").ok(), "1\n");
    run("puzzle census 20x20", "").fails(2, "256 cells");
    assert_eq!(
        run("puzzle census 3x3 --format judge --max-states 1000", "")
            .fails(3, "--work-dir")
            .out,
        ""
    );
}

#[test]
fn a_folder_of_format_version_1_goes_on() {
    let folder = TestFolder::new();
    folder.copy("tests/data/census-v1", "work");
    folder
        .run("puzzle census 3x2 --work-dir work", "")
        .fails(2, "2x3");
    let answer = folder
        .run("puzzle census 2x3 --work-dir work --format json", "")
        .json();
    assert_eq!(
        json!([
            answer["resumed_layers"],
            answer["total"],
            answer["farthest"]
        ]),
        json!([7, 360, ["4 5 0/1 2 3"]])
    );
}

fn start(folder: &TestFolder, arguments: &str) -> Child {
    folder
        .command(PROGRAM, arguments.split(' '))
        .env("TMPDIR", folder.path(""))
        .spawn()
        .unwrap()
}

fn kill(mut census: Child) {
    census.kill().unwrap();
    let output = census.wait_with_output().unwrap();
    assert!(!output.status.success(), "it ended before it was killed");
    assert_eq!(output.stderr, b"");
}

#[test]
fn killed_at_any_moment_it_goes_on() {
    // The 15-puzzle never ends, so every kill hits a running census, however fast the machine is.
    const ENDLESS: &str = "puzzle census 4x4 --memory-limit 1M --work-dir work";
    let folder = TestFolder::new();
    let mut kept_layers = 0;
    for attempt in 0..25 {
        let mut census = start(&folder, ENDLESS);
        // However slow the machine is, the last kills come when there is something to lose.
        while finished_layers(&folder, "work") < attempt / 2 {
            assert!(census.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(1));
        }
        // The delay only varies what the census is in the middle of.
        std::thread::sleep(Duration::from_micros(attempt as u64 * 777));
        kill(census);
        let layers = finished_layers(&folder, "work");
        assert!(layers >= kept_layers, "a kill lost finished layers");
        kept_layers = layers;
    }

    // One layer more than the folder holds, whose last is at the distance `kept_layers - 1`.
    let flags = format!("--max-depth {kept_layers} --format json");
    let resumed = folder.run(&format!("{ENDLESS} {flags}"), "").json();
    let fresh = run(&format!("puzzle census 4x4 {flags}"), "").json();
    assert!(kept_layers >= 12);
    assert_eq!(resumed["resumed_layers"], kept_layers);
    assert_eq!(resumed["layers"], fresh["layers"]);
    // It did not count them again: only the last layer that was kept has been expanded.
    assert_eq!(
        resumed["stats"]["expanded"],
        fresh["layers"][kept_layers - 1]
    );
}

#[test]
#[cfg(unix)]
fn after_a_write_fails_it_goes_on() {
    let folder = TestFolder::new();
    for blocks in [0, 1, 40, 200] {
        folder
            .shell(&format!(
                "trap '' XFSZ; ulimit -f {blocks}; breadth {SMALL} --work-dir work"
            ))
            .fails(1, "The same command resumes");
    }
    assert_eq!(
        folder.run(&format!("{SMALL} --work-dir work"), "").ok(),
        run(SMALL, "").ok()
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_removes_the_temporary_folder() {
    let folder = TestFolder::new();
    let mut census = start(&folder, "puzzle census 4x4 --memory-limit 1M");
    let files = || fs::read_dir(folder.path("")).unwrap().count();
    while files() == 0 {
        assert!(census.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    folder.shell(&format!("kill -INT {}", census.id())).ok();
    common::Finished::of(census.wait_with_output().unwrap()).fails(130, "interrupted");
    assert_eq!(files(), 0);
}
