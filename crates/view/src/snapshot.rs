//! What Save picture saves.

use breadth_draw::{Point, Scene};

/// A scene with others laid on it, each cut off at its own edges.
pub struct Snapshot {
    pub page: Scene,
    /// Each with its top-left corner. The shapes of a pane that is zoomed in reach beyond it.
    pub panes: Vec<(Point, Scene)>,
}

impl From<Scene> for Snapshot {
    fn from(page: Scene) -> Self {
        let panes = Vec::new();
        Self { page, panes }
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Snapshot {
    pub fn into_png(mut self) -> std::io::Result<Vec<u8>> {
        for (corner, pane) in self.panes {
            self.page.image(corner, pane.size, pane.pixels().into());
        }
        let mut png = Vec::new();
        self.page.write_png(&mut png)?;
        Ok(png)
    }
}
