//! `breadth puzzle census`, and its work folder when things go wrong.

mod common;

use std::process::Child;
use std::time::Duration;

use common::{PROGRAM, Place, run};
use serde_json::json;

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
    let place = Place::new();
    place.copy("tests/data/census-v1", "work");
    place
        .run("puzzle census 3x2 --work-dir work", "")
        .fails(2, "2x3");
    let answer = place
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

fn start(place: &Place, arguments: &str) -> Child {
    place
        .command(PROGRAM, arguments.split(' '))
        .env("TMPDIR", place.path(""))
        .spawn()
        .unwrap()
}

#[test]
fn killed_at_any_moment_it_goes_on() {
    let (place, arguments) = (
        Place::new(),
        format!("{SMALL} --memory-limit 1M --work-dir work"),
    );
    for life in (0..25).map(|attempt| Duration::from_micros(attempt * 1777)) {
        let mut census = start(&place, &arguments);
        std::thread::sleep(life);
        census.kill().unwrap();
        assert_eq!(census.wait_with_output().unwrap().stderr, b"");
    }
    assert_eq!(place.run(&arguments, "").ok(), run(SMALL, "").ok());
}

#[test]
#[cfg(unix)]
fn after_a_write_fails_it_goes_on() {
    let place = Place::new();
    for blocks in [0, 1, 40, 200] {
        place
            .shell(&format!(
                "trap '' XFSZ; ulimit -f {blocks}; breadth {SMALL} --work-dir work"
            ))
            .fails(1, "The same command goes on");
    }
    assert_eq!(
        place.run(&format!("{SMALL} --work-dir work"), "").ok(),
        run(SMALL, "").ok()
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_removes_the_temporary_folder() {
    let place = Place::new();
    let mut census = start(&place, "puzzle census 4x4 --memory-limit 1M");
    let files = || std::fs::read_dir(place.path("")).unwrap().count();
    while files() == 0 {
        assert!(census.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    place.shell(&format!("kill -INT {}", census.id())).ok();
    common::Run::of(census.wait_with_output().unwrap()).fails(130, "interrupted");
    assert_eq!(files(), 0);
}
