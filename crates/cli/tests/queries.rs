//! `maze queries`: its threads, and its advice on a map that it cannot read.

mod common;

use std::fmt::Write;
use std::fs;

use common::TestFolder;
use serde_json::Value;

const SIDE: usize = 101;
const ROWS: usize = 1500;

/// The rooms of a generated maze lie at even positions. Every hundredth row is bad.
fn scenario() -> String {
    let mut text = String::from("version 1\n");
    for row in 1..=ROWS {
        let [x, y, goal_x, goal_y] = [7, 11, 13, 19].map(|step| (row * step + row / 51) % 51 * 2);
        let x = if row % 100 == 0 { SIDE } else { x };
        writeln!(text, "0 map {SIDE} {SIDE} {x} {y} {goal_x} {goal_y} 0").unwrap();
    }
    text
}

#[test]
fn the_answers_and_their_order_are_the_same_on_any_number_of_threads() {
    let folder = TestFolder::new();
    let generate = format!("maze generate {SIDE}x{SIDE} --kind braid");
    fs::write(folder.path("map"), folder.run(&generate, "").ok()).unwrap();
    for moves in [4, 8] {
        let answers_on = |threads: usize| -> Vec<Value> {
            let command =
                format!("maze queries map --format json --moves {moves} --threads {threads}");
            let finished = folder.run(&command, scenario());
            let mut answers = finished.fails(2, "15 of 1500 rows").json_lines();
            for stats in answers
                .iter_mut()
                .filter_map(|answer| answer.get_mut("stats"))
            {
                stats["seconds"].take();
            }
            answers
        };
        let alone = answers_on(1);
        let lines = alone.iter().map(|answer| answer["line"].as_u64().unwrap());
        assert!(lines.eq(2..=ROWS as u64 + 1));
        assert_ne!(alone[0]["method"], "hierarchy");
        assert_eq!(alone[ROWS - 2]["method"], "hierarchy");
        assert!(answers_on(2) == alone);
        assert!(answers_on(7) == alone);
    }
}

#[test]
fn advice_that_only_solve_can_follow_says_so() {
    let folder = TestFolder::new();
    fs::write(folder.path("costs"), "1942\n1178\n9131\n").unwrap();
    let finished = folder.run("maze queries costs", "");
    finished.fails(2, "belong to maze solve");

    fs::write(folder.path("cut-off"), "type octile\nheight 2\n").unwrap();
    let finished = folder.run("maze queries cut-off", "").fails(2, "cut-off");
    assert!(!finished.err.contains("maze solve"));
}
