//! One game played by a pilot, with what is kept of it.

use std::time::{Duration, Instant};

use breadth::{Stats, Stop};
use breadth_brick::{Action, Game, Pilot};
use breadth_record::{Reel, Thought};
use breadth_shell::interrupt;

pub struct Play {
    pub game: Game,
    /// `Some` if the game is to be saved.
    pub actions: Option<Vec<Action>>,
    /// `Some` if it is to be recorded.
    pub reel: Option<Reel>,
    /// Whether the recording shows what the pilot thinks.
    pub shows_thoughts: bool,
    /// The states of all plans.
    pub generated: u64,
    /// How far it got, if a limit stopped it.
    pub last_stats: Stats,
    plan_times: Vec<Duration>,
}

/// How long the plans of a game took. All are zero if there were none.
pub struct PlanTimes {
    pub median: Duration,
    pub p99: Duration,
    pub longest: Duration,
}

impl Play {
    /// A game of which only the statistics are kept, until the fields say otherwise.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            actions: None,
            reel: None,
            shows_thoughts: false,
            generated: 0,
            last_stats: Stats::default(),
            plan_times: Vec::new(),
        }
    }

    /// Plays until the score is `gates`, a crash, a stall or a limit. `time_limit` is for the whole
    /// game.
    pub fn until(
        &mut self,
        gates: u32,
        mut pilot: Pilot,
        time_limit: Option<Duration>,
        report_score: impl Fn(u32),
    ) -> Result<(), Stop> {
        let began = Instant::now();
        let cancel = interrupt::switch();
        let mut thought = Thought::Hidden;
        loop {
            let screen = self.game.screen();
            // The last frame is recorded too, as is one in which the pilot is stopped by a limit.
            let mut decision = None;
            let mut plan = None;
            if !self.is_over(gates) {
                decision = Some(pilot.act(&screen));
                plan = pilot.new_plan();
            }
            if let Some(plan) = plan {
                self.count_plan(plan.stats);
            }
            if let Some(reel) = &mut self.reel
                && !reel.is_cut()
            {
                if self.shows_thoughts {
                    thought = thought.next(plan, pilot.values(&screen));
                }
                reel.push(screen, thought.clone());
            }
            let Some(decision) = decision else {
                return Ok(());
            };

            let action = decision?;
            self.game.step(action);
            if let Some(actions) = &mut self.actions {
                actions.push(action);
            }
            report_score(self.game.score());

            if cancel.is_cancelled() {
                self.count_whole_game(began);
                return Err(Stop::Cancelled);
            }
            if time_limit.is_some_and(|limit| began.elapsed() >= limit) {
                self.count_whole_game(began);
                return Err(Stop::Time);
            }
        }
    }

    fn is_over(&self, gates: u32) -> bool {
        self.game.score() >= gates || self.game.crash().is_some() || self.game.is_stalled()
    }

    fn count_plan(&mut self, stats: Stats) {
        self.plan_times.push(stats.elapsed);
        self.generated += stats.generated;
        self.last_stats = stats;
    }

    /// A stop between two plans is reported with the work of the whole game, not of the last plan.
    fn count_whole_game(&mut self, began: Instant) {
        self.last_stats = Stats::default();
        self.last_stats.generated = self.generated;
        self.last_stats.elapsed = began.elapsed();
    }

    pub fn plans(&self) -> u64 {
        self.plan_times.len() as u64
    }

    pub fn plan_times(&self) -> PlanTimes {
        let mut sorted = self.plan_times.clone();
        sorted.sort_unstable();
        // By nearest rank: the shortest time that this share of the plans kept within.
        let percentile = |percent: usize| {
            let rank = (sorted.len() * percent).div_ceil(100);
            let time = sorted.get(rank.saturating_sub(1));
            time.copied().unwrap_or_default()
        };
        PlanTimes {
            median: percentile(50),
            p99: percentile(99),
            longest: percentile(100),
        }
    }
}
