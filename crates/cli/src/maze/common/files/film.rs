//! `--record`: the search as a GIF.

use std::io;
use std::path::Path;
use std::sync::{Arc, mpsc};

use breadth_draw::maze_film;
use breadth_record::{Algorithm, Recording};
use breadth_shell::{Result, note, write_whole_within};

use crate::maze::common::question::Question;
use crate::options::Options;
use crate::output::{FILM_BYTES, no_room_for, write_frames};

/// A recording shows at most so many cells being found, and fewer if the memory limit has no room
/// for them.
const MAX_RECORDED_CELLS: usize = 8 << 20;
const BYTES_PER_RECORDED_CELL: usize = 250;

/// Runs the search again, observed this time, and writes its film.
pub fn write(
    path: &Path,
    question: Arc<Question>,
    algorithm: Algorithm,
    options: &Options,
) -> Result {
    // What the frames leave is shared between the search and what is remembered of it.
    let Some(room) = options.memory().checked_sub(FILM_BYTES + question.bytes()) else {
        return Err(no_room_for(path, options));
    };
    let limits = options.limits_left().memory(room / 2);
    let max_cells = MAX_RECORDED_CELLS.min(room / 2 / BYTES_PER_RECORDED_CELL);

    // The work may run on another thread and can fail only with an I/O error, so a search that is
    // stopped tells why through this channel.
    let (stop_sender, stop_receiver) = mpsc::channel();
    let shown_path = path.to_owned();
    let written = write_whole_within(path, options.watchdog(), move |file| {
        let terrain = &question.terrain;
        let ends = question.ends();
        let mut recording = Recording::terrain(terrain, ends, algorithm, limits, max_cells);
        recording.advance(u64::MAX);
        if let Some(Err(stop)) = recording.ending {
            // Nobody listens if the watchdog has given up meanwhile.
            let _ = stop_sender.send((stop, recording.stats));
            return Err(io::Error::other(stop.to_string()));
        }
        if recording.trace.is_cut() {
            let rest = if ends[1].is_empty() {
                ""
            } else {
                ", and then the route"
            };
            note(format!(
                "the recording shows the first {max_cells} cells of the search{rest}"
            ));
        }
        write_frames(
            &shown_path,
            maze_film(terrain, ends, &recording),
            None,
            file,
        )
    });
    match stop_receiver.try_recv() {
        Ok((stop, stats)) => Err(options.stopped(stop, &stats, "leaving out --record")),
        Err(_) => written,
    }
}
