//! A line of progress on the terminal.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows nothing.
const FIRST_DELAY: Duration = Duration::from_millis(500);
const REFRESH_INTERVAL: Duration = Duration::from_millis(100);
const BAR_TEMPLATE: &str = "{bar:24} {percent}% {elapsed} {wide_msg}";
const SPINNER_TEMPLATE: &str = "{spinner} {elapsed} {wide_msg}";

/// The line being shown, which notes must not run into.
static SHOWN: Mutex<Weak<ProgressLine>> = Mutex::new(Weak::new());

/// A line on standard error that appears for long work, on a terminal only. It is erased when the
/// last clone is dropped.
#[derive(Clone)]
pub struct Progress {
    /// `None` if standard error is not a terminal.
    line: Option<Arc<ProgressLine>>,
}

struct ProgressLine {
    total: Option<u64>,
    next_refresh: Mutex<Instant>,
    /// Made at the first refresh.
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// A bar for `total` pieces of work, or a spinner if their number is not known.
    pub fn new(total: Option<u64>) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self { line: None };
        }
        let line = ProgressLine {
            total,
            next_refresh: Mutex::new(Instant::now() + FIRST_DELAY),
            bar: OnceLock::new(),
        };
        Self {
            line: Some(Arc::new(line)),
        }
    }

    /// Says how far the work is. It is cheap to call often: `message` runs only for a refresh.
    pub fn tell(&self, done: u64, message: impl FnOnce() -> String) {
        let Some(line) = &self.line else { return };
        // If another thread is refreshing the line, this one need not wait to do the same.
        let Ok(mut next_refresh) = line.next_refresh.try_lock() else {
            return;
        };
        let now = Instant::now();
        if now < *next_refresh {
            return;
        }
        *next_refresh = now + REFRESH_INTERVAL;

        let bar = line.bar.get_or_init(|| {
            if let Ok(mut shown) = SHOWN.lock() {
                *shown = Arc::downgrade(line);
            }
            new_bar(line.total)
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

fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), BAR_TEMPLATE),
        None => (ProgressBar::new_spinner(), SPINNER_TEMPLATE),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
