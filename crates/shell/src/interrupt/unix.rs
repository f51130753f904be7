//! Catching signals on Unix.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;

use super::shutdown::handle_signal;

/// Linux's `si_code` for a signal that the kernel sent, as it does for a key, and not a program.
const SI_KERNEL: i32 = 0x80;

pub fn install() {
    // Once this is caught, a write past `ulimit -f` fails as one to a full disk does.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());

    let mut caught = vec![SIGINT, SIGTERM];
    if !is_under_nohup() {
        caught.push(SIGHUP);
    }
    let Ok(mut signals) = SignalsInfo::<WithRawSiginfo>::new(caught) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        for info in signals.forever() {
            let must_die_of_it = info.si_signo == SIGHUP || is_from_the_keyboard(info.si_code);
            handle_signal(must_die_of_it.then_some(info.si_signo));
        }
    });
}

/// Only Linux tells who sent a signal. Elsewhere running in a terminal is taken as the sign.
fn is_from_the_keyboard(code: i32) -> bool {
    if cfg!(target_os = "linux") {
        code == SI_KERNEL
    } else {
        io::stderr().is_terminal()
    }
}

/// `nohup` starts a program with SIGHUP ignored, which Linux shows. Elsewhere the sign is that it
/// takes the output off the terminal.
fn is_under_nohup() -> bool {
    match ignored_signals() {
        Some(mask) => mask & (1 << (SIGHUP - 1)) != 0,
        None => !io::stderr().is_terminal(),
    }
}

/// On Linux, a mask in which bit n − 1 is set if signal n is ignored.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
