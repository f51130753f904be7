//! The flags of `breadth brick run`, and the pilot that they describe.

use std::path::PathBuf;

use breadth_brick::{Network, Physics, Pilot, Planning};
use breadth_shell::{Failure, Result, check_outputs};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};

use super::files::read_weights;
use crate::options::Options;
use crate::output::check_film_name;

#[derive(Args)]
pub struct Arguments {
    /// Who plays [default: bfs, or dqn with --weights]
    #[arg(long, value_enum, ignore_case = true)]
    pilot: Option<PilotKind>,
    /// The level's random seed; game i uses seed + i
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// How many games
    #[arg(long, default_value_t = 1, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    pub games: u64,
    /// Ends a game at this score [default: 100, or the last gate of --level]
    #[arg(long, value_name = "N")]
    pub gates: Option<u32>,
    /// How strong a tap is: boosted lifts about twice as much [default: classic, or that of --level]
    #[arg(long, ignore_case = true, value_parser = physics_parser())]
    pub physics: Option<Physics>,
    /// Makes the pilot wait this many idle frames between taps, as a person must
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub tap_gap: u32,
    /// Turns pruning off, so that the search grows until it reaches a limit
    #[arg(long)]
    pub exact: bool,
    /// Leaves the idle action out of the search
    #[arg(long)]
    no_idle: bool,
    /// Plays the level in a game file
    #[arg(long, value_name = "GAME.json")]
    pub level: Option<PathBuf>,
    /// Weights from breadth-train, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Saves the game, to be replayed
    #[arg(long, value_name = "GAME.json")]
    pub save: Option<PathBuf>,
    /// Saves the game as an animated GIF
    #[arg(long, value_name = "OUT.gif")]
    pub record: Option<PathBuf>,
    /// Draws each search, or the DQN's action values, into the GIF of --record
    #[arg(long, requires = "record")]
    pub display: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PilotKind {
    Bfs,
    Dfs,
    Dqn,
}

fn physics_parser() -> impl TypedValueParser<Value = Physics> {
    let names = PossibleValuesParser::new(["classic", "boosted"]);
    names.map(|name| Physics::named(&name).unwrap_or_default())
}

impl Arguments {
    fn pilot_kind(&self) -> PilotKind {
        match self.pilot {
            Some(kind) => kind,
            None if self.weights.is_some() => PilotKind::Dqn,
            None => PilotKind::Bfs,
        }
    }

    /// Refuses flags that contradict each other, and outputs that cannot be written.
    pub fn check(&self) -> Result {
        if self.games > 1 && (self.save.is_some() || self.record.is_some()) {
            return Err(Failure::input(
                "--save and --record take one game: choose it with --seed",
            ));
        }
        let is_dqn = self.pilot_kind() == PilotKind::Dqn;
        if is_dqn && (self.exact || self.no_idle) {
            return Err(Failure::input(
                "the DQN pilot does not search, so it takes neither --exact nor --no-idle",
            ));
        }
        if !is_dqn && self.weights.is_some() {
            return Err(Failure::input("--weights is for --pilot dqn"));
        }
        check_film_name(self.record.as_deref())?;
        let outputs = [self.save.as_deref(), self.record.as_deref()];
        let inputs = [self.level.as_deref(), self.weights.as_deref()];
        check_outputs(&outputs, &inputs)
    }

    /// The network that plays, if the pilot is the DQN.
    pub fn network(&self) -> Result<Option<Network>> {
        if self.pilot_kind() != PilotKind::Dqn {
            return Ok(None);
        }
        match &self.weights {
            Some(path) => read_weights(path).map(Some),
            None => Ok(Some(Network::shipped())),
        }
    }

    /// A function that makes a fresh pilot, for each game. It is a DQN if there is a `network`.
    pub fn pilot_maker(&self, network: Option<Network>, options: &Options) -> impl Fn() -> Pilot {
        // Only an exact search lasts long enough to need a line of progress of its own.
        let limits = if self.exact {
            options.limits_with_progress()
        } else {
            options.limits()
        };
        let planning = Planning::new()
            .exact(self.exact)
            .no_idle(self.no_idle)
            .record(self.display)
            .limits(limits);
        move || {
            let pilot = match &network {
                Some(network) => Pilot::dqn(network.clone()),
                None if self.pilot_kind() == PilotKind::Dfs => Pilot::dfs(planning.clone()),
                None => Pilot::bfs(planning.clone()),
            };
            pilot.tap_gap(self.tap_gap)
        }
    }
}
