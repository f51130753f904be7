//! `breadth puzzle solve`, `check` and `scramble`.

mod common;

use std::fs;

use common::{TestFolder, gif_frames, run};
use serde_json::json;

const HARD: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

#[test]
fn a_board_comes_from_arguments_a_file_or_standard_input() {
    let folder = TestFolder::new();
    fs::write(folder.path("23415x768"), "1 2\n0 3\n").unwrap();
    for (arguments, input, length) in [
        ("2 3 4 1 5 x 7 6 8", "", "19\n"),
        ("", "23415x768", "19\n"),
        ("23415x768", "", "1\n"),
        ("21345678x", "", "-1\n"),
    ] {
        assert_eq!(
            folder
                .run(&format!("puzzle solve --format judge {arguments}"), input)
                .ok(),
            length
        );
    }
    assert_eq!(
        folder
            .run("puzzle solve --format json 21345678x", "")
            .json()["stats"]["generated"],
        0
    );
    folder
        .run("puzzle solve boards.txt", "")
        .fails(1, "boards.txt");
    folder.run("puzzle solve 1 2 3 O", "").fails(2, "column 7");
}

#[test]
fn solutions_pass_the_check_with_either_kind_of_letter() {
    for flags in ["", "--letters tile", "--goal snail", "--goal 5~4~0~3~2~1"] {
        let goal = flags.strip_prefix("--letters tile").unwrap_or(flags);
        let board = run(&format!("puzzle scramble 2x3 --seed 5 {goal}"), "").ok();
        let answer = run(&format!("puzzle solve --format json {flags}"), &board).json();
        let moves = answer["moves"].as_str().unwrap();
        assert_eq!(
            run(
                &format!("puzzle check --format json --moves {moves} {flags}"),
                &board
            )
            .json()["solves"],
            true
        );
        assert_eq!(
            run(
                &format!(
                    "puzzle check --format judge --moves {} {flags}",
                    &moves[..moves.len() - 1]
                ),
                &board
            )
            .ok(),
            "no\n"
        );
    }
    run("puzzle check 12345678x --moves UDD", "").fails(2, "move 3 (D)");
}

#[test]
fn a_single_row_is_scrambled_in_a_form_that_reads_back() {
    let boards = run("puzzle scramble 1x4 --count 20", "").ok();
    assert!(
        run("puzzle solve --each-line --format judge", boards)
            .ok()
            .lines()
            .all(|length| ["0", "1", "2", "3"].contains(&length))
    );
}

#[test]
fn only_a_proof_is_called_shortest() {
    let board = run("puzzle scramble 12x12", "").ok();
    assert_eq!(
        run("puzzle solve --quick --format json", &board).json()["shortest"],
        false
    );
    assert_eq!(
        run("puzzle solve --format judge --max-states 1e4", &board)
            .fails(3, "--quick")
            .out,
        ""
    );
    run("puzzle solve --format judge --quick", &board).fails(2, "proven");
    run(
        &format!("puzzle solve --algorithm bfs --memory-limit 4M {HARD}"),
        "",
    )
    .fails(3, "--algorithm idastar");
}

#[test]
fn a_wrong_tile_or_goal_is_named() {
    run("puzzle solve 1 2 2 0", "").fails(2, "tile 2 is repeated");
    run("puzzle solve 1 2 9 0", "").fails(2, "tile 9 is out of range");
    run("puzzle solve 1 2 3 0 --goal 12345678x", "")
        .fails(2, "the goal is 3×3, but the board is 2×2");
    run("puzzle solve 1 2 3 0 --goal spiral", "").fails(2, "spiral");
}

#[test]
fn a_batch_keeps_its_order_whatever_goes_wrong() {
    let lines = format!("23415x768\n1 1 2 0\n\n{HARD}\n21345678x\n1 2 0 3\n");
    for threads in [1, 4] {
        let batch = format!("puzzle solve --each-line --threads {threads} --max-states 3000");
        assert_eq!(
            run(&format!("{batch} --format judge"), &lines)
                .fails(2, "line 2")
                .out,
            "19\n?\n?\n-1\n1\n"
        );
        let answers = run(
            &format!("{batch} --format json"),
            lines.replace("1 1 2 0", ""),
        )
        .fails(3, "line 4")
        .json_lines();
        let places: Vec<_> = answers
            .iter()
            .map(|answer| json!([answer["line"], answer["status"]]))
            .collect();
        assert_eq!(
            json!(places),
            json!([
                [1, "solved"],
                [4, "stopped"],
                [5, "unsolvable"],
                [6, "solved"]
            ])
        );
    }
}

#[test]
fn a_batch_looks_small_boards_up_unless_an_algorithm_is_named() {
    let solve = |flags: &str| {
        let answer = run(&format!("puzzle solve --format json {flags}"), "8672543x1").json();
        (answer["method"].clone(), answer["moves"].clone())
    };
    let (method, moves) = solve("--threads 2");
    assert_eq!(method, "idastar");
    assert_eq!(solve("--each-line"), ("lookup".into(), moves.clone()));
    assert_eq!(solve("--each-line --algorithm idastar"), (method, moves));
}

#[test]
fn any_board_can_be_recorded() {
    let folder = TestFolder::new();
    for board in [
        "4 1 2/5 0 3",
        "1 2/3 0",
        "2 1/3 0",
        "[[0]]",
        "[[0,1,2]]",
        "1 2 3 4 5 6/7 8 9 10 11 12/13 14 15 16 17 18/19 20 21 22 23 24/25 26 27 0 28 29",
    ] {
        folder.run("puzzle solve --record out.gif", board).ok();
        let frames = gif_frames(folder.path("out.gif"));
        assert_ne!(frames[0], frames[frames.len() - 1], "{board}");
    }
}
