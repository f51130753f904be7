//! `--picture` and `--record`, within what is left of the limits.

use std::path::{Path, PathBuf};

use breadth_draw::graph::{self as drawn, MAX_RECORDED_NODES, PICTURE_BYTES};
use breadth_graph::{Graph, Weight};
use breadth_record::{Algorithm, Recording};
use breadth_shell::{Failure, Result, check_outputs, note};
use clap::Args;

use super::ends::Ends;
use super::input::Input;
use crate::options::Options;
use crate::output::{
    check_film_name, check_picture_name, is_svg, no_room_for, write_film, write_picture,
};

#[derive(Args)]
pub struct Files {
    /// Draws a small graph by its layers, with the tree of the search
    #[arg(long, value_name = "OUT.png|OUT.svg")]
    picture: Option<PathBuf>,
    /// Saves the search of a small graph as an animated GIF, with its queue
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
}

/// What the files show on the graph.
pub struct Drawing {
    pub ends: Ends,
    pub algorithm: Algorithm,
    pub path: Option<breadth_graph::Path>,
    /// The greatest distance that was asked for.
    pub within: Option<Weight>,
}

impl Files {
    /// Refuses names that will not do, before any work is done.
    pub fn check_names(&self, input: Option<&Path>) -> Result {
        let picture = self.picture.as_deref();
        let film = self.record.as_deref();
        check_picture_name(picture)?;
        check_film_name(film)?;
        check_outputs(&[picture, film], &[input])
    }

    pub fn has_recording(&self) -> bool {
        self.record.is_some()
    }

    /// Refuses a graph that is too large to draw, before it is searched.
    pub fn check_size(&self, graph: &Graph) -> Result {
        let flags = match (&self.picture, &self.record) {
            (None, None) => return Ok(()),
            (Some(_), None) => "--picture",
            (None, Some(_)) => "--record",
            (Some(_), Some(_)) => "--picture and --record",
        };
        let fits = drawn::check_size(graph);
        fits.map_err(|too_large| Failure::input(format!("{too_large}. Leave out {flags}")))
    }

    pub fn write(&self, input: Input, drawing: Drawing, options: &Options) -> Result {
        let Some(first_file) = self.picture.as_ref().or(self.record.as_ref()) else {
            return Ok(());
        };
        if input.memory_left(options) < PICTURE_BYTES {
            return Err(no_room_for(first_file, options));
        }
        if self.uses_own_font()?
            && let Some(lack) = drawn::font_note(input.graph)
        {
            note(lack);
        }
        if let Some(file) = &self.record {
            record(file, input, &drawing, options)?;
        }
        if let Some(file) = &self.picture {
            draw(file, input.graph, drawing, options)?;
        }
        Ok(())
    }

    /// The names in an SVG are text, for which its viewer finds a font.
    fn uses_own_font(&self) -> Result<bool> {
        match (&self.picture, &self.record) {
            (Some(picture), None) => Ok(!is_svg(picture)?),
            _ => Ok(true),
        }
    }
}

fn draw(file: &Path, graph: &'static Graph, drawing: Drawing, options: &Options) -> Result {
    write_picture(file, options, move || {
        let Ends { starts, goals, .. } = &drawing.ends;
        let path = drawing.path.as_ref();
        Ok(drawn::picture(graph, starts, goals, path, drawing.within))
    })
}

/// Runs the search again, observed this time, and writes its film.
fn record(file: &Path, input: Input, drawing: &Drawing, options: &Options) -> Result {
    let graph = input.graph;
    let ends = [&drawing.ends.starts[..], &drawing.ends.goals[..]];
    let algorithm = drawing.algorithm;
    let limits = options.limits_left().memory(input.memory_left(options));
    let mut recording = Recording::graph(graph, ends, algorithm, limits, MAX_RECORDED_NODES);
    recording.advance(u64::MAX);
    if let Some(Err(stop)) = recording.ending {
        return Err(options.stopped(stop, &recording.stats, "leaving out --record"));
    }
    let shots = drawn::film(graph, ends, &recording);
    write_film(file, shots, options.deadline())
}
