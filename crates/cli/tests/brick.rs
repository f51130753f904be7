//! `breadth brick`.

mod common;

use std::fs;

use breadth_brick::{Network, Physics, Setting};
use common::{TestFolder, gif_frames, has_colour, run};
use serde_json::json;

#[test]
fn a_saved_game_replays_and_its_level_can_be_played() {
    let folder = TestFolder::new();
    for pilot in [
        "bfs",
        "dfs",
        "dqn",
        "bfs --tap-gap 4",
        "dfs --physics boosted",
    ] {
        let played = folder
            .run(
                &format!(
                    "brick run --seed 3 --gates 6 --save game.json --format json --pilot {pilot}"
                ),
                "",
            )
            .json();
        let replayed = folder
            .run("brick replay game.json --format json", "")
            .json();
        assert_eq!(
            json!([
                played["score"],
                played["end"],
                replayed["score"],
                replayed["end"]
            ]),
            json!([6, "alive", 6, "alive"])
        );
        assert_eq!(
            played["frame_count"],
            replayed["frames"].as_array().unwrap().len()
        );
    }
    let gates =
        serde_json::from_slice::<serde_json::Value>(&fs::read(folder.path("game.json")).unwrap())
            .unwrap()["level"]["gates"]
            .clone();
    assert_eq!(
        folder
            .run("brick run --level game.json --format json", "")
            .json()["score"],
        gates.as_array().unwrap().len()
    );
}

#[test]
fn a_replay_lists_the_fatal_frame_and_no_later_one() {
    let answer = run(
        "brick replay --format json",
        json!({"level": {"gates": []}, "actions": format!("R{}", ".".repeat(99))}).to_string(),
    )
    .json();
    assert_eq!(
        json!([answer["end"], answer["frames"][0]]),
        json!(["floor", [141.5, 417.85, 4.5, -2.15, 0]])
    );
    assert_eq!(answer["frames"].as_array().unwrap().len(), 26);
}

#[test]
fn game_i_uses_seed_plus_i() {
    let games = run("brick run --seed 7 --games 3 --gates 4 --format json", "").json_lines();
    let alone = run("brick run --seed 9 --gates 4 --format json", "").json();
    assert_eq!(
        json!([games[2]["seed"], games[2]["stats"]["generated"]]),
        json!([9, alone["stats"]["generated"]])
    );
    assert!(
        alone["stats"]["plans"] == 4 && alone["stats"]["plan_seconds"]["p99"].as_f64() > Some(0.0)
    );
}

#[test]
fn limits_stop_a_game() {
    assert_eq!(
        run("brick run --exact --max-states 1e5 --format judge", "")
            .fails(3, "--exact")
            .out,
        ""
    );
    assert_eq!(
        run(
            "brick run --exact --max-states 1e4 --format judge --games 2",
            ""
        )
        .fails(3, "seed 1")
        .out,
        "?\n?\n"
    );
    run(
        "brick run --pilot dfs --gates 4000000000 --time-limit 50ms",
        "",
    )
    .fails(3, "--time-limit");
}

#[test]
fn bad_files_and_flags_are_refused() {
    run(
        "brick replay",
        r#"{"level": {"gates": []}, "actions": "LX"}"#,
    )
    .fails(2, "action 2");
    run("brick replay", r#"{"version": 2}"#).fails(2, "version");
    run("brick run --pilot dqn --weights -", "not weights").fails(2, "damaged");
    run("brick run --pilot dqn --exact", "").fails(2, "does not search");
    run("brick run --games 2 --save game.json", "").fails(2, "one game");
    run("brick run --display", "").fails(2, "--record");
}

/// What a game that is played to its end says on standard error.
fn notes(arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let finished = run(&format!("brick run --gates 1 {arguments}"), input);
    assert_eq!(finished.code, 0, "{}", finished.err);
    finished.err.lines().map(String::from).collect()
}

#[track_caller]
fn assert_one_note(notes: &[String], words: &str) {
    assert!(notes.len() == 1 && notes[0].contains(words), "{notes:?}");
}

#[test]
fn a_tap_gap_that_cannot_outdo_gravity_gets_one_note() {
    for format in ["human", "judge", "json"] {
        let arguments = format!("--pilot dqn --tap-gap 7 --games 2 --format {format}");
        assert_one_note(&notes(&arguments, ""), "gravity");
    }
    assert_one_note(&notes("--physics boosted --tap-gap 14", ""), "gravity");
    assert_eq!(notes("--physics boosted --tap-gap 7", ""), [""; 0]);
}

#[test]
fn a_dqn_outside_its_setting_gets_a_note_on_how_to_train_one() {
    assert_eq!(notes("--pilot dqn", ""), [""; 0]);
    assert_one_note(
        &notes("--pilot dqn --tap-gap 2 --format json", ""),
        "breadth-train --physics classic --tap-gap 2",
    );
    let level = json!({
        "physics": "boosted",
        "level": {"gates": [{"gap_left": 110, "blocks": [10, 10]}]},
        "actions": "",
    });
    assert_one_note(
        &notes("--pilot dqn --level -", level.to_string()),
        "breadth-train --physics boosted --tap-gap 0",
    );

    let setting = Setting::new(Physics::Boosted, 2);
    let weights = Network::shipped().trained_for(setting).to_bytes();
    assert_one_note(
        &notes("--weights -", &weights),
        "has learnt boosted physics with tap gap 2",
    );
    assert_eq!(
        notes("--weights - --physics boosted --tap-gap 2", &weights),
        [""; 0]
    );
}

#[test]
fn a_displayed_search_is_drawn_into_the_recording() {
    let folder = TestFolder::new();
    folder
        .run(
            "brick run --gates 1 --save game.json --record shown.gif --display",
            "",
        )
        .ok();
    folder
        .run("brick replay game.json --record plain.gif", "")
        .ok();
    let has_crashes = |name| {
        gif_frames(folder.path(name))
            .iter()
            .any(|frame| has_colour(frame, 0xe0201a))
    };
    assert!(has_crashes("shown.gif") && !has_crashes("plain.gif"));
}
