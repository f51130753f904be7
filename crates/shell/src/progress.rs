//! A line of progress, and numbers as people read them.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// The line being shown, which notes must not run into.
static SHOWN: Mutex<Weak<Line>> = Mutex::new(Weak::new());

/// A line on standard error that appears for long work, on a terminal only, and goes when the last clone is dropped.
#[derive(Clone)]
pub struct Progress(Option<Arc<Line>>);

struct Line {
    total: Option<u64>,
    due: Mutex<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// A bar for `total` pieces of work, or a spinner.
    pub fn new(total: Option<u64>) -> Self {
        let line = || {
            Arc::new(Line {
                total,
                due: Mutex::new(Instant::now() + PATIENCE),
                bar: OnceLock::new(),
            })
        };
        Self(std::io::stderr().is_terminal().then(line))
    }

    /// Says how far the work is. It is cheap to call often.
    pub fn tell(&self, done: u64, message: impl FnOnce() -> String) {
        let Some(line) = &self.0 else { return };
        let Some(mut due) = line
            .due
            .try_lock()
            .ok()
            .filter(|due| **due <= Instant::now())
        else {
            return;
        };
        *due = Instant::now() + REFRESH;
        let bar = line.bar.get_or_init(|| {
            let _ = SHOWN.lock().map(|mut shown| *shown = Arc::downgrade(line));
            let (bar, template) = match line.total {
                Some(total) => (
                    ProgressBar::new(total),
                    "{bar:24} {percent}% {elapsed} {wide_msg}",
                ),
                None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}"),
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            bar.with_style(style).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
        bar.set_message(message());
    }

    /// Runs `print` with any line of progress out of its way.
    pub fn aside<T>(print: impl FnOnce() -> T) -> T {
        let line = SHOWN.lock().ok().and_then(|shown| shown.upgrade());
        match line.as_ref().and_then(|line| line.bar.get()) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// `1.50 GiB`.
pub fn bytes(bytes: u64) -> String {
    indicatif::HumanBytes(bytes).to_string()
}

/// `0.42 ms` or `3.10 s`.
pub fn seconds(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1.0 => format!("{:.2} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}
