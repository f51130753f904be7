//! Recorded games, levels and game files.

use breadth_brick::{Action, Game, GameFile, Gate, Level, Physics};

#[test]
fn games_recorded_from_the_original_replay_exactly() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/traces");
    let paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(paths.len(), 25);
    for path in paths {
        let bytes = std::fs::read(&path).unwrap();
        let file = GameFile::read(&bytes).unwrap();
        let trace: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
        let mut game = file.game();
        for (&action, frame) in file.actions.iter().zip(trace["frames"].as_array().unwrap()) {
            assert_eq!(game.crash(), None, "{path:?}");
            game.step(action);
            let player = game.player();
            let ours = [
                player.x,
                player.y,
                player.vx.into(),
                player.vy.into(),
                i64::from(game.score()) * 100,
            ];
            let is_close =
                |at: usize| (ours[at] as f64 / 100.0 - frame[at].as_f64().unwrap()).abs() <= 0.05;
            assert!((0..5).all(is_close), "{path:?}: {ours:?} against {frame}");
        }
        assert_eq!(
            game.crash()
                .map_or("alive".into(), |crash| crash.to_string()),
            trace["end"],
            "{path:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let gates = [0, 1, 1_000_000].map(|number| Level::from_seed(1).gate(number).unwrap());
    assert_eq!(
        gates.map(|gate| (gate.gap_left, gate.blocks)),
        [
            (5000, [4622, 10355]),
            (5000, [9375, 5820]),
            (3000, [3245, 3762])
        ]
    );
}

#[test]
fn levels_follow_the_rules_and_keep_the_start_clear() {
    let gates: Vec<Gate> = (1..20_001)
        .map(|number| Level::from_seed(5).gate(number).unwrap())
        .collect();
    for gap in [3000, 5000, 7000, 9000, 11000] {
        assert!((3800..4200).contains(&gates.iter().filter(|gate| gate.gap_left == gap).count()));
    }
    let offsets: Vec<f64> = gates
        .iter()
        .flat_map(|gate| {
            gate.blocks
                .map(|left| f64::from(left - gate.gap_left - 3500) / 100.0)
        })
        .collect();
    let mean =
        |power| offsets.iter().map(|offset| offset.powi(power)).sum::<f64>() / offsets.len() as f64;
    assert!(mean(1).abs() < 0.4 && (mean(2).sqrt() - 28.0).abs() < 0.4);
    assert!(
        (0..2000).all(
            |seed| !(9100..=18100).contains(&Level::from_seed(seed).gate(0).unwrap().blocks[0])
        )
    );
}

#[test]
fn version_1_files_stay_readable_and_are_written_the_same() {
    let sample = include_str!("data/game-v1.json");
    let file = GameFile::read(sample.as_bytes()).unwrap();
    assert_eq!(
        (file.physics, file.level.gate(1)),
        (
            Physics::Boosted,
            Some(Gate {
                gap_left: 1250,
                blocks: [-253, 10000]
            })
        )
    );
    assert_eq!(file.actions, [Action::Left, Action::Right, Action::Idle]);
    assert_eq!(file.to_json(), sample);
}

#[test]
fn a_saved_game_has_the_gates_that_came_into_view() {
    let mut game = Game::new(Physics::Classic, Level::from_seed(2));
    game.step(Action::Left);
    let file = GameFile::new(&game, vec![Action::Left]);
    assert_eq!(file.level.gate_count(), Some(2));
    assert_eq!(GameFile::read(file.to_json().as_bytes()), Ok(file));
}

#[test]
fn bad_files_are_refused_with_the_cause() {
    let gate = |gate: &str| format!(r#"{{"level": {{"gates": [{gate}]}}}}"#);
    for (text, cause) in [
        (r#"{"version": 2, "level": 5}"#.into(), "version 2"),
        (
            r#"{"level": {"gates": []}, "actions": "LX"}"#.into(),
            "action 2 is 'X'",
        ),
        (
            r#"{"physics": "moon", "level": {"gates": []}}"#.into(),
            "classic or boosted",
        ),
        (r#"{"level": {"gates": ["#.into(), "cut off"),
        ("{}".into(), "missing field `level`"),
        ("[".repeat(99_999), "JSON object"),
        (
            gate(r#"{"gap_left": 219, "blocks": [1, 2]}"#),
            "from 0 to 218",
        ),
        (gate(r#"{"gap_left": 30, "blocks": [1]}"#), "two numbers"),
        (
            gate(r#"{"gap_left": 30, "blocks": [1, 1e300]}"#),
            "two numbers",
        ),
    ] {
        let error = GameFile::read(text.as_bytes()).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_title_above_a_game_is_skipped_with_a_note() {
    let text = r#"My best game
```json
{"version": 1.0, "level": {"gates": []}, "actions": "L"}
```
"#;
    let file = GameFile::read(text.as_bytes()).unwrap();
    assert_eq!((file.actions, file.notes.len()), (vec![Action::Left], 2));
    assert_eq!(
        GameFile::read(b"// mine\n{\"level\": 3}")
            .unwrap_err()
            .position()
            .unwrap()
            .0,
        2
    );
}
