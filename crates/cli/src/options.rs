//! The flags that every command takes, and what happens when a limit is reached.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use breadth::{Limits, Stats, Stop};
use breadth_draw::grouped;
use breadth_shell::{Failure, Progress, Result, Watchdog, bytes, interrupt, seconds};
use clap::{Args, ValueEnum};

use crate::values;

/// What the program's code, stacks and buffers take of a memory limit.
const OWN_BYTES: usize = 5 << 20;

/// When the time limit began to count.
static CLOCK: OnceLock<Instant> = OnceLock::new();

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    Human,
    /// The bare answer, as an online judge expects it
    Judge,
    /// One object a line
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Every command")]
pub struct Options {
    /// How results are printed
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t = Format::Human)]
    pub format: Format,
    /// Stops the work after this long, such as 10s; in a batch, each query
    #[arg(long, global = true, value_name = "TIME", value_parser = values::time)]
    pub time_limit: Option<Duration>,
    /// Stops work that would need more, such as 2G [default: three quarters of what is free]
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::bytes)]
    memory_limit: Option<usize>,
    /// Stops a search that has generated this many states
    #[arg(long, global = true, value_name = "N", value_parser = values::count)]
    max_states: Option<u64>,
}

/// One for each core, unless a number is asked for. Far more than that would only wait for each other.
pub fn threads(asked: Option<u16>) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    asked.map_or(cores, |asked| usize::from(asked).min(cores * 8))
}

impl Options {
    /// The limit as the user gave it, or the default.
    pub fn memory_limit(&self) -> usize {
        static DEFAULT: OnceLock<usize> = OnceLock::new();
        self.memory_limit
            .unwrap_or_else(|| *DEFAULT.get_or_init(|| breadth_shell::free_memory() / 4 * 3))
    }

    /// What the memory limit leaves for the work. A limit too small for the program itself still allows small work.
    pub fn memory(&self) -> usize {
        self.memory_limit() - OWN_BYTES.min(self.memory_limit() / 2)
    }

    /// When the time is up for a command that is no batch. The first call, once the input is in, starts the clock.
    pub fn deadline(&self) -> Option<Instant> {
        CLOCK
            .get_or_init(Instant::now)
            .checked_add(self.time_limit?)
    }

    /// For a search, which keeps to the memory limit by itself.
    pub fn timer(&self) -> Watchdog {
        Watchdog {
            deadline: self.deadline(),
            most_memory: None,
        }
    }

    /// For work on pictures, whose memory is only estimated. The first call notes what the input takes.
    pub fn watchdog(&self) -> Watchdog {
        static HELD_AT_FIRST: OnceLock<usize> = OnceLock::new();
        let held = || *HELD_AT_FIRST.get_or_init(|| breadth_shell::resident_memory().unwrap_or(0));
        let most_memory = self
            .memory_limit
            .map(|_| held().saturating_add(self.memory().max(OWN_BYTES)));
        Watchdog {
            deadline: self.deadline(),
            most_memory,
        }
    }

    /// For work that was stopped before it could count anything.
    pub fn time_so_far(&self) -> Stats {
        let mut stats = Stats::default();
        stats.elapsed = CLOCK.get_or_init(Instant::now).elapsed();
        stats
    }

    /// The limits with the time that is left until the [deadline](Self::deadline), and with a line of progress.
    pub fn limits_left(&self) -> Limits {
        self.limits_with_progress().left_after(&self.time_so_far())
    }

    pub fn limits(&self) -> Limits {
        let limits = Limits::new()
            .memory(self.memory())
            .cancel(interrupt::switch());
        limits
            .time(self.time_limit.unwrap_or(Duration::MAX))
            .states(self.max_states.unwrap_or(u64::MAX))
    }

    /// The limits, with a line of progress until they are dropped.
    pub fn limits_with_progress(&self) -> Limits {
        let progress = Progress::new(None);
        self.limits().progress(move |stats| {
            progress.tell(0, || {
                format!(
                    "depth {} · {} states · {}",
                    stats.depth,
                    grouped(stats.generated),
                    bytes(stats.memory as u64)
                )
            });
        })
    }

    /// Judge format prints only proven answers.
    pub fn refuse_for_judge(&self, is_given: bool, flag: &str) -> Result {
        match is_given && self.format == Format::Judge {
            true => Err(Failure::input(format!(
                "judge format prints only proven answers, so it does not take {flag}"
            ))),
            false => Ok(()),
        }
    }

    /// Which limit was reached, how far the search got, and what to try: a higher limit, or else `advice`.
    pub fn explain(&self, stop: Stop, stats: &Stats, advice: &str) -> String {
        let (cause, flag) = match stop {
            Stop::Memory => (
                format!(
                    "the memory limit of {} was reached",
                    bytes(self.memory_limit() as u64)
                ),
                "--memory-limit",
            ),
            Stop::Time => (
                format!(
                    "the time limit of {} was reached",
                    seconds(self.time_limit.unwrap_or_default())
                ),
                "--time-limit",
            ),
            Stop::States => (
                format!(
                    "the limit of {} states was reached",
                    grouped(self.max_states.unwrap_or_default())
                ),
                "--max-states",
            ),
            _ => (stop.to_string(), ""),
        };
        let depth = if stats.depth > 0 {
            format!(" at depth {},", stats.depth)
        } else {
            String::new()
        };
        let got = match stats.generated {
            0 => cause,
            states => format!(
                "{cause}{depth} after {} states and {}",
                grouped(states),
                seconds(stats.elapsed)
            ),
        };
        match (flag, advice) {
            _ if stop == Stop::Cancelled => got,
            ("", "") => got,
            ("", _) => format!("{got}. Try {advice}"),
            (_, "") => format!("{got}. Try a higher {flag}"),
            _ => format!("{got}. Try a higher {flag}, or {advice}"),
        }
    }

    pub fn stopped(&self, stop: Stop, stats: &Stats, advice: &str) -> Failure {
        let message = self.explain(stop, stats, advice);
        if stop == Stop::Cancelled {
            Failure::interrupted(message)
        } else {
            Failure::stopped(message)
        }
    }
}
