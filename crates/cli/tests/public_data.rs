//! Public test sets with known answers. They belong to others, so they are not in the repository:
//! docs/testing.md says where they come from, and `BREADTH_DATA` names their folder.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use common::run;

fn data(name: &str) -> PathBuf {
    PathBuf::from(
        std::env::var("BREADTH_DATA").expect("BREADTH_DATA must name the folder of the data"),
    )
    .join(name)
}

fn bytes(name: &str) -> Vec<u8> {
    fs::read(data(name)).unwrap()
}

/// The rows after the header.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(data(name)).unwrap();
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

fn names_in(folder: &str) -> Vec<String> {
    fs::read_dir(data(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn mazes_in_every_form() {
    for (name, length) in [
        ("tiny.png", 15),
        ("normal.png", 308),
        ("braid200.png", 596),
        ("perfect2k.png", 24668),
        ("drawn-margin.png", 602),
        ("drawn-transparent.png", 602),
        ("drawn-markers.jpg", 562),
        ("mm_apec2019.txt", 105),
        ("mm_japan2019hef.txt", 181),
        ("cses1.in", -1),
        ("cses7.in", 626),
        ("hash_space_SE.txt", 90),
        ("plus_knossos.txt", 16),
    ] {
        assert_eq!(
            run("maze solve --format judge", bytes(&format!("mazes/{name}"))).ok(),
            format!("{length}\n"),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn moving_ai_scenarios_with_four_and_eight_moves() {
    let mut maps = Vec::new();
    for folder in ["movingai", "movingai-more"] {
        let names = names_in(folder)
            .into_iter()
            .filter(|name| name.ends_with(".map"));
        maps.extend(names.map(|name| format!("{folder}/{name}")));
    }
    assert_eq!(maps.len(), 16);
    for map in maps {
        let scenarios = data(&format!("{map}.scen"))
            .display()
            .to_string()
            .replace(' ', "~");
        let answers = |moves| {
            run(
                &format!("maze queries - {scenarios} --format judge --moves {moves}"),
                bytes(&map),
            )
            .ok()
        };
        assert!(
            answers(4).as_bytes() == bytes(&format!("{map}.len4")),
            "{map}"
        );
        let found = answers(8);
        let text = fs::read_to_string(data(&format!("{map}.scen"))).unwrap();
        let published: Vec<f64> = text
            .lines()
            .skip(1)
            .filter_map(|row| row.split_whitespace().last()?.parse().ok())
            .collect();
        assert_eq!(found.lines().count(), published.len());
        assert!(
            found
                .lines()
                .zip(published)
                .all(|(found, cost)| (found.parse::<f64>().unwrap() - cost).abs() <= 0.01),
            "{map}"
        );
    }
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn course_files() {
    for name in names_in("puzzles/princeton") {
        let last_number = name
            .trim_end_matches(".txt")
            .rsplit(|it: char| !it.is_ascii_digit())
            .next()
            .unwrap();
        let length = if name.contains("unsolvable") {
            -1
        } else {
            last_number.parse().unwrap()
        };
        assert_eq!(
            run(
                "puzzle solve --format judge",
                bytes(&format!("puzzles/princeton/{name}"))
            )
            .ok(),
            format!("{length}\n"),
            "{name}"
        );
    }
    for row in table("puzzles/school42/expected.tsv") {
        let answer = run(
            "puzzle solve --format judge --goal snail",
            bytes(&format!("puzzles/school42/{}", row[0])),
        )
        .ok();
        assert_eq!(answer.trim(), row[2], "{}", row[0]);
    }
}

/// The lengths found for the boards of a table, the published ones, and the states generated.
fn solve_all(name: &str, flags: &str) -> (Vec<u64>, Vec<u64>, u64) {
    let rows = table(name);
    let boards: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    let answers = run(
        &format!("puzzle solve --each-line --goal blank-first --format json {flags}"),
        boards,
    )
    .json_lines();
    let found = answers
        .iter()
        .map(|answer| answer["length"].as_u64().unwrap())
        .collect();
    let generated = answers
        .iter()
        .map(|answer| answer["stats"]["generated"].as_u64().unwrap())
        .sum();
    (
        found,
        rows.iter().map(|row| row[2].parse().unwrap()).collect(),
        generated,
    )
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn korfs_fifteen_and_twenty_four_puzzles() {
    let (found, shortest, generated) = solve_all("puzzles/korf100.tsv", "");
    assert!(found == shortest && generated <= 30_000_000, "{generated}");
    let (found, shortest, _) = solve_all("puzzles/korf-felner-24.tsv", "--quick");
    assert!(
        found.len() == 50 && found.iter().sum::<u64>() * 20 <= shortest.iter().sum::<u64>() * 21
    );
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn layer_counts_on_several_machines() {
    for (size, counts) in published_layers() {
        // Enough to take many rounds and partitions, and a few seconds.
        let most = counts.iter().take_while(|count| count.len() < 7).count();
        let arguments = format!("{size} --max-depth {} --format judge", most - 1);
        for processes in [1, 2, 3, 5] {
            let printed = common::machines::Machines::new(processes)
                .run(&arguments)
                .ok();
            assert!(printed.lines().eq(&counts[..most]), "{size}, {processes}");
        }
    }
}

/// For each size, the number of boards at each distance.
fn published_layers() -> BTreeMap<String, Vec<String>> {
    let mut layers = BTreeMap::<String, Vec<String>>::new();
    for row in table("puzzles/layers.tsv") {
        let size = format!("{}x{}", row[0], row[1]);
        layers.entry(size).or_default().push(row[3].clone());
    }
    layers
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn layer_counts() {
    for (size, counts) in published_layers() {
        let (flags, most) = if size == "4x4" {
            ("--max-depth 26 --memory-limit 256M", 27)
        } else {
            ("", usize::MAX)
        };
        assert!(
            run(&format!("puzzle census {size} --format judge {flags}"), "")
                .ok()
                .lines()
                .eq(counts.iter().take(most)),
            "{size}"
        );
    }
}

/// The lines `NAME DISTANCE`, without the nodes that are not reached.
fn distances_in(text: &str) -> BTreeMap<String, f64> {
    let mut distances = BTreeMap::new();
    for line in text.lines() {
        let (name, distance) = line.split_once(' ').unwrap();
        // Graphalytics has the greatest integer or infinity for those.
        let distance: f64 = distance.parse().unwrap();
        if distance < i64::MAX as f64 {
            distances.insert(name.to_string(), distance);
        }
    }
    distances
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn graphalytics_distances_by_steps_and_by_weight() {
    for (direction, start) in [("directed", 1), ("undirected", 2)] {
        for (answers, flag) in [("BFS", ""), ("SSSP", "--weighted")] {
            let command = format!("graph distances --{direction} --from {start} {flag}");
            let edges = bytes(&format!("graphs/example-{direction}.e"));
            let found = distances_in(&run(&format!("{command} --format judge"), edges).ok());
            let answers = data(&format!("graphs/example-{direction}-{answers}"));
            let expected = distances_in(&fs::read_to_string(answers).unwrap());
            assert!(found.keys().eq(expected.keys()), "{command}");
            for (name, distance) in found {
                assert!((distance - expected[&name]).abs() < 1e-12, "{command}");
            }
        }
    }
}

#[test]
#[ignore = "needs BREADTH_DATA"]
fn the_karate_club_and_the_textbook_graphs() {
    let karate = bytes("graphs/karate.mtx");
    let answer = run("graph distances --from 1 --format json", karate).json();
    assert_eq!(answer["layers"], serde_json::json!([1, 16, 9, 8]));
    assert_eq!([&answer["nodes"], &answer["edges"]], [34, 78]);

    for (name, ends, length) in [
        ("tinyCG.txt", "--from 0 --to 4", "2\n"),
        ("routes.txt", "--from JFK --to LAS", "3\n"),
    ] {
        let graph = bytes(&format!("graphs/{name}"));
        let finished = run(&format!("graph path {ends} --format judge"), graph);
        assert_eq!(finished.ok(), length, "{name}");
    }
}
