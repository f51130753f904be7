//! The files that `maze solve` writes.

use std::path::{Path, PathBuf};

use breadth::Stop;
use breadth_draw::{Ending, Scene, Shading, Watched, maze_film, maze_picture, route_on_picture};
use breadth_maze::{Cell, Distances, Moves, Route};
use breadth_shell::{Failure, Result, check_outputs, extension, note, write_whole};
use clap::Args;

use super::solve::Question;
use crate::options::Options;
use crate::output::{check_film_name, write_film};

/// A recording shows at most so many cells being found, and fewer if the memory limit has no room for them.
const MAX_RECORDED_CELLS: usize = 8 << 20;
const BYTES_PER_RECORDED_CELL: usize = 200;

#[derive(Args)]
pub struct Files {
    /// Draws the route over a heat map of distances, or on the maze's own picture
    #[arg(long, value_name = "OUT.png|OUT.svg")]
    picture: Option<PathBuf>,
    /// Records the search
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
    /// Writes every cell's distance from the start; -1 where there is none
    #[arg(long, value_name = "OUT.csv")]
    distances: Option<PathBuf>,
}

pub fn picture_kind(path: &Path) -> Result<&'static str> {
    extension(path, &["png", "svg"])
}

pub fn write_picture(path: &Path, scene: &Scene) -> Result {
    let kind = picture_kind(path)?;
    write_whole(path, |file| if kind == "svg" { scene.write_svg(file) } else { scene.write_png(file) })
}

impl Files {
    pub fn check(&self, input: Option<&Path>) -> Result {
        self.picture.as_deref().map(picture_kind).transpose()?;
        check_film_name(self.record.as_deref())?;
        check_outputs(&[&self.picture, &self.record, &self.distances].map(Option::as_deref), &[input])
    }

    pub fn write(
        &self,
        question: &Question,
        route: Option<&Route>,
        closest: Option<&Route>,
        options: &Options,
    ) -> Result {
        let (grid, ends) = (question.grid(), question.ends());
        let wants_distances = self.distances.is_some() || self.picture.is_some() && question.picture.is_none();
        let distances =
            wants_distances.then(|| Distances::new(grid, ends[0], question.moves, options.limits_with_progress()));
        let distances = match distances.transpose() {
            Err(stop @ Stop::Cancelled) => return Err(Failure::interrupted(stop)),
            Err(stop) if self.distances.is_some() => {
                return Err(Failure::stopped(format!(
                    "{stop} before every cell's distance was known. Try a higher limit"
                )));
            }
            found => found
                .inspect_err(|stop| note(format!("the picture has no heat map, because {stop}")))
                .unwrap_or_default(),
        };
        if let (Some(path), Some(distances)) = (&self.distances, &distances) {
            write_distances(path, question, distances)?;
        }
        if let Some(path) = &self.picture {
            let cells = route.or(closest).into_iter().flat_map(Route::cells);
            let scene = match &question.picture {
                Some(file) => {
                    route_on_picture(file, cells, ends).map_err(|error| Failure::file("write", path, error))?
                }
                None => {
                    let found = route.map_or("No route".into(), |route| question.length_of(route));
                    let scale = distances
                        .as_ref()
                        .map_or(String::new(), |all| format!(" · deepest blue: {:.0} away", all.farthest()));
                    maze_picture(
                        grid,
                        &distances.as_ref().map_or(Shading::Plain, Shading::Heat),
                        cells,
                        ends,
                        found + &scale,
                    )
                }
            };
            write_picture(path, &scene)?;
        }
        self.record.as_deref().map_or(Ok(()), |path| record(path, question, options))
    }
}

fn write_distances(path: &Path, question: &Question, distances: &Distances) -> Result {
    let grid = question.grid();
    write_whole(path, |file| {
        grid.cells().try_for_each(|cell: Cell| {
            let end = if cell.col + 1 == grid.cols() { '\n' } else { ',' };
            match distances.get(cell) {
                None => write!(file, "-1{end}"),
                Some(cost) if question.moves == Moves::Four => write!(file, "{}{end}", cost.round() as u64),
                Some(cost) => write!(file, "{cost:.6}{end}"),
            }
        })
    })
}

fn record(path: &Path, question: &Question, options: &Options) -> Result {
    let (search, most) =
        ((question.moves, question.algorithm), MAX_RECORDED_CELLS.min(options.memory() / BYTES_PER_RECORDED_CELL));
    let mut watched = Watched::maze(question.grid(), question.ends(), search, options.limits_with_progress(), most);
    watched.advance(u64::MAX);
    if let Some(Ending::Stopped(stop)) = watched.ending {
        return Err(options.stopped(stop, &watched.stats, "leaving out --record"));
    } else if watched.trace.is_cut() {
        note(format!("the recording shows the first {most} cells of the search, and then the route"));
    }
    write_film(path, maze_film(question.grid(), question.ends(), &watched))
}
