//! The files that `maze solve` writes, within what is left of the limits.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use breadth::{Stats, Stop};
use breadth_draw::{Ending, Scene, Shading, Watched, maze_film, maze_picture, route_on_picture};
use breadth_maze::{Cell, Distances, Maze, Moves, Route};
use breadth_shell::{Failure, Result, check_outputs, extension, note, write_whole_within};
use clap::Args;

use super::question::Question;
use crate::options::Options;
use crate::output::{FILM_BYTES, check_film_name, write_frames};

/// A recording shows at most so many cells being found, and fewer if the memory limit has no room for them.
const MAX_RECORDED_CELLS: usize = 8 << 20;
const BYTES_PER_RECORDED_CELL: usize = 250;
const BYTES_PER_DISTANCE: usize = 8;
/// Its steps, its turns as points, and their outline.
const BYTES_PER_DRAWN_STEP: usize = 20;

#[derive(Args)]
pub struct Files {
    /// Draws the route over a heat map of distances, or on the maze's own picture
    #[arg(long, value_name = "OUT.png|OUT.svg")]
    picture: Option<PathBuf>,
    /// Records the search
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
    /// Writes every cell's distance from the start, with -1 where there is none; - for standard output
    #[arg(long, value_name = "OUT.csv")]
    distances: Option<PathBuf>,
}

pub fn picture_kind(path: &Path) -> Result<&'static str> {
    extension(path, &["png", "svg"])
}

/// Draws a scene and writes it, unless the time runs out.
pub fn write_picture(
    path: &Path,
    options: &Options,
    draw: impl FnOnce() -> io::Result<Scene> + Send + 'static,
) -> Result {
    let kind = picture_kind(path)?;
    write_whole_within(path, options.watchdog(), move |file| {
        let scene = draw()?;
        if kind == "svg" {
            scene.write_svg(file)
        } else {
            scene.write_png(file)
        }
    })
}

pub fn no_room_for(path: &Path, options: &Options) -> Failure {
    options
        .stopped(Stop::Memory, &Stats::default(), "")
        .followed_by(&format!("{} was not written", path.display()))
}

impl Files {
    pub fn check(&self, input: Option<&Path>) -> Result {
        self.picture.as_deref().map(picture_kind).transpose()?;
        check_film_name(self.record.as_deref())?;
        let distances = self
            .distances
            .as_deref()
            .filter(|path| path.as_os_str() != "-");
        check_outputs(
            &[self.picture.as_deref(), self.record.as_deref(), distances],
            &[input],
        )
    }

    pub fn write(
        &self,
        question: &Arc<Question>,
        route: Option<&Route>,
        closest: Option<&Route>,
        options: &Options,
    ) -> Result {
        let has_heat_map = self.picture.is_some() && question.picture.is_none();
        let mut distances = None;
        if self.distances.is_some() || has_heat_map {
            match find_distances(question, options) {
                Ok(found) => distances = Some(Arc::new(found)),
                Err(stop @ Stop::Cancelled) => return Err(Failure::interrupted(stop)),
                Err(stop) if self.distances.is_some() => {
                    let message = format!(
                        "{stop} before every cell's distance was known. Try a higher limit"
                    );
                    return Err(Failure::stopped(message));
                }
                Err(stop) => note(format!("the picture has no heat map, because {stop}")),
            }
        }
        if let (Some(path), Some(distances)) = (&self.distances, distances.clone()) {
            let question = Arc::clone(question);
            write_whole_within(path, options.watchdog(), move |file| {
                write_distances(&question, &distances, file)
            })?;
        }
        if let Some(path) = &self.picture {
            let caption = route.map_or("No route".into(), |route| question.length_of(route));
            let heat_map = distances.take().filter(|_| has_heat_map);
            draw(
                path,
                Arc::clone(question),
                route.or(closest).cloned(),
                heat_map,
                caption,
                options,
            )?;
        }
        drop(distances);
        self.record
            .as_deref()
            .map_or(Ok(()), |path| record(path, Arc::clone(question), options))
    }
}

fn area_of(question: &Question) -> usize {
    question.grid().rows() as usize * question.grid().cols() as usize
}

fn find_distances(
    question: &Arc<Question>,
    options: &Options,
) -> std::result::Result<Distances, Stop> {
    let question = Arc::clone(question);
    let limits = options.limits_left();
    options.timer().run(move || {
        Distances::new(
            question.grid(),
            &question.ends.starts,
            question.moves,
            limits,
        )
    })?
}

fn write_distances(
    question: &Question,
    distances: &Distances,
    file: &mut dyn Write,
) -> io::Result<()> {
    let grid = question.grid();
    grid.cells().try_for_each(|cell: Cell| {
        let end = if cell.col + 1 == grid.cols() {
            '\n'
        } else {
            ','
        };
        match distances.get(cell) {
            None => write!(file, "-1{end}"),
            Some(cost) if question.moves == Moves::Four => {
                write!(file, "{}{end}", cost.round() as u64)
            }
            Some(cost) => write!(file, "{cost:.6}{end}"),
        }
    })
}

/// The picture is made smaller if the memory limit has no room for it.
fn draw(
    path: &Path,
    question: Arc<Question>,
    route: Option<Route>,
    heat_map: Option<Arc<Distances>>,
    caption: String,
    options: &Options,
) -> Result {
    let steps = route.as_ref().map_or(0, |route| route.steps().len());
    let held = steps * BYTES_PER_DRAWN_STEP
        + heat_map
            .as_ref()
            .map_or(0, |_| area_of(&question) * BYTES_PER_DISTANCE)
        + question
            .picture
            .as_deref()
            .map_or(0, |file| Maze::memory_to_read(file) / 2);
    let full = breadth_draw::full_picture_bytes(question.grid(), question.picture.is_some());
    let share = (options.memory().saturating_sub(held) as f32 / full as f32).min(1.0);
    if share < 1.0 && share * (full as f32) < breadth_draw::LEAST_PICTURE_BYTES as f32 {
        return Err(no_room_for(path, options));
    }
    let scale = share.sqrt();
    if scale < 1.0 {
        note(format!(
            "the picture has {:.0}% of its full size, to stay within the memory limit",
            scale * 100.0
        ));
    }
    write_picture(path, options, move || {
        let grid = question.grid();
        if let Some(file) = &question.picture {
            return route_on_picture(file, grid, route.as_ref(), question.ends(), scale)
                .map_err(io::Error::other);
        }
        let (shading, caption) = match &heat_map {
            Some(all) => (
                Shading::Heat(all),
                format!("{caption} · deepest blue: {:.0} away", all.farthest()),
            ),
            None => (Shading::Plain, caption),
        };
        Ok(maze_picture(
            grid,
            &shading,
            route.iter().flat_map(Route::cells),
            question.ends(),
            caption,
            scale,
        ))
    })
}

fn record(path: &Path, question: Arc<Question>, options: &Options) -> Result {
    // What the frames leave is shared between the search and what is remembered of it.
    let half = options
        .memory()
        .checked_sub(FILM_BYTES)
        .ok_or_else(|| no_room_for(path, options))?
        / 2;
    let most = MAX_RECORDED_CELLS.min(half / BYTES_PER_RECORDED_CELL);
    let limits = options.limits_left().memory(half);
    let shown = path.to_owned();
    let (report, stopped) = std::sync::mpsc::channel();
    let written = write_whole_within(path, options.watchdog(), move |file| {
        let search = (question.moves, question.algorithm);
        let mut watched = Watched::maze(question.grid(), question.ends(), search, limits, most);
        watched.advance(u64::MAX);
        if let Some(Ending::Stopped(stop)) = watched.ending {
            let _ = report.send((stop, watched.stats));
            return Err(io::Error::other(stop.to_string()));
        }
        if watched.trace.is_cut() {
            note(format!(
                "the recording shows the first {most} cells of the search, and then the route"
            ));
        }
        write_frames(
            &shown,
            maze_film(question.grid(), question.ends(), &watched),
            None,
            file,
        )
    });
    match stopped.try_recv() {
        Ok((stop, stats)) => Err(options.stopped(stop, &stats, "leaving out --record")),
        Err(_) => written,
    }
}
