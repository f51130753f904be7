//! The pilots at play.

use breadth_brick::{Action, Game, Gate, Level, Limits, Physics, Pilot, Plan, Planning, Stop};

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

fn boosted(seed: u64) -> Game {
    Game::new(Physics::Boosted, Level::from_seed(seed))
}

fn both_pilots(planning: Planning) -> [Pilot; 2] {
    [Pilot::bfs(planning.clone()), Pilot::dfs(planning)]
}

/// The plans of a game that goes on to `gates` or a crash.
fn plans_of(mut pilot: Pilot, game: &mut Game, gates: u32) -> Vec<Plan> {
    let mut plans = Vec::new();
    while game.score() < gates && game.crash().is_none() {
        game.step(pilot.act(&game.screen()).unwrap());
        plans.extend(pilot.new_plan().cloned());
    }
    plans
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
    for (seed, gap) in [(8, 0), (1, 1), (2, 2), (4, 6)] {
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
fn boosted_pilots_climb_at_top_speed_with_or_without_idling() {
    for seed in 0..5 {
        for no_idle in [false, true] {
            for pilot in both_pilots(Planning::new().no_idle(no_idle)) {
                let actions = fly(pilot, &mut boosted(seed), 100);
                // At top speed a gate takes 12.25 frames.
                assert!(actions.len() <= 1250, "seed {seed}: {}", actions.len());
                assert!(!(no_idle && actions.contains(&Action::Idle)));
            }
        }
    }
}

/// A level whose openings are far left and far right in turn, with the blocks between them.
fn zigzag(seed: u64, gates: u32) -> Level {
    const MIDDLE_BLOCK: i32 = 9700;
    let random = Level::from_seed(seed);
    Level::from_gates((0..gates).map(|number| {
        let gate = random.gate(number).unwrap();
        // The first two are in view from the start.
        if number < 2 {
            return gate;
        }
        let middle = gate.gap_left + 3500;
        Gate {
            gap_left: if number % 2 == 0 { 3000 } else { 11000 },
            blocks: gate.blocks.map(|left| MIDDLE_BLOCK + (left - middle) / 2),
        }
    }))
}

#[test]
fn a_racing_pilot_is_ready_for_an_opening_on_either_side() {
    // Each of these levels is lost by a pilot that plans no forks.
    for seed in [0, 22, 33, 50, 59] {
        for pilot in both_pilots(Planning::new().no_idle(true)) {
            let mut game = Game::new(Physics::Boosted, zigzag(seed, 40));
            fly(pilot, &mut game, 40);
        }
    }
}

#[test]
fn a_boosted_pilot_does_not_race_through_openings_at_the_walls() {
    let gates = [50, 200, 10, 180, 5, 210, 90, 15, 190, 110].map(|gap_left| Gate {
        gap_left: gap_left * 100,
        blocks: [(gap_left + 10) * 100, (gap_left + 45) * 100],
    });
    for pilot in both_pilots(Planning::new()) {
        let mut game = Game::new(Physics::Boosted, Level::from_gates(gates));
        fly(pilot, &mut game, 10);
    }
}

#[test]
fn a_plan_does_not_end_just_short_of_a_block() {
    // At gate 31 of this level, such a plan leaves no way on.
    fly(Pilot::bfs(Planning::new()).tap_gap(6), &mut classic(17), 40);
}

#[test]
fn the_longest_tap_gap_does_not_slow_a_pilot_to_a_crawl() {
    for seed in 0..3 {
        for pilot in both_pilots(Planning::new()) {
            let mut game = classic(seed);
            let plans = plans_of(pilot.tap_gap(6), &mut game, 100);
            assert_eq!(game.crash(), None);
            assert!(game.frame_count() < 6000, "{}", game.frame_count());
            let states: u64 = plans.iter().map(|plan| plan.stats.generated).sum();
            assert!(states / (plans.len() as u64) < 1000, "{states}");
        }
    }
}

#[test]
fn a_hopeless_plan_is_given_up_soon() {
    let closed = Gate {
        gap_left: 40000,
        blocks: [1000, 25000],
    };
    for (physics, gap) in [(Physics::Classic, 4), (Physics::Boosted, 0)] {
        for pilot in both_pilots(Planning::new()) {
            let mut game = Game::new(physics, Level::from_gates([closed]));
            let plans = plans_of(pilot.tap_gap(gap), &mut game, 1);
            assert!(game.crash().is_some());
            for plan in plans {
                assert!(plan.path.is_empty());
                assert!(plan.stats.generated < 61_000, "{}", plan.stats.generated);
            }
        }
    }
}

#[test]
fn recording_changes_no_plan() {
    let plain = both_pilots(Planning::new());
    let recording = both_pilots(Planning::new().record(true));
    for (plain, recording) in plain.into_iter().zip(recording) {
        let plain = plans_of(plain, &mut boosted(1), 10);
        let recorded = plans_of(recording, &mut boosted(1), 10);
        assert_eq!(plain.len(), recorded.len());
        for (plain, recorded) in plain.iter().zip(&recorded) {
            assert_eq!(plain.path, recorded.path);
            assert!(plain.probes.is_empty() && !recorded.probes.is_empty());
            assert!(recorded.path.last().unwrap().y <= recorded.goal);
        }
    }
}

#[test]
fn a_limit_bounds_all_the_searches_of_a_plan_together() {
    let plans = plans_of(Pilot::bfs(Planning::new()), &mut boosted(1), 10);
    let largest = plans.iter().map(|plan| plan.stats.generated).max().unwrap();

    let limits = Limits::new().states(largest * 9 / 10);
    let mut pilot = Pilot::bfs(Planning::new().limits(limits));
    let mut game = boosted(1);
    loop {
        match pilot.act(&game.screen()) {
            Ok(action) => assert_eq!(game.step(action), None),
            Err(stop) => break assert_eq!(stop, Stop::States),
        }
        assert!(game.score() < 10, "no plan was stopped");
    }
}

#[test]
fn a_fresh_pilot_can_take_over_a_race_in_any_frame() {
    for frames in 0..40 {
        let mut game = boosted(3);
        let mut first = Pilot::bfs(Planning::new());
        for _ in 0..frames {
            game.step(first.act(&game.screen()).unwrap());
        }
        fly(Pilot::dfs(Planning::new()), &mut game, 6);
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
