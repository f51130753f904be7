//! Ctrl-C, and SIGTERM like it. The first asks the work to wind up; the second ends the program at once.

use std::sync::{LazyLock, OnceLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use breadth::Cancel;

use crate::{Failure, Result};

pub(crate) const EXIT_CODE: u8 = 130;
/// Work that does not look at the switch, such as waiting for input, is ended after this long.
const GRACE: Duration = Duration::from_millis(400);
const ECHO: Duration = Duration::from_millis(100);

static SWITCH: LazyLock<Cancel> = LazyLock::new(Cancel::new);
static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();
static TIDYING: RwLock<()> = RwLock::new(());

pub(crate) fn install() {
    // Without a handler the signal still ends the program, only less tidily.
    #[cfg(unix)]
    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new([signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM])
    {
        std::thread::spawn(move || signals.forever().for_each(|_| wind_up()));
    }
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(wind_up);
}

fn wind_up() {
    // `timeout` signals twice in a row, which is not a person losing patience.
    if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > ECHO {
        std::process::exit(EXIT_CODE.into());
    }
    SWITCH.cancel();
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(GRACE);
            if let Ok(_nobody_is_tidying) = TIDYING.try_write() {
                std::process::exit(EXIT_CODE.into());
            }
        }
    });
}

/// The switch that Ctrl-C throws.
pub fn switch() -> Cancel {
    SWITCH.clone()
}

/// Fails once Ctrl-C has been pressed.
pub fn check() -> Result {
    if SWITCH.is_cancelled() { Err(Failure::interrupted("Ctrl-C was pressed")) } else { Ok(()) }
}

/// While this is held, one Ctrl-C does not end the program: the holder has files to finish or to remove.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    TIDYING.read().unwrap_or_else(PoisonError::into_inner)
}
