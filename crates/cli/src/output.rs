//! Standard output, and the pieces that all commands print.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::time::Instant;

use anstream::AutoStream;
use anstyle::Style;
use breadth::Stats;
use breadth_draw::{Shot, counted, grouped};
use breadth_shell::{Progress, Result, extension, interrupt, seconds, write_whole};
use serde::Serialize;
use serde_json::{Value, json};

/// It drops colours where they are not wanted.
pub type Out = BufWriter<AutoStream<Stdout>>;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// What drawing and encoding the frames of a recording takes.
pub const FILM_BYTES: usize = 10 << 20;

/// The columns assumed for a file or a pipe.
const PIPE_WIDTH: usize = 120;

pub fn stdout() -> Out {
    BufWriter::with_capacity(1 << 16, AutoStream::auto(io::stdout()))
}

/// The columns that a line may fill.
pub fn width() -> usize {
    let terminal =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    terminal
        .or_else(|| std::env::var("COLUMNS").ok()?.parse().ok())
        .unwrap_or(PIPE_WIDTH)
}

pub fn write_json(out: &mut Out, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A list that is written as it is made, because it may be too long to hold as JSON values.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An object with one more key, if there is a value for it.
pub struct WithKey<'a, T>(pub &'a Value, pub &'a str, pub Option<T>);

impl<T: Serialize> Serialize for WithKey<'_, T> {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut object = serializer.serialize_map(None)?;
        self.0
            .as_object()
            .into_iter()
            .flatten()
            .try_for_each(|(key, value)| object.serialize_entry(key, value))?;
        self.2
            .iter()
            .try_for_each(|value| object.serialize_entry(self.1, value))?;
        object.end()
    }
}

/// The keys that every search has: `status`, those of `answer`, `method` and `stats`.
pub fn search_json(status: &str, answer: Value, method: &str, stats: &Stats) -> Value {
    let mut object = json!({"status": status});
    answer
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(key, value)| object[key] = value.clone());
    object["method"] = method.into();
    object["stats"] = json!({"expanded": stats.expanded, "generated": stats.generated, "seconds": stats.elapsed.as_secs_f64()});
    object
}

pub fn write_work(out: &mut Out, method: impl Display, stats: &Stats) -> io::Result<()> {
    let (expanded, generated) = (counted(stats.expanded, "state"), grouped(stats.generated));
    writeln!(
        out,
        "{DIM}By {method}: {expanded} expanded, {generated} generated, {}.{DIM:#}",
        seconds(stats.elapsed)
    )
}

/// Refuses a recording that is not named as a GIF.
pub fn check_film_name(path: Option<&Path>) -> Result {
    path.map_or(Ok(()), |path| extension(path, &["gif"]).map(drop))
}

pub fn write_film(
    path: &Path,
    shots: impl Iterator<Item = Shot>,
    deadline: Option<Instant>,
) -> Result {
    write_whole(path, |file| write_frames(path, shots, deadline, file))
}

/// Writes the recording that is meant for `path` to `file`.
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
            Err(io::ErrorKind::TimedOut.into())
        } else {
            Ok(shot)
        }
    });
    breadth_draw::write_gif(shots, file)
}
