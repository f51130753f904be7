//! `breadth maze`, and the rules for every command.

mod common;

use std::fs;

use common::{TestFolder, gif_frames, has_colour, run};
use serde_json::json;

const JUDGE: &str = "3 3\n0 0 0\n1 1 0\n0 0 0\n";
const SPLIT: &str = "S.#.E\n..#..\n";
const ROUTE: u32 = 0xd53e00;
const ROUTE_UNDER_NUMBERS: u32 = 0xea9f80;

#[test]
fn the_three_formats_agree() {
    assert_eq!(run("maze solve --format judge", JUDGE).ok(), "4\n");
    assert_eq!(
        run("--format judge maze solve - --moves 8", "S..\n...\n..E").ok(),
        "2.828427\n"
    );
    let answer = run("maze solve --format json", JUDGE).json();
    assert_eq!(
        json!([
            answer["status"],
            answer["length"],
            answer["shortest"],
            answer["goal"]
        ]),
        json!(["solved", 4, true, [2, 2]])
    );
    assert_eq!(
        answer["path"],
        json!([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]])
    );
    let human = run("maze solve", JUDGE).ok();
    assert!(human.contains("│S → ↓ │") && human.contains("4 steps") && !human.contains('\x1b'));
}

#[test]
fn no_route_is_an_answer() {
    assert_eq!(
        run("maze solve --format judge", "2 2\n1 0\n0 0").ok(),
        "-1\n"
    );
    let answer = run("maze solve --format json --closest", SPLIT).json();
    assert_eq!(
        json!([answer["status"], answer["closest"]]),
        json!(["unsolvable", [[0, 0], [0, 1]]])
    );
    assert_eq!(
        run("maze solve --format json --algorithm dfs", JUDGE).json()["shortest"],
        false
    );
}

#[test]
fn a_limit_is_no_answer() {
    let large = run("maze generate 301x301", "").ok();
    for (limit, flag) in [
        ("--max-states 50", "--max-states"),
        ("--memory-limit 1K", "--memory-limit"),
        ("--time-limit 0s", "--time-limit"),
    ] {
        assert_eq!(
            run(&format!("maze solve --format judge {limit}"), &large)
                .fails(3, flag)
                .out,
            ""
        );
        assert_eq!(
            run(
                &format!("maze solve --format json --algorithm bfs {limit}"),
                &large
            )
            .fails(3, flag)
            .json_lines()[0]["status"],
            "stopped"
        );
    }
}

#[test]
fn bad_input_and_usage_name_the_cause() {
    run("maze solve", "2 2\n0 0\n0 O\n").fails(2, "line 3, column 3");
    run("maze solve", "99999 99999\n0 0").fails(2, "99999");
    run("maze solve --to 1,0", JUDGE).fails(2, "swapped");
    run("maze solve --from -1,0", JUDGE).fails(2, "ROW,COL");
    run("maze solve --format judge --closest", JUDGE).fails(2, "proven");
    run("maze solve --format judge --algorithm dfs", JUDGE).fails(2, "proven");
    run("maze solve --picture out.jpg", JUDGE).fails(2, ".png or .svg");
    run("maze generate 0x5", "").fails(2, "0×5");
    run("maze solve missing.txt", "").fails(1, "missing.txt");
    run("maze solve --picture missing/out.png", JUDGE).fails(1, "missing/out.png");
}

#[test]
fn every_generated_form_reads_back_with_the_same_length() {
    let folder = TestFolder::new();
    for (size, kind) in [
        ("1x1", "perfect"),
        ("1x9", "rooms"),
        ("14x8", "braid"),
        ("31x45", "random"),
        ("3x600", "perfect"),
    ] {
        let forms = ["human", "judge"].map(|format| {
            folder
                .run(
                    &format!(
                        "maze generate {size} --kind {kind} --format {format} --picture m.png"
                    ),
                    "",
                )
                .ok()
        });
        let list = folder
            .run(
                &format!("maze generate {size} --kind {kind} --format json"),
                "",
            )
            .json()["grid"]
            .to_string();
        let lengths = [&forms[0], &forms[1], &list]
            .map(|maze| folder.run("maze solve --format judge", maze).ok());
        assert!(
            lengths
                .iter()
                .all(|length| *length == lengths[0] && length != "-1\n"),
            "{size}: {lengths:?}"
        );
        assert!(
            size == "1x1"
                || folder.run("maze solve m.png --format json", "").json()["status"] == "solved"
        );
    }
}

#[test]
fn pictures_distances_and_recordings_are_written() {
    let folder = TestFolder::new();
    folder
        .run(
            "maze solve --picture a.png --distances a.csv --record a.gif",
            JUDGE,
        )
        .ok();
    assert_eq!(
        fs::read_to_string(folder.path("a.csv")).unwrap(),
        "0,1,2\n-1,-1,3\n6,5,4\n"
    );
    assert!(has_colour(
        &image::open(folder.path("a.png")).unwrap().into(),
        ROUTE
    ));
    let frames = gif_frames(folder.path("a.gif"));
    assert!(
        !has_colour(&frames[0], ROUTE_UNDER_NUMBERS)
            && has_colour(&frames[frames.len() - 1], ROUTE_UNDER_NUMBERS)
    );
    folder
        .run(
            "maze solve --picture a.svg --record b.gif --algorithm bidirectional",
            SPLIT,
        )
        .ok();
    assert!(
        fs::read_to_string(folder.path("a.svg"))
            .unwrap()
            .contains(">No route")
    );

    folder
        .run("maze generate 21x21 --picture maze.png", "")
        .ok();
    folder
        .run("maze solve maze.png --picture solved.png", "")
        .ok();
    let [before, after] =
        ["maze.png", "solved.png"].map(|name| image::open(folder.path(name)).unwrap().into_rgba8());
    assert!(before.dimensions() == after.dimensions() && has_colour(&after, ROUTE));
    folder
        .run("maze solve maze.png --picture ./maze.png", "")
        .fails(2, "would lose");
}

#[test]
fn a_bad_query_keeps_its_place() {
    let folder = TestFolder::new();
    fs::write(
        folder.path("map"),
        "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n",
    )
    .unwrap();
    let rows = "version 1\n0 m 4 2 0 0 1 1 1.41\n0 m 4 2 0 0 9 1 1\n0 m 4 2 zero\n\
                0 m 4 2 0 0 3 0 3\n0 m 4 2 0 0 1 0 2\n";
    assert_eq!(
        folder
            .run("maze queries map - --format judge", rows)
            .fails(2, "line 3")
            .out,
        "1.414214\n?\n?\n-1\n1.000000\n"
    );
    let answers = folder
        .run("maze queries map - --format json --moves 4", rows)
        .fails(2, "line 4")
        .json_lines();
    let statuses: Vec<_> = answers.iter().map(|answer| &answer["status"]).collect();
    assert_eq!(
        json!([statuses, answers[0]["length"]]),
        json!([["solved", "invalid", "invalid", "unsolvable", "solved"], 2])
    );
    assert!(
        folder
            .run("maze queries map -", rows)
            .out
            .contains("line 6: from 0,0 to 0,1 the file says 2")
    );
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_the_program_quietly() {
    for command in [
        "maze generate 2000x2000",
        "puzzle scramble 4x4 --count 100000000",
        "brick run --games 1000000 --gates 1",
    ] {
        let run = TestFolder::new().shell(&format!(
            "{{ breadth {command}; echo $? >&2; }} | head -c 1"
        ));
        assert_eq!(run.err, "0\n");
    }
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    for command in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let text = run(command, "").ok().replace('\\', "");
        assert!(
            ["closest", "work-dir", "tap-gap", "memory-limit"]
                .iter()
                .all(|flag| text.contains(flag)),
            "{command}"
        );
    }
}
