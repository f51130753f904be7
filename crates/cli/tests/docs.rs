//! The commands in the README and the docs, run as they are written.
//!
//! In a `console` block, a line that begins with `$ ` is a command and the lines after it are its
//! output. A line `…` stands for any lines, and times may differ.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;

use common::TestFolder;

/// `line` without the digits of its times.
fn timeless(line: &str) -> String {
    let mut pieces: Vec<&str> = line
        .trim_end()
        .split_inclusive([' ', ':', ',', '}'])
        .collect();
    for at in 0..pieces.len() {
        let is_unit =
            |piece: &&str| ["ms", "s"].contains(&piece.trim_end_matches([' ', ',', '.', ')']));
        let is_key = |piece: &&str| {
            ["\"seconds\":", "\"median\":", "\"p99\":", "\"max\":"]
                .iter()
                .any(|key| piece.ends_with(key))
        };
        if pieces.get(at + 1).is_some_and(is_unit) || at > 0 && is_key(&pieces[at - 1]) {
            pieces[at] = "";
        }
    }
    pieces.concat()
}

fn fits(expected: &[String], actual: &[String]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((line, rest)) if line == "…" => {
            (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..]))
        }
        Some((line, rest)) => actual.first() == Some(line) && fits(rest, &actual[1..]),
    }
}

#[test]
fn every_example_prints_what_its_page_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut count = 0;
    let mut wrong = Vec::new();
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let folder = TestFolder::new();
        folder.copy("../../examples", "examples");
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let mut lines = example.lines();
            let command = lines
                .next()
                .unwrap()
                .replace("cargo run --release --", "breadth");
            let run = folder.shell(&format!("exec 2>&1; {command}"));
            let expected: Vec<_> = lines.map(timeless).collect();
            let actual: Vec<_> = run.out.lines().map(timeless).collect();
            let shows_failure = example.contains("\nerror:") || example.contains("\nstopped:");
            if !fits(&expected, &actual) || (run.code != 0) != shows_failure {
                wrong.push(format!("{}: $ {command}\n{}", page.display(), run.out));
            }
            count += 1;
        }
    }
    assert!(count > 10 && wrong.is_empty(), "{}", wrong.join("\n"));
}
