//! The pilots at play.

use breadth_brick::{Action, Game, Gate, Level, Limits, Physics, Pilot, Planning, Stop};

/// The actions of a game that must reach `gates`.
fn fly(mut pilot: Pilot, game: &mut Game, gates: u32) -> Vec<Action> {
    let mut actions = Vec::new();
    while game.score() < gates {
        actions.push(pilot.act(&game.screen()).unwrap());
        assert_eq!(
            game.step(actions[actions.len() - 1]),
            None,
            "at gate {}",
            game.score()
        );
    }
    actions
}

fn classic(seed: u64) -> Game {
    Game::new(Physics::Classic, Level::from_seed(seed))
}

#[test]
fn bfs_climbs_at_full_speed() {
    for seed in 0..10 {
        assert!(fly(Pilot::bfs(Planning::new()), &mut classic(seed), 100).len() <= 2460);
    }
}

#[test]
fn every_pilot_survives_and_keeps_its_tap_gap() {
    for (seed, gap, physics) in [
        (1, 0, Physics::Classic),
        (2, 2, Physics::Classic),
        (3, 4, Physics::Classic),
        (4, 0, Physics::Boosted),
    ] {
        for pilot in [Pilot::bfs(Planning::new()), Pilot::dfs(Planning::new())] {
            let actions = fly(
                pilot.tap_gap(gap),
                &mut Game::new(physics, Level::from_seed(seed)),
                25,
            );
            assert!(actions.windows(gap as usize + 1).all(|frames| {
                frames
                    .iter()
                    .filter(|&&action| action != Action::Idle)
                    .count()
                    <= 1
            }));
        }
    }
}

#[test]
fn boosted_physics_does_not_carry_a_pilot_away() {
    for (seed, gap) in [(8, 0), (1, 1), (2, 2)] {
        for pilot in [Pilot::bfs(Planning::new()), Pilot::dfs(Planning::new())] {
            fly(
                pilot.tap_gap(gap),
                &mut Game::new(Physics::Boosted, Level::from_seed(seed)),
                60,
            );
        }
    }
}

#[test]
fn a_pilot_does_not_see_above_the_screen() {
    let gates = |last_gap| {
        (0..4).map(move |number| Gate {
            gap_left: if number < 3 { 7000 } else { last_gap },
            blocks: [1000, 25000],
        })
    };
    let [left, right] = [0, 21800].map(|gap| {
        fly(
            Pilot::bfs(Planning::new()),
            &mut Game::new(Physics::Classic, Level::from_gates(gates(gap))),
            2,
        )
    });
    assert_eq!(left, right);
}

#[test]
fn a_pilot_can_take_over_in_mid_game() {
    let mut game = classic(8);
    let mut pilot = Pilot::bfs(Planning::new());
    game.step(pilot.act(&game.screen()).unwrap());
    for _ in 0..3 {
        game.step(Action::Idle);
    }
    fly(pilot, &mut game, 5);
}

#[test]
fn exact_search_blows_up_unless_idling_is_dropped() {
    let planning = || {
        Planning::new()
            .exact(true)
            .limits(Limits::new().states(500_000))
    };
    assert_eq!(
        Pilot::bfs(planning()).act(&classic(1).screen()),
        Err(Stop::States)
    );
    assert!(!fly(Pilot::bfs(planning().no_idle(true)), &mut classic(1), 5).contains(&Action::Idle));
}

#[test]
fn a_pilot_that_cannot_climb_falls() {
    let mut game = classic(1);
    let mut pilot = Pilot::bfs(Planning::new()).tap_gap(u32::MAX);
    assert!((0..100).any(|_| game.step(pilot.act(&game.screen()).unwrap()).is_some()));
}

#[test]
fn a_pilot_shows_its_policy_and_not_its_weights() {
    let pilot = Pilot::dqn(breadth_brick::Network::shipped()).tap_gap(2);
    assert_eq!(
        format!("{pilot:?}"),
        r#"Pilot { policy: "dqn", tap_gap: 2, .. }"#
    );
}
