//! Writing a still picture as PNG or SVG.

use std::io;
use std::path::Path;

use breadth::{Stats, Stop};
use breadth_draw::Scene;
use breadth_shell::{Failure, Result, extension, write_whole_within};

use crate::options::Options;

const EXTENSIONS: &[&str] = &["png", "svg"];

/// Refuses a picture that is not named as a PNG or an SVG.
pub fn check_picture_name(path: Option<&Path>) -> Result {
    if let Some(path) = path {
        extension(path, EXTENSIONS)?;
    }
    Ok(())
}

pub fn is_svg(path: &Path) -> Result<bool> {
    Ok(extension(path, EXTENSIONS)? == "svg")
}

/// Draws a scene and writes it, unless the time runs out.
pub fn write_picture(
    path: &Path,
    options: &Options,
    draw: impl FnOnce() -> io::Result<Scene> + Send + 'static,
) -> Result {
    let is_svg = is_svg(path)?;
    write_whole_within(path, options.watchdog(), move |file| {
        let scene = draw()?;
        if is_svg {
            scene.write_svg(file)
        } else {
            scene.write_png(file)
        }
    })
}

/// The failure for a file that the memory limit has no room to draw.
pub fn no_room_for(path: &Path, options: &Options) -> Failure {
    options
        .stopped(Stop::Memory, &Stats::default(), "")
        .followed_by(&format!("{} was not written", path.display()))
}
