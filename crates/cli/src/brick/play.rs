//! One game played by a pilot, with what is kept of it.

use std::time::{Duration, Instant};

use breadth::{Stats, Stop};
use breadth_brick::{Action, Game, Pilot};
use breadth_record::{Reel, Thought};
use breadth_shell::interrupt;

pub struct Play {
    pub game: Game,
    /// Only if the game is to be saved.
    pub actions: Vec<Action>,
    /// Only if it is to be recorded.
    pub reel: Reel,
    pub generated: u64,
    /// How far it got, if a limit stopped it.
    pub last_stats: Stats,
    plan_times: Vec<Duration>,
    saves: bool,
    records: bool,
    displays: bool,
}

impl Play {
    pub fn new(game: Game, saves: bool, reel: Option<Reel>, displays: bool) -> Self {
        let records = reel.is_some();
        let reel = reel.unwrap_or_else(|| Reel::within(0));
        let actions = Vec::new();
        let last_stats = Stats::default();
        Self {
            game,
            actions,
            reel,
            generated: 0,
            last_stats,
            plan_times: Vec::new(),
            saves,
            records,
            displays,
        }
    }

    /// Plays until the score is `gates`, a crash, a stall or a limit. `time_limit` is for the whole game.
    pub fn until(
        &mut self,
        gates: u32,
        mut pilot: Pilot,
        time_limit: Option<Duration>,
        tell: impl Fn(u32),
    ) -> Result<(), Stop> {
        let (began, switch, mut thought) = (Instant::now(), interrupt::switch(), Thought::Hidden);
        loop {
            let (screen, game) = (self.game.screen(), &self.game);
            let is_over = game.score() >= gates || game.crash().is_some() || game.is_stalled();
            let action = (!is_over).then(|| pilot.act(&screen)).transpose();
            let plan = pilot.new_plan().filter(|_| !is_over);
            if let Some(plan) = plan {
                self.plan_times.push(plan.stats.elapsed);
                (self.generated, self.last_stats) =
                    (self.generated + plan.stats.generated, plan.stats);
            }
            if self.records && !self.reel.is_cut() {
                if self.displays {
                    thought = thought.next(plan, pilot.values(&screen));
                }
                self.reel.push(screen, thought.clone());
            }
            let Some(action) = action? else { return Ok(()) };
            self.game.step(action);
            self.actions.extend(self.saves.then_some(action));
            tell(self.game.score());
            if switch.is_cancelled() || time_limit.is_some_and(|limit| began.elapsed() >= limit) {
                self.last_stats = Stats::default();
                (self.last_stats.generated, self.last_stats.elapsed) =
                    (self.generated, began.elapsed());
                return Err(if switch.is_cancelled() {
                    Stop::Cancelled
                } else {
                    Stop::Time
                });
            }
        }
    }

    pub fn plans(&self) -> u64 {
        self.plan_times.len() as u64
    }

    /// The median, the 99th percentile and the longest, by nearest rank.
    pub fn plan_times(&mut self) -> [Duration; 3] {
        self.plan_times.sort_unstable();
        let rank = |percent: usize| {
            (self.plan_times.len() * percent)
                .div_ceil(100)
                .saturating_sub(1)
        };
        [50, 99, 100].map(|percent| {
            self.plan_times
                .get(rank(percent))
                .copied()
                .unwrap_or_default()
        })
    }
}
