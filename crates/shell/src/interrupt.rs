//! Ctrl-C. The first asks the work to wind up; the second ends the program at once.

use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use breadth::Cancel;

use crate::{Failure, Result};

pub(crate) const EXIT_CODE: u8 = 130;
/// Work that does not look at the switch, such as waiting for input, is ended after this long.
const GRACE: Duration = Duration::from_millis(400);

static SWITCH: LazyLock<Cancel> = LazyLock::new(Cancel::new);
static TIDYING: RwLock<()> = RwLock::new(());

pub(crate) fn install() {
    // Without a handler Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| {
        if SWITCH.is_cancelled() {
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
