//! The pilots of Brick on the same levels, in every setting.

use std::ops::RangeInclusive;
use std::time::Duration;

use breadth_brick::{Game, Level, Network, Physics, Pilot, Planning};

use crate::measure::{Result, timed};

/// From 7 on, classic taps cannot overcome gravity.
const TAP_GAPS: RangeInclusive<u32> = 1..=6;

/// Which games to play.
#[derive(clap::Args)]
pub struct Options {
    /// Games for each setting without a tap gap
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Games for each setting with a tap gap; 0 leaves them out
    #[arg(long, default_value_t = 20)]
    gap_games: u64,
    #[arg(long, default_value_t = 200)]
    gates: u32,
    /// The first seed. The seeds from 0 are used neither to tune the searching pilots, nor to train
    /// the DQN or choose its weights
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Only the settings whose names hold this text
    #[arg(long, default_value = "")]
    only: String,
}

#[derive(Clone, Copy)]
enum Kind {
    Bfs,
    Dfs,
    Dqn,
}

/// A pilot and the rules that it plays by, apart from the tap gap.
#[derive(Clone, Copy)]
struct Setting {
    kind: Kind,
    physics: Physics,
    no_idle: bool,
}

impl Setting {
    fn name(self) -> String {
        let pilot = match self.kind {
            Kind::Bfs => "BFS",
            Kind::Dfs => "DFS",
            Kind::Dqn => "DQN",
        };
        let actions = if self.no_idle { ", taps only" } else { "" };
        format!("{pilot}, {}{actions}", self.physics.name())
    }

    fn new_pilot(self) -> Pilot {
        let planning = Planning::new().no_idle(self.no_idle);
        match self.kind {
            Kind::Bfs => Pilot::bfs(planning),
            Kind::Dfs => Pilot::dfs(planning),
            Kind::Dqn => Pilot::dqn(Network::shipped()),
        }
    }
}

/// The sums over all games of one setting.
#[derive(Default)]
struct Totals {
    score: u64,
    crashes: u32,
    frames: u64,
    seconds: f64,
    states: u64,
    most_states: u64,
    /// From the shortest to the longest.
    plan_times: Vec<Duration>,
}

impl Totals {
    fn frames_per_gate(&self) -> f64 {
        self.frames as f64 / self.score as f64
    }

    /// The time that so many hundredths of the plans kept within.
    fn plan_milliseconds(&self, percent: usize) -> f64 {
        let index = self.plan_times.len() * percent / 100;
        let time = self.plan_times.get(index).copied().unwrap_or_default();
        time.as_secs_f64() * 1e3
    }
}

pub fn run(options: &Options) -> Result {
    let is_wanted = |setting: &Setting| setting.name().contains(&options.only);
    let dqn = Setting {
        kind: Kind::Dqn,
        physics: Physics::Classic,
        no_idle: false,
    };
    let mut searching = searching_settings();
    searching.retain(is_wanted);
    let mut all = searching.clone();
    all.extend(Some(dqn).filter(is_wanted));

    print_quick_taps(&all, options)?;
    if options.gap_games > 0 && !searching.is_empty() {
        print_tap_gaps(&searching, options)?;
    }
    Ok(())
}

fn searching_settings() -> Vec<Setting> {
    let mut settings = Vec::new();
    for physics in [Physics::Classic, Physics::Boosted] {
        for no_idle in [false, true] {
            for kind in [Kind::Bfs, Kind::Dfs] {
                settings.push(Setting {
                    kind,
                    physics,
                    no_idle,
                });
            }
        }
    }
    settings
}

/// A row for each setting, with no tap gap.
fn print_quick_taps(settings: &[Setting], options: &Options) -> Result {
    println!("{} games of up to {} gates\n", options.games, options.gates);
    println!(
        "| Pilot | Mean score | Crashes | Frames a gate | States a plan | Most states \
         | Median plan | 99th percentile | Time a frame |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for &setting in settings {
        let totals = play_games(setting, 0, options.games, options)?;
        let mean_score = totals.score as f64 / options.games as f64;
        print!("| {} | {mean_score:.1} |", setting.name());
        print!(" {} | {:.2} |", totals.crashes, totals.frames_per_gate());

        // The DQN makes no plans.
        match totals.states.checked_div(totals.plan_times.len() as u64) {
            Some(mean_states) => {
                let median = totals.plan_milliseconds(50);
                let p99 = totals.plan_milliseconds(99);
                print!(" {mean_states} | {} |", totals.most_states);
                print!(" {median:.3} ms | {p99:.2} ms |");
            }
            None => print!(" | | | |"),
        }
        println!(" {:.1} µs |", totals.seconds * 1e6 / totals.frames as f64);
    }
    Ok(())
}

/// A row for each setting, and a column for each tap gap.
fn print_tap_gaps(settings: &[Setting], options: &Options) -> Result {
    println!(
        "\n{} games each: crashes / frames a gate / 99th percentile of a plan in ms\n",
        options.gap_games
    );
    print!("| Tap gap |");
    for tap_gap in TAP_GAPS {
        print!(" {tap_gap} |");
    }
    println!("\n|---|{}", "---|".repeat(TAP_GAPS.count()));
    for &setting in settings {
        print!("| {} |", setting.name());
        for tap_gap in TAP_GAPS {
            let totals = play_games(setting, tap_gap, options.gap_games, options)?;
            let pace = totals.frames_per_gate();
            let p99 = totals.plan_milliseconds(99);
            print!(" {} / {pace:.1} / {p99:.2} |", totals.crashes);
        }
        println!();
    }
    Ok(())
}

fn play_games(setting: Setting, tap_gap: u32, games: u64, options: &Options) -> Result<Totals> {
    let mut totals = Totals::default();
    for number in 0..games {
        let level = Level::from_seed(options.seed.wrapping_add(number));
        let game = Game::new(setting.physics, level);
        let pilot = setting.new_pilot().tap_gap(tap_gap);
        play(game, pilot, options.gates, &mut totals)?;
    }
    totals.plan_times.sort_unstable();
    Ok(totals)
}

fn play(mut game: Game, mut pilot: Pilot, gates: u32, totals: &mut Totals) -> Result {
    let (played, seconds) = timed(|| -> Result {
        while game.score() < gates && game.crash().is_none() && !game.is_stalled() {
            game.step(pilot.act(&game.screen())?);
            if let Some(plan) = pilot.new_plan() {
                totals.states += plan.stats.generated;
                totals.most_states = totals.most_states.max(plan.stats.generated);
                totals.plan_times.push(plan.stats.elapsed);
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
