//! The program among files, pipes, signals and limits: nothing of the user's is lost, and nothing
//! is left behind.
#![cfg(unix)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use common::{Finished, PROGRAM, TestFolder, run};

const MAZE: &str = "2 2\n0 0\n1 0\n";
#[cfg(target_os = "linux")]
const HARD: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

fn names(folder: &TestFolder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn start(folder: &TestFolder, arguments: &str) -> Child {
    folder
        .command(PROGRAM, arguments.split(' '))
        .env("TMPDIR", folder.path(""))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap()
}

fn wait_until(child: &mut Child, is_ready: impl Fn() -> bool) {
    while !is_ready() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn the_file_behind_standard_input_is_not_written() {
    let folder = TestFolder::new();
    folder.run("maze generate 5x5 --picture x.png", "").ok();
    let before = fs::read(folder.path("x.png")).unwrap();
    for flag in ["--picture", "--distances"] {
        folder
            .shell(&format!("breadth maze solve {flag} x.png < x.png"))
            .fails(2, "would lose");
    }
    assert_eq!(fs::read(folder.path("x.png")).unwrap(), before);
}

#[test]
fn an_output_that_is_a_redirected_stream_is_added_to() {
    let folder = TestFolder::new();
    fs::write(folder.path("m.txt"), MAZE).unwrap();
    for (target, redirection, answer) in [
        ("/dev/stdout", ">>", "2\n"),
        ("-", ">>", "2\n"),
        ("log", ">>", "2\n"),
        ("/dev/stderr", "2>>", ""),
        ("/dev/fd/3", "3>>", ""),
    ] {
        fs::write(folder.path("log"), "earlier\n").unwrap();
        folder
            .shell(&format!(
                "breadth maze solve m.txt --format judge --distances {target} {redirection} log"
            ))
            .ok();
        assert_eq!(
            fs::read_to_string(folder.path("log")).unwrap(),
            format!("earlier\n0,1\n-1,2\n{answer}"),
            "{target}"
        );
    }
}

#[test]
fn a_file_past_the_size_limit_is_an_error_and_leaves_no_draft() {
    let folder = TestFolder::new();
    fs::write(folder.path("d.csv"), "old").unwrap();
    folder
        .shell(
            "breadth maze generate 301x301 | (ulimit -f 8; breadth maze solve --distances d.csv)",
        )
        .fails(1, "d.csv");
    assert_eq!(
        (names(&folder), fs::read(folder.path("d.csv")).unwrap()),
        (vec!["d.csv".into()], b"old".into())
    );
}

#[test]
fn a_hang_up_tidies_up_and_then_kills() {
    let folder = TestFolder::new();
    // A test that runs under `nohup` must not hand that on.
    let line =
        format!("exec env --default-signal=HUP {PROGRAM} puzzle census 4x4 --memory-limit 1M");
    let mut census = match folder.shell("env --default-signal=HUP true").code {
        0 => folder
            .command("sh", ["-c", &line])
            .env("TMPDIR", folder.path(""))
            .spawn()
            .unwrap(),
        _ => return,
    };
    wait_until(&mut census, || !names(&folder).is_empty());
    folder.shell(&format!("kill -HUP {}", census.id())).ok();
    assert_eq!(census.wait().unwrap().signal(), Some(1));
    assert!(names(&folder).is_empty());
}

#[test]
fn ctrl_c_while_a_file_is_written_keeps_the_old_one() {
    let folder = TestFolder::new();
    fs::write(
        folder.path("m.txt"),
        run("maze generate 2001x2001 --kind rooms", "").ok(),
    )
    .unwrap();
    fs::write(folder.path("d.csv"), "old").unwrap();
    let mut solving = start(&folder, "maze solve m.txt --format judge --distances d.csv");
    let is_draft = |name: &String| {
        name.starts_with('.') && fs::metadata(folder.path(name)).is_ok_and(|file| file.len() > 0)
    };
    wait_until(&mut solving, || names(&folder).iter().any(is_draft));
    folder.shell(&format!("kill -INT {}", solving.id())).ok();
    assert_eq!(
        Finished::of(solving.wait_with_output().unwrap())
            .fails(130, "interrupted")
            .out,
        ""
    );
    assert_eq!(
        (
            names(&folder).len(),
            fs::read(folder.path("d.csv")).unwrap()
        ),
        (2, b"old".into())
    );
}

#[test]
fn an_interrupted_game_goes_beside_the_old_one() {
    let folder = TestFolder::new();
    fs::write(folder.path("game.json"), "old").unwrap();
    let folder_changed = || fs::metadata(folder.path("")).unwrap().modified().unwrap();
    std::thread::sleep(Duration::from_millis(20));
    let before = folder_changed();
    let mut playing = start(&folder, "brick run --gates 4000000000 --save game.json");
    // It tries the folder out with a draft once it handles signals.
    wait_until(&mut playing, || folder_changed() != before);
    folder.shell(&format!("kill -INT {}", playing.id())).ok();
    Finished::of(playing.wait_with_output().unwrap()).fails(130, "game.partial.json");
    assert_eq!(fs::read(folder.path("game.json")).unwrap(), b"old");
    folder.run("brick replay game.partial.json", "").ok();
}

#[test]
fn a_batch_answers_each_query_before_the_next_is_written() {
    let folder = TestFolder::new();
    fs::write(folder.path("m.txt"), MAZE).unwrap();
    fs::write(folder.path("g.txt"), "a b\nb c\n").unwrap();
    for (command, query, answer) in [
        ("graph queries g.txt", "a c\n", "2\n"),
        ("puzzle solve --each-line", "23415x768\n", "19\n"),
        ("puzzle solve --cases", "2 3 4\n1 5 x\n7 6 8\n", "19\n"),
        ("maze solve --cases", MAZE, "2\n"),
        ("maze queries m.txt --moves 4", "0 m 2 2 0 0 1 1 2\n", "2\n"),
    ] {
        let mut server = start(&folder, &format!("{command} --format judge"));
        let mut answers = BufReader::new(server.stdout.take().unwrap());
        for _ in 0..3 {
            server
                .stdin
                .as_mut()
                .unwrap()
                .write_all(query.as_bytes())
                .unwrap();
            let mut line = String::new();
            answers.read_line(&mut line).unwrap();
            assert_eq!(line, answer, "{command}");
        }
        assert!(server.wait().unwrap().success());
    }
}

#[test]
fn a_file_that_reaches_a_limit_leaves_the_judge_no_number() {
    let folder = TestFolder::new();
    let maze = run("maze generate 601x601", "").ok();
    for flag in ["--distances d.csv", "--record r.gif", "--picture p.png"] {
        assert_eq!(
            folder
                .run(
                    &format!("maze solve --format judge --memory-limit 3M {flag}"),
                    &maze
                )
                .fails(3, "limit")
                .out,
            ""
        );
    }
    assert!(names(&folder).is_empty());
    assert!(
        folder
            .run("maze solve --memory-limit 12M --picture p.png", &maze)
            .err
            .contains("of its full size")
    );
    folder
        .run("maze solve p.png --memory-limit 1M", "")
        .fails(3, "reading this picture");
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_memory_limit_heeds_ulimit() {
    TestFolder::new()
        .shell(&format!(
            "ulimit -v 400000; breadth puzzle solve --algorithm bfs {HARD}"
        ))
        .fails(3, "memory limit");
}
