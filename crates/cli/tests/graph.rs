//! `breadth graph`: its answers in each format, its errors, its limits and its files.

mod common;

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::process::Stdio;
use std::time::Duration;

use common::{Finished, PROGRAM, TestFolder, gif_frames, run};
use serde_json::{Value, json};

/// From a to d there are two paths of two steps, and a cheaper one of three. x and y lie apart.
const DIAMOND: &str = "a b 0.1\na c 5\nb c 0.2\nb d 7\nc d 0.4\nx y 1\n";
const JUDGE: &str = "5 3\n1 2\n2 3\n3 5\n";

/// A square grid whose nodes are numbered row by row, so that a distance is a row plus a column.
fn grid(side: usize) -> String {
    let mut edges = String::from("source,target\n");
    for node in 0..side * side {
        if node % side + 1 < side {
            writeln!(edges, "{node},{}", node + 1).unwrap();
        }
        if node / side + 1 < side {
            writeln!(edges, "{node},{}", node + side).unwrap();
        }
    }
    edges
}

fn judged(arguments: &str, graph: &str) -> String {
    run(&format!("graph {arguments} --format judge"), graph).ok()
}

fn object(arguments: &str, graph: &str) -> Value {
    run(&format!("graph {arguments} --format json"), graph).json()
}

/// The values of these keys, as a list.
fn values(object: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| object[key].clone()).collect()
}

fn folder_with(graph: &str) -> TestFolder {
    let folder = TestFolder::new();
    fs::write(folder.path("graph"), graph).unwrap();
    folder
}

#[test]
fn a_path_is_measured_by_steps_or_by_weight() {
    for algorithm in ["auto", "bfs", "bidirectional", "dijkstra", "astar"] {
        let path = format!("path --from a --to d --algorithm {algorithm}");
        assert_eq!(judged(&path, DIAMOND), "2\n");
        assert_eq!(judged(&format!("{path} --weighted"), DIAMOND), "0.7\n");
    }
    let answer = object("path --from a --to d --weighted", DIAMOND);
    assert_eq!(
        values(&answer, "status length shortest cost path start goal ends"),
        json!([
            "solved",
            3,
            true,
            0.7,
            ["a", "b", "c", "d"],
            "a",
            "d",
            "given"
        ])
    );
    assert_eq!(judged("path --from a --to a", DIAMOND), "0\n");
}

#[test]
fn a_cost_keeps_digits_that_a_float_would_lose() {
    let graph = "a b 9007199254740992\nb c 1\n";
    let path = "graph path --from a --to c --weighted --format json";
    assert!(run(path, graph).ok().contains("\"cost\":9007199254740993,"));
}

#[test]
fn without_a_path_the_ends_are_still_told() {
    assert_eq!(judged("path --from a --to x", DIAMOND), "-1\n");
    let answer = object("path --from d --to a --directed --count-paths", DIAMOND);
    assert_eq!(
        values(&answer, "status start goal ends path_count path"),
        json!(["unsolvable", "d", "a", "given", "0", null])
    );
    let told = run("graph path --from d --to a --directed", DIAMOND).ok();
    assert!(told.contains("No path") && told.contains("--undirected"));
}

#[test]
fn of_several_ends_the_nearest_pair_is_the_answer() {
    let answer = object("path --from x --from a --to d --to b", DIAMOND);
    assert_eq!(values(&answer, "start goal length"), json!(["a", "b", 1]));
}

#[test]
fn only_the_judge_form_has_ends_of_its_own() {
    assert_eq!(
        values(&object("path", JUDGE), "path ends"),
        json!([["1", "2", "3", "5"], "first-and-last"])
    );
    assert_eq!(judged("path --from 2", JUDGE), "2\n");
    assert_eq!(judged("path --to 4", JUDGE), "-1\n");
    run("graph path", DIAMOND).fails(2, "--from NODE and --to NODE. The nodes are a, b, c");
    run("graph path --from a", DIAMOND).fails(2, "the goal with --to");

    let guessed = run("graph distances --format json", DIAMOND);
    assert!(guessed.err.contains("the first node, a"));
    assert_eq!(values(&guessed.json(), "start ends"), json!(["a", "first"]));
    assert!(!run("graph distances", JUDGE).err.contains("first node"));
}

#[test]
fn shortest_paths_are_counted_to_any_length() {
    assert_eq!(judged("path --from a --to d --count-paths", DIAMOND), "2\n");
    // The number of ways to choose the 70 steps down among 140.
    let answer = object("path --from 0 --to 5040 --count-paths", &grid(71));
    assert_eq!(
        answer["path_count"],
        "93820969697840041204785894580506297666600"
    );
    let with_free_cycle = "a b 1\nb c 0\nc b 0\nc d 1\n";
    let count = "graph path --from a --to d --count-paths --weighted --directed";
    run(count, with_free_cycle).fails(2, "a weight of 0");
}

#[test]
fn depth_first_search_proves_nothing() {
    let path = "path --from 0 --to 24 --algorithm dfs";
    assert_eq!(object(path, &grid(5))["shortest"], false);
    run(&format!("graph {path} --format judge"), grid(5)).fails(2, "only proven");
}

#[test]
fn bad_input_and_usage_are_told_apart_from_a_missing_file() {
    let cities = "Lisbon Madrid\nMadrid Paris\n";
    run("graph path --from Lisbon --to Pariss", cities).fails(2, "Did you mean 'Paris'");
    run("graph components --weighted", "a b 1\nb c -2\n").fails(2, "line 2");
    run("graph components --directed --undirected", cities).fails(2, "cannot be used with");
    run("graph distances --max-depth -1", cities).fails(2, "0 or more");
    run("graph components nothing.txt", "").fails(1, "nothing.txt");
    let finished = folder_with("3 2\n1 2\n2 9\n").run("graph path graph --form judge", "");
    finished.fails(2, "graph: line 3");
}

#[test]
fn names_reach_programs_as_they_came_and_terminals_harmless() {
    let graph = "-a,\"say \"\"hi\"\"\"\n\"say \"\"hi\"\"\",b\\c\nb\\c,red\x1b[31m\n";
    assert_eq!(
        judged("distances --from -a", graph),
        "-a 0\nsay \"hi\" 1\nb\\c 2\nred\x1b[31m 3\n"
    );
    assert_eq!(
        object("distances --from -a", graph)["distances"],
        json!({"-a": 0, "say \"hi\"": 1, "b\\c": 2, "red\x1b[31m": 3})
    );
    let shown = run("graph distances --from -a", graph).ok();
    assert!(shown.contains("red\\u{1b}[31m"), "{shown}");
}

#[test]
fn human_format_says_what_was_read_and_what_was_ignored() {
    let finished = run("graph path --from a --to d", DIAMOND);
    assert_eq!(finished.err, "");
    let told = finished.ok();
    assert!(told.contains("6 nodes and 6 undirected edges (form: edges)"));
    assert!(told.contains("--weighted"));
    let told = run("graph path --from a --to d --weighted", DIAMOND).ok();
    assert!(told.contains("a → b → c → d") && !told.contains("--weighted"));
}

#[test]
fn distances_come_nearest_first() {
    assert_eq!(
        judged("distances --from a", DIAMOND),
        "a 0\nb 1\nc 1\nd 2\n"
    );
    assert_eq!(
        judged("distances --from d --from y --weighted", DIAMOND),
        "d 0\ny 0\nc 0.4\nb 0.6\na 0.7\nx 1\n"
    );
    let answer = object("distances --from a --from a", DIAMOND);
    assert_eq!(
        values(&answer, "layers reached farthest nodes edges start_count"),
        json!([[1, 2, 1], 4, 2, 6, 6, 1])
    );
    let answer = object("distances --from a --weighted", DIAMOND);
    assert_eq!(
        values(&answer, "layers farthest distances"),
        json!([null, 0.7, {"a": 0, "b": 0.1, "c": 0.3, "d": 0.7}])
    );
}

#[test]
fn a_greatest_depth_and_a_summary_leave_nodes_out() {
    assert_eq!(judged("distances --from a --max-depth 0", DIAMOND), "a 0\n");
    assert_eq!(
        judged("distances --from a --max-depth 0.3 --weighted", DIAMOND),
        "a 0\nb 0.1\nc 0.3\n"
    );
    let summary = "distances --from a --max-depth 1 --summary";
    assert_eq!(judged(summary, DIAMOND), "3\n");
    assert_eq!(
        values(&object(summary, DIAMOND), "status layers distances"),
        json!(["solved", [1, 2], null])
    );
}

#[test]
fn a_table_of_many_parts_is_the_same_on_any_number_of_threads() {
    let side = 200;
    let graph = grid(side);
    let mut nearest_first: Vec<usize> = (0..side * side).collect();
    let distance_of = |node: usize| node / side + node % side;
    nearest_first.sort_by_key(|&node| distance_of(node));
    let mut lines = String::new();
    let mut entries = serde_json::Map::new();
    for node in nearest_first {
        writeln!(lines, "{node} {}", distance_of(node)).unwrap();
        entries.insert(node.to_string(), distance_of(node).into());
    }
    let entries = Value::Object(entries);
    let with_weights = graph.replace('\n', ",1\n").replacen(",1", ",weight", 1);
    for (flags, graph) in [
        ("--threads 1", &graph),
        ("--threads 3", &graph),
        ("--weighted", &with_weights),
    ] {
        let distances = format!("distances --from 0 {flags}");
        assert!(judged(&distances, graph) == lines, "{flags}");
        assert!(object(&distances, graph)["distances"] == entries, "{flags}");
    }
}

#[test]
fn people_get_large_answers_in_short() {
    let told = run("graph distances --from 0", grid(200)).ok();
    assert!(told.lines().count() < 80, "{told}");
    assert!(told.contains("--format judge") && told.contains("Farthest: 398"));
    assert!(told.contains("  0-9     55  █") && told.contains("390-398     45  █"));

    let chain: String = (0..2000).map(|n| format!("n{n} n{}\n", n + 1)).collect();
    let told = run("graph path --from n0 --to n2000", chain).ok();
    assert!(told.contains("n4 → … → n1996") && told.contains("2,000 steps"));
}

#[test]
fn components_ignore_directions_and_count_lone_nodes() {
    assert_eq!(judged("components", "a: b\nc: b\nd:\n"), "2\n");
    assert_eq!(
        values(&object("components", JUDGE), "count sizes"),
        json!([2, [4, 1]])
    );
    let claimed = "p sp 2000000000 1\na 1 2 1\n";
    let count = judged("components --memory-limit 64M", claimed);
    assert_eq!(count, "1999999999\n");
    let finished = run("graph components --weighted", DIAMOND);
    assert!(finished.err.contains("changes nothing"));
}

#[test]
fn a_bad_pair_keeps_its_place_in_a_batch() {
    let folder = folder_with(DIAMOND);
    let pairs = "a d\n\na nobody\na x\nlonely\nd d\n";
    let finished = folder.run("graph queries graph - --format judge", pairs);
    assert_eq!(finished.fails(2, "2 of 5 pairs").out, "2\n?\n-1\n?\n0\n");

    let finished = folder.run("graph queries graph --weighted --format json", pairs);
    let answers = finished.json_lines();
    let answers = answers.iter().map(|it| values(it, "line status cost"));
    assert_eq!(
        answers.collect::<Value>(),
        json!([
            [1, "solved", 0.7],
            [3, "invalid", null],
            [4, "unsolvable", null],
            [5, "invalid", null],
            [6, "solved", 0]
        ])
    );
    run("graph queries - -", DIAMOND).fails(2, "cannot both");
}

#[test]
fn many_pairs_get_the_same_paths_on_any_number_of_threads() {
    let side = 12;
    let folder = folder_with(&grid(side));
    let pairs = (0..6000).map(|n| [n * 7 % (side * side), n / 5 % (side * side)]);
    let text: String = pairs.clone().map(|[a, b]| format!("{a} {b}\n")).collect();
    let answers_on = |threads: usize| -> Vec<Value> {
        let command = format!("graph queries graph --format json --threads {threads}");
        let answers = folder.run(&command, &text).json_lines();
        answers.iter().map(|it| values(it, "length path")).collect()
    };
    let alone = answers_on(1);
    let lengths = pairs.map(|[a, b]| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side));
    assert!(
        alone
            .iter()
            .map(|answer| &answer[0])
            .eq(&lengths.map(Value::from).collect::<Vec<_>>())
    );
    assert!(answers_on(3) == alone);
}

#[test]
fn a_limit_gives_no_number_and_says_so_in_json() {
    let graph = grid(100);
    for command in ["path --from 0 --to 9999", "distances --from 0"] {
        let command = format!("graph {command} --max-states 50 --format");
        let judged = run(&format!("{command} judge"), &graph);
        assert_eq!(judged.fails(3, "--max-states").out, "");
        let answer = &run(&format!("{command} json"), &graph).json_lines()[0];
        assert_eq!(values(answer, "status start"), json!(["stopped", "0"]));
    }
    let queries = "graph queries graph --max-states 50 --format judge";
    let finished = folder_with(&graph).run(queries, "0 1\n0 9999\n0 2\n");
    assert_eq!(finished.fails(3, "1 of 3 pairs").out, "1\n?\n2\n");
}

#[test]
fn the_limits_cover_reading() {
    let graph = grid(700);
    let path = "graph path --from 0 --to 1 --format json --memory-limit 4M";
    let finished = run(path, &graph).fails(3, "still being read");
    assert_eq!(
        values(&finished.json_lines()[0], "status start"),
        json!(["stopped", null])
    );
    run("graph components --time-limit 0", &graph).fails(3, "time limit");
}

#[test]
fn waiting_for_input_takes_none_of_the_time_limit() {
    let folder = TestFolder::new();
    let words = "graph path --from a --to c --format judge --time-limit 1s".split(' ');
    let mut command = folder.command(PROGRAM, words);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"a b\n").unwrap();
    std::thread::sleep(Duration::from_millis(1300));
    pipe.write_all(b"b c\n").unwrap();
    drop(pipe);
    assert_eq!(Finished::of(child.wait_with_output().unwrap()).ok(), "2\n");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_reading() {
    let folder = TestFolder::new();
    let mut command = folder.command(PROGRAM, ["graph", "components"]);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    // This is more than a pipe holds, so afterwards the program is reading.
    pipe.write_all(grid(200).as_bytes()).unwrap();
    folder.shell(&format!("kill -INT {}", child.id())).ok();
    let finished = Finished::of(child.wait_with_output().unwrap());
    assert_eq!(finished.fails(130, "").out, "");
}

#[test]
fn a_small_graph_is_drawn_and_recorded() {
    let folder = folder_with(DIAMOND);
    for command in ["path graph --from a --to d", "distances graph --from a"] {
        let command = format!("graph {command} --picture p.svg --record r.gif");
        folder.run(&command, "").ok();
        let svg = fs::read_to_string(folder.path("p.svg")).unwrap();
        assert!(svg.contains(">d</text>"), "{svg}");
        assert!(gif_frames(folder.path("r.gif")).len() > 3);
    }
}

#[test]
fn a_picture_is_refused_of_a_large_graph_and_over_the_input() {
    let folder = TestFolder::new();
    for flag in ["--picture p.png", "--record r.gif"] {
        let finished = folder.run(&format!("graph distances --from 0 {flag}"), grid(40));
        assert_eq!(finished.fails(2, "1,600 nodes").out, "");
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);

    fs::write(folder.path("g.svg"), JUDGE).unwrap();
    let finished = folder.run("graph path g.svg --picture g.svg", "");
    finished.fails(2, "would lose");
    assert_eq!(fs::read_to_string(folder.path("g.svg")).unwrap(), JUDGE);
}

#[test]
fn the_help_the_man_page_and_the_completions_know_of_graphs() {
    assert!(run("--help", "").ok().contains("breadth graph path"));
    assert!(run("man", "").ok().contains("BREADTH GRAPH QUERIES"));
    assert!(run("completions fish", "").ok().contains("max-depth"));
}
