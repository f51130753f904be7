//! The pilots of Brick on the same levels.

use breadth::Stats;
use breadth_brick::{Game, Level, Network, Physics, Pilot, Planning};

use crate::measure::{Result, timed};

/// The seeds from here on are used neither to train the DQN nor to choose its weights.
const FIRST_SEED: u64 = 0;

type NewPilot = fn() -> Pilot;

/// The sums over all games of one pilot.
#[derive(Default)]
struct Totals {
    score: u64,
    crashes: u32,
    frames: u64,
    seconds: f64,
    plans: Vec<Stats>,
}

/// Plays `games` games of at most `gates` with each pilot whose name holds `only`.
pub fn run(games: u64, gates: u32, only: &str) -> Result {
    let pilots: [(&str, NewPilot); 5] = [
        ("BFS", || Pilot::bfs(Planning::new())),
        ("DFS", || Pilot::dfs(Planning::new())),
        ("DQN", || Pilot::dqn(Network::shipped())),
        ("BFS, tap gap 4", || Pilot::bfs(Planning::new()).tap_gap(4)),
        ("DFS, tap gap 4", || Pilot::dfs(Planning::new()).tap_gap(4)),
    ];
    println!("{games} games of up to {gates} gates\n");
    println!(
        "| Pilot | Mean score | Crashes | Frames a gate | States a plan | Median plan \
         | 99th percentile | Time a frame |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (name, new_pilot) in pilots.into_iter().filter(|(name, _)| name.contains(only)) {
        let mut totals = Totals::default();
        for seed in FIRST_SEED..FIRST_SEED + games {
            play(new_pilot(), seed, gates, &mut totals)?;
        }
        print_row(name, games, totals);
    }
    Ok(())
}

fn play(mut pilot: Pilot, seed: u64, gates: u32, totals: &mut Totals) -> Result {
    let mut game = Game::new(Physics::Classic, Level::from_seed(seed));
    let (played, seconds) = timed(|| -> Result {
        while game.score() < gates && game.crash().is_none() && !game.is_stalled() {
            game.step(pilot.act(&game.screen())?);
            if let Some(plan) = pilot.new_plan() {
                totals.plans.push(plan.stats);
            }
        }
        Ok(())
    });
    played?;
    totals.score += u64::from(game.score());
    totals.crashes += u32::from(game.crash().is_some());
    totals.frames += game.frame_count();
    totals.seconds += seconds;
    Ok(())
}

fn print_row(name: &str, games: u64, totals: Totals) {
    let mean_score = totals.score as f64 / games as f64;
    let frames_per_gate = totals.frames as f64 / totals.score as f64;
    print!(
        "| {name} | {mean_score:.1} | {} | {frames_per_gate:.2} |",
        totals.crashes
    );

    let mut plans = totals.plans;
    if plans.is_empty() {
        print!(" | | |");
    } else {
        let states: u64 = plans.iter().map(|stats| stats.generated).sum();
        let mean_states = states / plans.len() as u64;
        plans.sort_by_key(|stats| stats.elapsed);
        let milliseconds_at = |percent: usize| {
            let plan = plans[plans.len() * percent / 100];
            plan.elapsed.as_secs_f64() * 1e3
        };
        let median = milliseconds_at(50);
        let p99 = milliseconds_at(99);
        print!(" {mean_states} | {median:.3} ms | {p99:.2} ms |");
    }
    println!(" {:.1} µs |", totals.seconds * 1e6 / totals.frames as f64);
}
