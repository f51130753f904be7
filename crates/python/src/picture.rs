//! Scenes as the bytes of PNG and SVG files.

use std::path::PathBuf;

use breadth_draw::Scene;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::signals::on_every_core;

/// Draws a scene, and gives it as an SVG or else as a PNG.
pub fn encode(
    py: Python<'_>,
    as_svg: bool,
    draw: impl FnOnce() -> PyResult<Scene> + Send + 'static,
) -> PyResult<Vec<u8>> {
    // The picture of a graph takes a search for its layers.
    on_every_core(py, move |_| {
        let scene = draw()?;
        let mut bytes = Vec::new();
        if as_svg {
            scene.write_svg(&mut bytes)?;
        } else {
            scene.write_png(&mut bytes)?;
        }
        Ok(bytes)
    })?
}

/// Writes a file whole or not at all.
#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, bytes: &[u8]) -> PyResult<()> {
    let written = py.detach(|| breadth_shell::write_bytes(&path, bytes));
    written.map_err(|failure| PyOSError::new_err(failure.message().to_owned()))
}
