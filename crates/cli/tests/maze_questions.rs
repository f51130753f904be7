//! Costs, other moves, counting paths, `maze distances` and `maze regions`.

mod common;

use std::fs;

use common::{TestFolder, gif_frames, run};
use serde_json::{Value, json};

const RISKS: &str = "191\n112\n911\n";
const OPEN: &str = "S..\n...\n..E\n";
const ISLANDS: &str = "1 1 0 0\n0 0 1 0\n1 0 1 1\n";

#[track_caller]
fn judge(arguments: &str, input: &str) -> String {
    let printed = run(&format!("maze {arguments} --format judge"), input).ok();
    printed.trim_end().replace('\n', "/")
}

/// The values of `keys`, which are parted by spaces.
#[track_caller]
fn values(arguments: &str, input: &str, keys: &str) -> Value {
    let object = run(&format!("maze {arguments} --format json"), input).json();
    keys.split(' ').map(|key| object[key].clone()).collect()
}

#[test]
fn every_algorithm_gives_the_cost_for_every_movement() {
    for (moves, plain, with_costs) in [
        ("4", "4", "4"),
        ("8", "2.828427", "2.828427"),
        ("king", "2", "2"),
        ("knight", "4", "4"),
    ] {
        for algorithm in ["auto", "bfs", "bidirectional", "astar"] {
            let solve = format!("solve --moves {moves} --algorithm {algorithm}");
            assert_eq!(judge(&solve, OPEN), plain, "{solve}");
            assert_eq!(
                judge(&format!("{solve} --costs digits"), RISKS),
                with_costs,
                "{solve}"
            );
        }
    }
    assert_eq!(judge("solve --moves king", "S#\n#E"), "1");
    assert_eq!(judge("solve --moves knight", "S##\n##E"), "1");
}

#[test]
fn costs_are_apart_from_steps() {
    assert_eq!(
        values("solve --costs digits", "195\n111\n", "length cost moves"),
        json!([3, 3.0, "DRR"])
    );
    assert_eq!(
        values("solve --costs ==7", "S=E\n", "length cost moves"),
        json!([2, 8.0, "RR"])
    );
    assert_eq!(values("solve --moves king", "S.E", "moves"), json!([null]));
    assert_eq!(judge("solve --costs .=0,#=1", "S#.#.\n##.#E"), "2");
    assert_eq!(judge("solve --costs 0=0,1=1", "2 3\n0 1 1\n1 1 0"), "2");
    assert_eq!(
        judge("solve --costs digits --wall -1", "1 -1 5\n20 30 4"),
        "54"
    );
    assert_eq!(
        judge("solve --costs digits", "0 4294967295 4294967295"),
        "8589934590"
    );
    let human = run("maze solve --costs digits", RISKS).ok();
    assert!(
        human.contains("│→1↓1 2│") && human.contains("Moves: DRDR"),
        "{human}"
    );
    assert_eq!(
        values("solve --costs ==7 --closest", "S=#E", "status closest"),
        json!(["unsolvable", [[0, 0], [0, 1]]])
    );
}

#[test]
fn costs_that_cannot_be_used_are_refused() {
    run("maze solve --costs 10=2", OPEN).fails(2, "single character");
    run("maze solve --costs .=-1", OPEN).fails(2, "whole number");
    run("maze solve", RISKS).fails(2, "--costs");
    let folder = TestFolder::new();
    folder.run("maze generate 9x9 --picture m.png", "").ok();
    folder
        .run("maze solve m.png --costs digits", "")
        .fails(2, "picture");
    run("maze solve --costs .=0 --count-paths --one-based", OPEN).fails(2, "costs 0");
    run("maze regions --moves 8", OPEN).fails(2, "king");
}

#[test]
fn shortest_paths_are_counted_to_any_length() {
    assert_eq!(
        values(
            "solve --count-paths",
            "S..\n.#.\n..E",
            "length path_count cells_on_shortest"
        ),
        json!([4, "2", 8])
    );
    assert_eq!(
        values(
            "solve --count-paths",
            "S#E",
            "status path_count cells_on_shortest"
        ),
        json!(["unsolvable", "0", 0])
    );
    // 200 choose 100.
    assert_eq!(
        judge("solve --count-paths --empty", "101 101"),
        "90548514656103281165404177077484163874504589675413336841320"
    );
    assert_eq!(
        judge("solve --count-paths --cases", "1 3\nS#E\n2 2\nS.\n.E\n"),
        "0/2"
    );
    assert!(run("maze solve --count-paths", OPEN).ok().contains('·'));
}

#[test]
fn a_corner_that_is_a_wall_has_no_route() {
    assert_eq!(
        judge("solve --corners --moves king", "[[1,0,0],[1,1,0],[1,1,0]]"),
        "-1"
    );
    assert_eq!(judge("solve --corners --moves king", "[[0,0],[0,1]]"), "-1");
    assert_eq!(judge("solve --corners --moves king", "[[0]]"), "0");
    assert_eq!(judge("solve --corners --from 0,1", ".SE\n..."), "2");
}

#[test]
fn distances_come_from_any_number_of_starts() {
    assert_eq!(judge("distances", ".S#.\n..#."), "1 0 -1 -1/2 1 -1 -1");
    assert_eq!(judge("distances", "..#\n..#"), "0 1 -1/1 2 -1");
    assert_eq!(
        judge("distances --from 1,1 --from 1,4 --one-based", "...."),
        "0 1 1 0"
    );
    assert_eq!(judge("distances --start 1", "2 3\n001\n100"), "1 1 0/0 1 1");
    assert_eq!(
        judge("distances --costs digits", RISKS),
        "0 9 5/1 2 4/10 3 4"
    );
    assert_eq!(
        judge("distances --moves 8", "S.\n#."),
        "0.000000 1.000000/-1 2.000000"
    );
    assert_eq!(
        values(
            "distances --one-based",
            ".S#.",
            "status start reached unreached farthest distances"
        ),
        json!(["solved", [1, 2], 2, 1, 1, [[1, 0, -1, -1]]])
    );
    assert!(run("maze distances", ".S#.").ok().contains("│ 1 0██ -│"));
    run("maze distances", "###\n#.#\n###").fails(2, "--from");
    run("maze distances --from 0,2", ".S#.").fails(2, "a wall");

    let all_starts = format!(
        "1000 1000\n{}",
        format!("{}\n", "1".repeat(1000)).repeat(1000)
    );
    assert_eq!(
        values(
            "distances --start 1 --farthest",
            &all_starts,
            "start_count farthest distances"
        ),
        json!([1_000_000, 0, null])
    );
}

#[test]
fn the_farthest_distance_needs_every_open_cell_reached() {
    for (oranges, minutes) in [
        ("[[2,1,1],[0,1,0],[1,1,1]]", "4"),
        ("[[2,1,0,1]]", "-1"),
        ("[[0,2]]", "0"),
        ("[[0]]", "0"),
        ("[[1]]", "-1"),
        ("[[1,1],[1,1]]", "-1"),
        ("[[2],[1],[1],[1],[2]]", "2"),
    ] {
        let asked = "distances --wall 0 --start 2 --farthest";
        assert_eq!(judge(asked, oranges), minutes, "{oranges}");
    }
}

#[test]
fn an_empty_board_needs_no_grid() {
    let knight = "--empty --moves knight --one-based";
    assert_eq!(
        judge(&format!("distances {knight}"), "2 3 2 1"),
        "-1 -1 1/0 -1 -1"
    );
    assert_eq!(judge(&format!("solve {knight}"), "8\n1 1\n2 2"), "4");
    assert_eq!(judge(&format!("solve {knight} --to 8,8"), "8x8"), "6");
    run("maze distances", "3 3 1 1").fails(2, "--empty");
    run("maze distances --empty", "3 3 3 3").fails(2, "--one-based");
}

#[test]
fn regions_need_no_ends() {
    assert_eq!(
        values("regions --open 1", ISLANDS, "count sizes"),
        json!([3, [3, 2, 1]])
    );
    assert_eq!(judge("regions --open 1 --moves king", ISLANDS), "2");
    assert_eq!(judge("regions", "###\n###"), "0");
    assert_eq!(judge("regions", "+--+--+\n|  |  |\n+--+--+"), "2");
    assert!(run("maze regions", "..#.").ok().contains("│ 1 1██ 2│"));
}

#[test]
fn cases_keep_their_places() {
    let cases = "3\n1 3\nS.#\n1 2\nS?\n2 2\nS#\n#.\n";
    let answers = |command: &str, format: &str| {
        run(&format!("maze {command} --cases --format {format}"), cases).fails(2, "line 5")
    };
    assert_eq!(answers("regions", "judge").out, "1\n?\n2\n");
    assert_eq!(
        answers("distances", "judge").out,
        "0 1 -1\n?\n0 -1\n-1 -1\n"
    );
    assert_eq!(answers("distances --farthest", "judge").out, "1\n?\n-1\n");
    for command in ["regions", "distances"] {
        let objects = answers(command, "json").json_lines();
        let lines: Vec<&Value> = objects.iter().map(|object| &object["line"]).collect();
        assert_eq!(lines, [2, 4, 6]);
        assert_eq!(answers(command, "human").out.lines().count(), 3);
    }
    assert_eq!(
        judge(
            "solve --cases --costs digits",
            "2\n1 3\n5 6 7\n2 2\n19\n11\n"
        ),
        "13/2"
    );
}

#[test]
fn a_limit_is_no_answer() {
    let large = run("maze generate 301x301", "").ok();
    for command in [
        "distances",
        "regions",
        "solve --count-paths",
        "solve --costs #=3",
    ] {
        for limit in ["--memory-limit 1K", "--time-limit 0s"] {
            let flag = limit.split(' ').next().unwrap();
            let stopped = |format: &str| {
                run(&format!("maze {command} {limit} --format {format}"), &large).fails(3, flag)
            };
            assert_eq!(stopped("judge").out, "");
            assert_eq!(stopped("json").json_lines()[0]["status"], "stopped");
        }
    }
    run("maze distances --max-states 50", &large).fails(3, "--max-states");
    let cases = "1 2\nS.\n1 40\nS.......................................\n";
    let batch = run(
        "maze distances --cases --farthest --max-states 9 --format judge",
        cases,
    );
    assert_eq!(batch.fails(3, "line 3").out, "1\n?\n");
}

#[test]
fn every_question_has_its_files() {
    let folder = TestFolder::new();
    let caption = |arguments: &str, input: &str| {
        folder
            .run(&format!("maze {arguments} --picture a.svg"), input)
            .ok();
        fs::read_to_string(folder.path("a.svg")).unwrap()
    };
    assert!(caption("solve --costs digits", RISKS).contains("at a cost of 4"));
    assert!(caption("solve --count-paths", OPEN).contains("blue: 9 cells"));
    assert!(caption("distances", OPEN).contains("farthest: 4"));
    assert!(caption("regions --open 1", ISLANDS).contains("3 regions"));

    for moves in ["4", "8", "king", "knight"] {
        for command in ["solve --distances a.csv", "distances"] {
            let files = "--picture a.png --record a.gif";
            folder
                .run(
                    &format!("maze {command} --moves {moves} --costs digits {files}"),
                    RISKS,
                )
                .ok();
            assert!(gif_frames(folder.path("a.gif")).len() > 2);
        }
    }
    let table = fs::read_to_string(folder.path("a.csv")).unwrap();
    assert_eq!(table, "0,13,2\n3,-1,2\n11,1,4\n");
    folder
        .run(
            "maze distances --start 2 --picture a.png --record a.gif",
            "0 0",
        )
        .ok();

    folder
        .run("maze generate 21x21 --picture maze.png", "")
        .ok();
    for command in ["regions", "distances"] {
        folder
            .run(&format!("maze {command} maze.png --picture b.png"), "")
            .ok();
        let sizes = ["maze.png", "b.png"].map(|name| image::image_dimensions(folder.path(name)));
        assert_eq!(sizes[0].as_ref().unwrap(), sizes[1].as_ref().unwrap());
        folder
            .run(&format!("maze {command} maze.png --picture maze.png"), "")
            .fails(2, "would lose");
    }
}
