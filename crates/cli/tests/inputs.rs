//! Files like those that people have, and what is guessed about them.

mod common;

use common::{TestFolder, run};
use serde_json::json;

/// Whether `run` gave `answer`: a number or lines parted by `;`, a range, `refused:WORD`, or
/// `ANSWER note:WORD`.
#[cfg(unix)]
fn gives(run: &common::Finished, answer: &str) -> bool {
    let printed = run.out.trim().replace('\n', ";");
    if let Some(word) = answer.strip_prefix("refused:") {
        return run.code == 2 && printed.is_empty() && run.err.contains(word);
    }
    if let Some((answer, word)) = answer.split_once(" note:") {
        return gives(run, answer) && run.err.contains(word);
    }
    let code = if answer.contains('?') { 2 } else { 0 };
    let fits = match answer.split_once("..") {
        Some((least, most)) => printed.parse().is_ok_and(|length: u32| {
            (least.parse().unwrap()..=most.parse().unwrap()).contains(&length)
        }),
        None => printed == answer,
    };
    fits && run.code == code
}

fn with_inputs() -> TestFolder {
    let folder = TestFolder::new();
    folder.copy("tests/data/inputs", "in");
    folder
}

#[test]
#[cfg(unix)]
fn every_row_of_the_table_gives_its_answer() {
    let folder = with_inputs();
    let table = std::fs::read_to_string(folder.path("in/expected.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [arguments, answers, what] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let run = folder.shell(&format!("cd in; breadth {arguments} --format judge"));
        if !answers.split(" or ").any(|answer| gives(&run, answer)) {
            wrong.push(format!(
                "{arguments} ({what}): expected {answers}, got {run:?}"
            ));
        }
    }
    assert!(
        table.lines().count() > 60 && wrong.is_empty(),
        "{}",
        wrong.join("\n")
    );
}

#[test]
fn a_guess_gets_a_note_and_the_plain_case_none() {
    let folder = with_inputs();
    for (arguments, note, rule) in [
        ("in/light-on-dark.png", "--ink dark", "openings"),
        ("in/round-to-centre.png", "centre", "centre"),
        ("in/closed-box.png", "corners", "corners"),
        ("in/red-blue-marks.png", "blue", "markers"),
        ("in/x-walls.txt", "'X'", "markers"),
        ("in/x-walls.txt --wall XQ", "'Q'", "markers"),
        (
            "in/tuples.txt --ink dark",
            "--ink changes nothing",
            "corners",
        ),
        ("in/maze.webp", "", "openings"),
        ("in/light-on-dark.png --ink light", "", "openings"),
        ("in/round-to-centre.png --to center", "", "centre"),
        ("in/tuples.txt --from 0,1 --to 1,2", "", "given"),
    ] {
        let run = folder.run(&format!("maze solve --format json {arguments}"), "");
        assert!(
            run.err.contains(note) && run.err.is_empty() == note.is_empty(),
            "{arguments}: {run:?}"
        );
        assert_eq!(run.json()["ends"], rule, "{arguments}");
    }
}

#[test]
fn the_ends_are_told_also_without_a_route() {
    let answer = run("maze solve --format json --one-based", "S#E").json();
    let told = json!([
        answer["status"],
        answer["start"],
        answer["goal"],
        answer["ends"]
    ]);
    assert_eq!(told, json!(["unsolvable", [1, 1], [1, 3], "markers"]));
}

#[test]
fn positions_may_count_from_one() {
    let answer = run(
        "maze solve --format json --one-based --from 1,2 --to 2,2",
        "0 0\n1 0",
    )
    .json();
    assert_eq!(answer["path"], json!([[1, 2], [2, 2]]));
    run("maze solve --one-based --from 0,1", "0 0\n1 0").fails(2, "count from 1");
    run("maze solve --one-based --from 2,1", "0 0\n1 0").fails(
        2,
        "2,1 is a wall in the maze of 2 rows and 2 columns; the nearest open cell is 1,1",
    );
}

#[test]
fn a_guess_without_a_route_is_refused_but_named_ends_get_their_answer() {
    let folder = with_inputs();
    let mut picture = image::open(folder.path("in/closed-box.png"))
        .unwrap()
        .into_luma8();
    for x in 40..200 {
        picture.put_pixel(x, 129, image::Luma([0]));
        picture.put_pixel(x, 130, image::Luma([0]));
    }
    picture.save(folder.path("parted.png")).unwrap();
    assert_eq!(
        folder
            .run("maze solve parted.png --format judge", "")
            .fails(2, "--from")
            .out,
        ""
    );
    assert_eq!(
        folder
            .run(
                "maze solve parted.png --format judge --from 50,50 --to 190,190",
                ""
            )
            .ok(),
        "-1\n"
    );
}

#[test]
fn the_picture_is_turned_as_the_photo_is_and_shows_its_walls() {
    let folder = with_inputs();
    folder
        .run("maze solve in/turned-photo.jpg --picture turned.png", "")
        .ok();
    assert_eq!(
        image::image_dimensions(folder.path("turned.png")).unwrap(),
        (368, 240)
    );
    folder
        .run("maze solve in/maze.webp --picture solved.png", "")
        .ok();
    let [before, after] = ["in/maze.webp", "solved.png"]
        .map(|name| image::open(folder.path(name)).unwrap().into_rgb8());
    let on_route = || {
        before
            .pixels()
            .zip(after.pixels())
            .filter(|(_, after)| after.0 == [0xd5, 0x3e, 0])
    };
    assert!(on_route().count() > 1000 && on_route().all(|(before, _)| before[0] > 128));
}

#[test]
fn what_is_not_one_maze_is_told_what_it_looks_like() {
    run("maze solve", "4 3\n1 2\n2 3\n3 4\n").fails(2, "edge list");
    run("maze solve", "2 2 3\nS..\n.#.\n\n##.\n##E\n").fails(2, "3-D");
    run("maze solve", "2\n1 3\nS.E\n1 3\nS#E\n").fails(2, "--cases");
    run("maze solve", "5 3\n1 1\n3 3\n...\n...\n...\n...\n...\n").fails(2, "--one-based");
    run("maze solve", b"\0\0\0\x1cftypavif\0\0\0\0mif1").fails(2, "AVIF");
    run(
        "maze solve",
        b"\xff\xd8\xff\xc9\0\x0b\x08\0\x01\0\x01\x01\x01\x11\0",
    )
    .fails(2, "arithmetic");
}

#[test]
fn mazes_come_in_cases() {
    for (input, code, answers) in [
        ("2\n2 2\n0 1\n0 0\n2 2\n0 1\n1 0\n", 0, "2 -1"),
        ("1 3\nS.E\n2 3\nS#E\n...\n0 0\nthe end\n", 0, "2 4"),
        ("Case 1:\n3 2\nS#E\n...\n\nCase 2:\n2\n00\n10\n", 0, "4 2"),
        ("S.E\n\nS#E\n", 0, "2 -1"),
        ("3\n2 3\n0 0 0\n1 1\n2 3\nS.?\n..E\n1 2\n0 0\n", 2, "? ? 1"),
        ("3\n1 2\nSE\n", 2, "1 ?"),
        ("2\n0 0 0\n0 0 0\n\n0 1 0\n0 0 0\n", 0, "3 3"),
        ("2\nS.\n.E\n\nS#\n.E\n", 0, "2 2"),
        ("2\nS.\n.E\n\nS.#\n#.E\n", 0, "2 3"),
        ("2 3\n0 0 0\n0 0 0\n0 0 0\n1 2\n0 0\n", 2, "3 1"),
        ("2 2\n#N/A\n0 0\n2 2\n0 1\n0 0\n", 2, "? 2"),
    ] {
        let run = run("maze solve --cases --format judge", input);
        assert_eq!(
            (run.code, run.out.trim().replace('\n', " ")),
            (code, answers.into()),
            "{input}: {run:?}"
        );
    }
    assert_eq!(
        run("maze solve --cases --format json", "1 2\nSE\n1 3\nS#E\n").json_lines()[1]["line"],
        3
    );
}

#[test]
fn boards_come_in_cases_and_with_their_goals() {
    for (flags, input, answers) in [
        (
            "--cases",
            "2\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n0 7 8\n",
            "1 2",
        ),
        ("--cases", "3\n1 2 3\n4 5 6\n7 0 8\n2\n1 2\n0 3\n", "1 1"),
        (
            "--cases",
            "1 2 3\n4 0 5\n\n1 2\n3 4\n0 5\n\n123456x78\n",
            "1 1 2",
        ),
        ("--cases", "1 2 3\n4 5\n7 0 8\n1 2 3\n4 5 6\n0 7 8\n", "? 2"),
        ("--cases --size 2x3", "1 2 3\n4 0 5\n1 2 3\n0 4 5\n", "1 2"),
        (
            "--cases --goal next",
            "2\n1 2\n3 0\n1 2\n0 3\n\n1 2\n3 0\n2 1\n3 0\n",
            "1 -1",
        ),
        (
            "--each-line --goal next",
            "283104765\n123804765\n283104765 283014765\n",
            "4 1",
        ),
        (
            "--cases",
            "#N/A 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n7 0 8\n0\n",
            "? 1",
        ),
        (
            "--cases --size 2x3",
            "3\n1 2 3\n4 0 5\n1 2 3\n4 5 0\n1 2 3\n0 4 5\n",
            "1 0 2",
        ),
        (
            "--cases",
            "3 2\n1 2\n3 0\n5 4\n1 2\n3 0\n5 4\n\n3 2\n1 0\n1 2\n0 3\n",
            "1 1 -1 1",
        ),
        (
            "--cases",
            "4,2,\n5,1,3\n7,8,6\n\n,3\n2,1\n\n1,2,3\n4,5,6\n7,,8\n",
            "8 6 1",
        ),
        ("--cases --size 2x2", "20\n13\n", "3"),
        ("--each-line", "1 2 0 3\nNone\nNA\n#n/a\n0\n", "1 ? ? ? 0"),
        (
            "--each-line --goal next",
            "123x 12x3\n123x\n123x 123x\n",
            "1 ? 0",
        ),
        ("--goal next", "1 2 3\n4 0 5\n\n1 2 3\n0 4 5\n", "1"),
    ] {
        let run = run(&format!("puzzle solve --format judge {flags}"), input);
        assert_eq!(
            run.out.trim().replace('\n', " "),
            answers,
            "{input}: {run:?}"
        );
    }
    run("puzzle solve --goal next", "1 2\n3 0\n").fails(2, "no goal follows");

    let unclosed = run(
        "puzzle solve --cases --format judge",
        format!("[\n{}", "1 2 3 4 5 6 7 8\n".repeat(5000)),
    );
    assert!(
        unclosed.code == 2 && unclosed.out == "?\n" && unclosed.err.contains("too many tiles"),
        "{unclosed:?}"
    );
}

#[test]
fn water_and_land_do_not_meet() {
    let folder = with_inputs();
    let rows = "0 m 5 2 0 0 4 1 0\n0 m 5 2 0 1 4 0 0\n0 m 5 2 0 0 4 0 4\n";
    assert_eq!(
        folder
            .run("maze queries in/water.map - --format judge --moves 4", rows)
            .ok(),
        "-1\n-1\n4\n"
    );
    let solve = |ends: &str| {
        folder
            .run(
                &format!("maze solve in/water.map --format judge {ends}"),
                "",
            )
            .ok()
    };
    assert_eq!(
        [solve("--from 1,0 --to 1,3"), solve("--from 0,0 --to 1,3")],
        ["3\n", "-1\n"]
    );
}

#[test]
fn a_scenario_for_another_size_is_refused_once() {
    let run = with_inputs().run(
        "maze queries in/water.map - --format judge",
        "0 m 10 4 0 0 8 0 8\n".repeat(3),
    );
    assert_eq!(
        (
            run.err.lines().count(),
            run.fails(2, "4 rows and 10 columns").out
        ),
        (1, String::new())
    );
}
