//! What happens between a signal and the end of the program.

use std::sync::{LazyLock, OnceLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use breadth::Cancel;

use crate::failure::{Failure, Kind, Result};

/// Work that does not notice being cancelled, such as waiting for input, is ended after this long.
const GRACE_PERIOD: Duration = Duration::from_millis(400);
/// Signals this close together count as one: `timeout` sends two in a row.
const SAME_SIGNAL_WINDOW: Duration = Duration::from_millis(100);

static CANCEL: LazyLock<Cancel> = LazyLock::new(Cancel::new);
static FIRST_SIGNAL: OnceLock<Signal> = OnceLock::new();
/// Each holder of unfinished files takes a read lock. So the write lock can be had only when there
/// is none, and keeps a new one from starting while the program ends.
static UNFINISHED_FILES: RwLock<()> = RwLock::new(());

struct Signal {
    received: Instant,
    /// Its number, if the program is to die of it instead of giving an exit code. A shell ends a
    /// loop only if its child died of the Ctrl-C that the shell got too.
    #[cfg_attr(not(unix), expect(dead_code))]
    die_of: Option<i32>,
}

/// Cancels the work, or for a second signal ends the program. It runs on an ordinary thread, not
/// inside a signal handler.
pub(super) fn handle_signal(die_of: Option<i32>) {
    let first = FIRST_SIGNAL.get_or_init(|| Signal {
        received: Instant::now(),
        die_of,
    });
    if first.received.elapsed() > SAME_SIGNAL_WINDOW {
        end_program();
    }
    CANCEL.cancel();
    let _ = std::thread::Builder::new().spawn(end_after_grace_period);
}

fn end_after_grace_period() {
    loop {
        std::thread::sleep(GRACE_PERIOD);
        if let Ok(_no_unfinished_files) = UNFINISHED_FILES.try_write() {
            end_program();
        }
    }
}

/// Ends an interrupted program in the way that its first signal calls for.
pub(crate) fn end_program() -> ! {
    #[cfg(unix)]
    if let Some(signal) = FIRST_SIGNAL.get().and_then(|signal| signal.die_of) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(Kind::Interrupted as i32)
}

/// The [`Cancel`] that Ctrl-C cancels, for a search's limits.
pub fn switch() -> Cancel {
    CANCEL.clone()
}

/// Fails once Ctrl-C has been pressed.
pub fn check() -> Result {
    if CANCEL.is_cancelled() {
        Err(Failure::interrupted("Ctrl-C was pressed"))
    } else {
        Ok(())
    }
}

/// While this is held, one Ctrl-C does not end the program: the holder has files to finish or to
/// remove.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    UNFINISHED_FILES
        .read()
        .unwrap_or_else(PoisonError::into_inner)
}
