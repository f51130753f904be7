//! Standard output, as people read it.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::AutoStream;
use anstyle::Style;
use breadth::Stats;
use breadth_draw::{counted, grouped};
use breadth_shell::seconds;

/// Standard output. It drops colours where they are not wanted.
pub type Out = BufWriter<AutoStream<Stdout>>;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

const BUFFER_BYTES: usize = 64 << 10;
/// The columns assumed for a file or a pipe.
const PIPE_WIDTH: usize = 120;

pub fn stdout() -> Out {
    BufWriter::with_capacity(BUFFER_BYTES, AutoStream::auto(io::stdout()))
}

/// From now on every byte goes out as it is, which suits output that has no colours. The filter that
/// drops colours looks at each byte, which is slow, and drops control characters too.
pub fn stop_filtering(out: &mut Out) {
    *out.get_mut() = AutoStream::always_ansi(io::stdout());
}

/// The columns that a line may fill.
pub fn width() -> usize {
    if let Some((columns, _rows)) = terminal_size::terminal_size_of(io::stdout()) {
        return usize::from(columns.0);
    }
    let columns = std::env::var("COLUMNS").unwrap_or_default();
    columns.parse().unwrap_or(PIPE_WIDTH)
}

/// Writes the line that says which method was used, and how much work it did.
pub fn write_work(out: &mut Out, method: impl Display, stats: &Stats) -> io::Result<()> {
    let expanded = counted(stats.expanded, "state");
    let generated = grouped(stats.generated);
    let time = seconds(stats.elapsed);
    writeln!(
        out,
        "{DIM}By {method}: {expanded} expanded, {generated} generated, {time}.{DIM:#}"
    )
}
