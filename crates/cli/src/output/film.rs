//! Writing a recording as a GIF.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use breadth_draw::Shot;
use breadth_shell::{Progress, Result, extension, interrupt, write_whole};

/// The memory that drawing and encoding the frames of a recording takes.
pub const FILM_BYTES: usize = 10 << 20;

/// Refuses a recording that is not named as a GIF.
pub fn check_film_name(path: Option<&Path>) -> Result {
    if let Some(path) = path {
        extension(path, &["gif"])?;
    }
    Ok(())
}

pub fn write_film(
    path: &Path,
    shots: impl Iterator<Item = Shot>,
    deadline: Option<Instant>,
) -> Result {
    write_whole(path, |file| write_frames(path, shots, deadline, file))
}

/// Writes to `file` the recording that is meant for `path`. It fails at the deadline or at Ctrl-C.
pub fn write_frames(
    path: &Path,
    shots: impl Iterator<Item = Shot>,
    deadline: Option<Instant>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let progress = Progress::new(None);
    let shots = shots.enumerate().map(|(frame, shot)| {
        progress.tell(0, || format!("writing frame {frame} of {}", path.display()));
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || interrupt::check().is_err() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(shot)
    });
    breadth_draw::write_gif(shots, file)
}
