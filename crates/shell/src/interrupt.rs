//! Ctrl-C, and SIGTERM and SIGHUP like it. The first asks the work to wind up; the second ends the program at once.

use std::sync::{LazyLock, OnceLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use breadth::Cancel;

use crate::{Failure, Result};

pub(crate) const EXIT_CODE: u8 = 130;
/// Work that does not look at the switch, such as waiting for input, is ended after this long.
const GRACE: Duration = Duration::from_millis(400);
const ECHO: Duration = Duration::from_millis(100);

static SWITCH: LazyLock<Cancel> = LazyLock::new(Cancel::new);
static FIRST_SIGNAL: OnceLock<Signal> = OnceLock::new();
static TIDYING: RwLock<()> = RwLock::new(());

struct Signal {
    came: Instant,
    /// Its number, if the program is to die of it instead of giving an exit code. A shell ends a loop only if its
    /// child died of the Ctrl-C that it got too.
    #[cfg_attr(not(unix), expect(dead_code))]
    fatal: Option<i32>,
}

#[cfg(unix)]
mod unix {
    use std::io::IsTerminal;
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::SignalsInfo;
    use signal_hook::iterator::exfiltrator::WithRawSiginfo;

    /// Without handlers the signals still end the program, only less tidily.
    pub fn install() {
        // Once this is caught, a write past `ulimit -f` fails as one to a full disk does.
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
        let caught = [SIGINT, SIGTERM]
            .into_iter()
            .chain((!is_under_nohup()).then_some(SIGHUP));
        let Ok(mut signals) = SignalsInfo::<WithRawSiginfo>::new(caught) else {
            return;
        };
        let _ = std::thread::Builder::new().spawn(move || {
            for info in signals.forever() {
                let is_fatal = info.si_signo == SIGHUP || is_from_the_keyboard(info.si_code);
                super::wind_up(is_fatal.then_some(info.si_signo));
            }
        });
    }

    /// Linux tells that the kernel sent a signal, and not a program. Elsewhere a terminal is taken as the sign.
    fn is_from_the_keyboard(code: i32) -> bool {
        const SI_KERNEL: i32 = 0x80;
        if cfg!(target_os = "linux") {
            code == SI_KERNEL
        } else {
            std::io::stderr().is_terminal()
        }
    }

    /// `nohup` has SIGHUP ignored, which Linux shows. Elsewhere the sign is that it takes the output off the terminal.
    fn is_under_nohup() -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        ignored.map_or(!std::io::stderr().is_terminal(), |ignored| {
            ignored >> (SIGHUP - 1) & 1 == 1
        })
    }
}

pub(crate) fn install() {
    #[cfg(unix)]
    unix::install();
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(|| wind_up(None));
}

fn wind_up(fatal: Option<i32>) {
    let first = FIRST_SIGNAL.get_or_init(|| Signal {
        came: Instant::now(),
        fatal,
    });
    // `timeout` signals twice in a row, which is not a person losing patience.
    if first.came.elapsed() > ECHO {
        end_program();
    }
    SWITCH.cancel();
    let _ = std::thread::Builder::new().spawn(|| {
        loop {
            std::thread::sleep(GRACE);
            if let Ok(_nobody_is_tidying) = TIDYING.try_write() {
                end_program();
            }
        }
    });
}

/// Ends an interrupted program in the way that its first signal calls for.
pub(crate) fn end_program() -> ! {
    #[cfg(unix)]
    if let Some(signal) = FIRST_SIGNAL.get().and_then(|signal| signal.fatal) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(EXIT_CODE.into())
}

/// The switch that Ctrl-C throws.
pub fn switch() -> Cancel {
    SWITCH.clone()
}

/// Fails once Ctrl-C has been pressed.
pub fn check() -> Result {
    if SWITCH.is_cancelled() {
        Err(Failure::interrupted("Ctrl-C was pressed"))
    } else {
        Ok(())
    }
}

/// While this is held, one Ctrl-C does not end the program: the holder has files to finish or to remove.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    TIDYING.read().unwrap_or_else(PoisonError::into_inner)
}
