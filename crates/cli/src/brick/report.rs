//! How a game ended, for people and in JSON.

use std::io::{self, Write};

use breadth_brick::Game;
use breadth_draw::{counted, grouped};
use breadth_shell::{Failure, seconds};
use serde_json::{Value, json};

use super::play::Play;
use crate::output::{BOLD, DIM, Out};

/// The value of the key `end`.
pub fn end_of(game: &Game) -> String {
    match game.crash() {
        Some(crash) => crash.to_string(),
        None => "alive".into(),
    }
}

pub fn describe(game: &Game) -> String {
    let end = match game.crash() {
        Some(crash) => format!("crashed into the {crash}"),
        None => "alive".into(),
    };
    let frames = counted(game.frame_count(), "frame");
    format!("score {}, {end} after {frames}", game.score())
}

pub fn play_json(seed: u64, play: &Play, failure: Option<&Failure>) -> Value {
    let times = play.plan_times();
    let mut object = json!({
        "seed": seed,
        "score": play.game.score(),
        "end": end_of(&play.game),
        "frame_count": play.game.frame_count(),
        "stats": {
            "plans": play.plans(),
            "generated": play.generated,
            "plan_seconds": {
                "median": times.median.as_secs_f64(),
                "p99": times.p99.as_secs_f64(),
                "max": times.longest.as_secs_f64(),
            },
        },
    });
    if let Some(failure) = failure {
        object["status"] = "stopped".into();
        object["reason"] = failure.message().into();
    }
    object
}

pub fn write_play(name: &str, play: &Play, out: &mut Out) -> io::Result<()> {
    write!(out, "{name}: {BOLD}{}{BOLD:#}", describe(&play.game))?;
    // The DQN pilot makes no plans.
    if let Some(mean_states) = play.generated.checked_div(play.plans()) {
        let plans = counted(play.plans(), "plan");
        let states = grouped(mean_states);
        let times = play.plan_times();
        let median = seconds(times.median);
        let longest = seconds(times.longest);
        write!(
            out,
            "{DIM} ({plans} of {states} states; median {median}, longest {longest}){DIM:#}"
        )?;
    }
    writeln!(out)
}
