//! The files that `maze solve` writes, within what is left of the limits.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use breadth::Stop;
use breadth_draw::counted;
use breadth_maze::Distances;
use breadth_shell::{Failure, Result, check_outputs, note, write_whole_within};
use clap::Args;

use super::findings::Findings;
use super::print::length_of;
use crate::maze::common::files::film;
use crate::maze::common::files::picture::{self, Colouring, Drawing};
use crate::maze::common::{Question, distance_table};
use crate::options::Options;
use crate::output::{check_film_name, check_picture_name};

#[derive(Args, Clone)]
pub struct Files {
    /// Draws the route over a heat map of distances, or on the maze's own picture
    #[arg(long, value_name = "OUT.png|OUT.svg", conflicts_with = "cases")]
    picture: Option<PathBuf>,
    /// Saves the search as an animated GIF
    #[arg(long, value_name = "OUT.gif", conflicts_with = "cases")]
    record: Option<PathBuf>,
    /// Writes every cell's distance from the start, with -1 where there is none; - for standard
    /// output
    #[arg(long, value_name = "OUT.csv", conflicts_with = "cases")]
    distances: Option<PathBuf>,
}

impl Files {
    /// Refuses names that will not do, before any work is done.
    pub fn check(&self, input: Option<&Path>) -> Result {
        let picture = self.picture.as_deref();
        let film = self.record.as_deref();
        check_picture_name(picture)?;
        check_film_name(film)?;
        let table = self.distances.as_deref();
        let table_file = table.filter(|path| path.as_os_str() != "-");
        check_outputs(&[picture, film, table_file], &[input])
    }

    pub fn has_distances(&self) -> bool {
        self.distances.is_some()
    }

    pub fn write(
        &self,
        question: &Arc<Question>,
        findings: &Findings,
        options: &Options,
    ) -> Result {
        // A heat map would hide the maze's own picture, its costs or its shortest paths.
        let is_bare = question.picture.is_none() && !question.has_costs();
        let has_heat_map = self.picture.is_some() && is_bare && findings.paths().is_none();
        let mut distances = findings.distances.clone();
        if distances.is_none() && (self.has_distances() || has_heat_map) {
            distances = self.find_distances(question, options)?;
        }
        if let (Some(path), Some(distances)) = (&self.distances, &distances) {
            let question = Arc::clone(question);
            let distances = Arc::clone(distances);
            write_whole_within(path, options.watchdog(), move |file| {
                distance_table::write(&question.terrain, &distances, b',', file)
            })?;
        }

        // The distances are large, so they are dropped as soon as no file needs them.
        let heat_map = distances.filter(|_| has_heat_map);
        if let Some(path) = &self.picture {
            let drawing = drawing_of(question, findings, heat_map);
            picture::write(path, Arc::clone(question), drawing, options)?;
        }
        if let Some(path) = &self.record {
            film::write(path, Arc::clone(question), findings.algorithm, options)?;
        }
        Ok(())
    }

    /// At a limit a picture does without the distances, but `--distances` fails.
    fn find_distances(
        &self,
        question: &Arc<Question>,
        options: &Options,
    ) -> Result<Option<Arc<Distances>>> {
        let limits = question.limits_beside(options.limits_left());
        let question = Arc::clone(question);
        let search = move || question.terrain.distances(&question.ends.starts, limits);
        match options.timer().run(search).flatten() {
            Ok(found) => Ok(Some(Arc::new(found))),
            Err(stop @ Stop::Cancelled) => Err(Failure::interrupted(stop)),
            Err(stop) if self.has_distances() => Err(Failure::stopped(format!(
                "{stop} before every cell's distance was known. Try a higher limit"
            ))),
            Err(stop) => {
                note(format!("the picture has no heat map, because {stop}"));
                Ok(None)
            }
        }
    }
}

fn drawing_of(
    question: &Question,
    findings: &Findings,
    heat_map: Option<Arc<Distances>>,
) -> Drawing {
    let mut caption = match findings.route() {
        Some(route) => length_of(route, question),
        None => "No route".into(),
    };
    let mut colouring = Colouring::Plain;
    if let Some(paths) = findings.paths() {
        let cells = counted(paths.cells() as u64, "cell");
        caption += &format!(" · blue: {cells} on best paths");
        colouring = Colouring::ShortestPaths(Arc::clone(paths));
    } else if let Some(distances) = heat_map {
        caption += &format!(" · deepest blue: {:.0} away", distances.farthest());
        colouring = Colouring::Heat(distances);
    }
    Drawing {
        colouring,
        route: findings.shown_route().cloned(),
        caption,
    }
}
