//! Ctrl-C, and SIGTERM and SIGHUP like it.
//!
//! The first signal cancels the work, which then gets a moment to say how far it got and to remove
//! its files. A second signal ends the program at once.

mod shutdown;
#[cfg(unix)]
mod unix;

pub(crate) use shutdown::end_program;
pub use shutdown::{check, postpone, switch};

/// Installs the handlers. If that fails the signals still end the program, only less tidily.
pub(crate) fn install() {
    #[cfg(unix)]
    unix::install();
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(|| shutdown::handle_signal(None));
}
