//! Writing a long text that several threads make.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

/// More could not be kept up with by the one that writes.
const MAX_THREADS: usize = 4;

/// Writes the text of each of so many `parts`, in their order.
///
/// Turning numbers into text takes longer than writing it. So the parts are dealt to a few threads
/// in turn, and collected from them in the same order.
pub fn write_parts(
    parts: usize,
    threads: usize,
    text_of: impl Fn(usize) -> Vec<u8> + Sync,
    file: &mut dyn Write,
) -> io::Result<()> {
    let threads = threads.min(parts).min(MAX_THREADS);
    if threads <= 1 {
        return (0..parts).try_for_each(|part| file.write_all(&text_of(part)));
    }
    let text_of = &text_of;
    thread::scope(|scope| {
        let mut receivers = Vec::new();
        for first_part in 0..threads {
            let (sender, receiver) = mpsc::sync_channel(1);
            receivers.push(receiver);
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut own_parts = (first_part..parts).step_by(threads);
                // Sending fails once the writing has, and then the rest is not needed.
                let _ = own_parts.try_for_each(|part| sender.send(text_of(part)));
            })?;
        }
        for receiver in receivers.iter().cycle().take(parts) {
            file.write_all(&receiver.recv().map_err(io::Error::other)?)?;
        }
        Ok(())
    })
}
