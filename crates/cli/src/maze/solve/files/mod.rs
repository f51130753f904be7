//! The files that `maze solve` writes, within what is left of the limits.

mod distances;
mod film;
mod picture;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use breadth::Stop;
use breadth_maze::Distances;
use breadth_shell::{Failure, Result, check_outputs, note};
use clap::Args;

use super::findings::Findings;
use super::question::Question;
use crate::maze::picture_file::check_picture_name;
use crate::options::Options;
use crate::output::check_film_name;

#[derive(Args)]
pub struct Files {
    /// Draws the route over a heat map of distances, or on the maze's own picture
    #[arg(long, value_name = "OUT.png|OUT.svg")]
    picture: Option<PathBuf>,
    /// Records the search
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
    /// Writes every cell's distance from the start, with -1 where there is none; - for standard
    /// output
    #[arg(long, value_name = "OUT.csv")]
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

    pub fn write(
        &self,
        question: &Arc<Question>,
        findings: &Findings,
        options: &Options,
    ) -> Result {
        let has_heat_map = self.picture.is_some() && question.picture.is_none();
        let mut distances = None;
        if self.distances.is_some() || has_heat_map {
            distances = self.find_distances(question, options)?;
        }
        if let (Some(path), Some(distances)) = (&self.distances, &distances) {
            distances::write(path, Arc::clone(question), Arc::clone(distances), options)?;
        }

        // The distances are large, so they are dropped as soon as no file needs them.
        let heat_map = distances.filter(|_| has_heat_map);
        if let Some(path) = &self.picture {
            picture::write(path, Arc::clone(question), findings, heat_map, options)?;
        }
        if let Some(path) = &self.record {
            film::write(path, Arc::clone(question), options)?;
        }
        Ok(())
    }

    /// At a limit a picture does without the distances, but `--distances` fails.
    fn find_distances(
        &self,
        question: &Arc<Question>,
        options: &Options,
    ) -> Result<Option<Arc<Distances>>> {
        match distances::find(Arc::clone(question), options) {
            Ok(found) => Ok(Some(Arc::new(found))),
            Err(stop @ Stop::Cancelled) => Err(Failure::interrupted(stop)),
            Err(stop) if self.distances.is_some() => Err(Failure::stopped(format!(
                "{stop} before every cell's distance was known. Try a higher limit"
            ))),
            Err(stop) => {
                note(format!("the picture has no heat map, because {stop}"));
                Ok(None)
            }
        }
    }
}
