//! The pilots of Brick on the same levels.

use breadth_brick::{Game, Level, Network, Physics, Pilot, Planning};

use crate::measure::{Result, timed};

/// The seeds from here on are used neither to train the DQN nor to choose its weights.
const FIRST_SEED: u64 = 0;

type NewPilot = fn() -> Pilot;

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
        "| Pilot | Mean score | Crashes | Frames a gate | States a plan | Median plan | 99th percentile | Time a frame |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (name, new_pilot) in pilots.into_iter().filter(|(name, _)| name.contains(only)) {
        let (mut score, mut crashes, mut frames, mut plans, mut seconds) =
            (0, 0, 0, Vec::new(), 0.0);
        for seed in FIRST_SEED..FIRST_SEED + games {
            let (mut game, mut pilot) = (
                Game::new(Physics::Classic, Level::from_seed(seed)),
                new_pilot(),
            );
            let (played, time) = timed(|| -> Result {
                while game.score() < gates && game.crash().is_none() && !game.is_stalled() {
                    game.step(pilot.act(&game.screen())?);
                    plans.extend(pilot.new_plan().map(|plan| plan.stats));
                }
                Ok(())
            });
            played?;
            (score, frames, seconds) = (
                score + u64::from(game.score()),
                frames + game.frame_count(),
                seconds + time,
            );
            crashes += u32::from(game.crash().is_some());
        }
        print!(
            "| {name} | {:.1} | {crashes} | {:.2} |",
            score as f64 / games as f64,
            frames as f64 / score as f64
        );
        plans.sort_by_key(|stats| stats.elapsed);
        if plans.is_empty() {
            print!(" | | |");
        } else {
            let states =
                plans.iter().map(|stats| stats.generated).sum::<u64>() / plans.len() as u64;
            let [median, p99] = [50, 99]
                .map(|percent| plans[plans.len() * percent / 100].elapsed.as_secs_f64() * 1e3);
            print!(" {states} | {median:.3} ms | {p99:.2} ms |");
        }
        println!(" {:.1} µs |", seconds * 1e6 / frames as f64);
    }
    Ok(())
}
