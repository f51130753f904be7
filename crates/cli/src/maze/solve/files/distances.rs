//! `--distances`: every cell's distance from the start.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use breadth::Stop;
use breadth_maze::{Distances, Moves};
use breadth_shell::write_whole_within;

use crate::maze::solve::question::Question;
use crate::options::Options;

pub fn find(question: Arc<Question>, options: &Options) -> Result<Distances, Stop> {
    let limits = options.limits_left();
    let search = move || {
        let starts = &question.ends.starts;
        Distances::new(question.grid(), starts, question.moves, limits)
    };
    options.timer().run(search)?
}

pub fn write(
    path: &Path,
    question: Arc<Question>,
    distances: Arc<Distances>,
    options: &Options,
) -> breadth_shell::Result {
    write_whole_within(path, options.watchdog(), move |file| {
        write_csv(&question, &distances, file)
    })
}

fn write_csv(question: &Question, distances: &Distances, file: &mut dyn Write) -> io::Result<()> {
    let grid = question.grid();
    for cell in grid.cells() {
        let ends_row = cell.col + 1 == grid.cols();
        let end = if ends_row { '\n' } else { ',' };
        match (distances.get(cell), question.moves) {
            (None, _) => write!(file, "-1{end}")?,
            (Some(cost), Moves::Four) => write!(file, "{}{end}", cost.round() as u64)?,
            (Some(cost), Moves::Eight) => write!(file, "{cost:.6}{end}")?,
        }
    }
    Ok(())
}
