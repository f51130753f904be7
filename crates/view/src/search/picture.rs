//! The panes as one picture to save, each under its result.

use breadth_draw::{Align, Scene, Theme, summary};

use super::view::SearchView;
use crate::snapshot::Snapshot;

const MARGIN: f32 = 16.0;
const HEADING_HEIGHT: f32 = 56.0;
const TEXT_SIZE: f32 = 28.0;
/// The width of a character as a share of the text's size, at most and on average.
const CHARACTER_WIDTH: f32 = 0.6;

impl<S: Clone + PartialEq> SearchView<S> {
    pub fn picture(&self) -> Option<Snapshot> {
        let canvases = &self.canvases[..self.recordings.len()];
        let panes = canvases.iter().map(|canvas| canvas.picture());
        let panes: Vec<Scene> = panes.collect::<Option<_>>()?;
        let [width, height] = panes.first()?.size;
        let background = panes[0].background;
        let is_dark = background == Theme::DARK.background;
        let ink = if is_dark {
            Theme::DARK.ink
        } else {
            Theme::LIGHT.ink
        };

        let pitch = width + MARGIN;
        let size = [
            MARGIN + pitch * panes.len() as f32,
            HEADING_HEIGHT + height + MARGIN,
        ];
        let mut picture = Snapshot::from(Scene::new(size, background));
        for (index, pane) in panes.into_iter().enumerate() {
            let left = MARGIN + pitch * index as f32;
            let heading = summary(&self.recordings[index], self.playback.position());
            let fitting = width / (heading.chars().count() as f32 * CHARACTER_WIDTH);
            let at = [left, HEADING_HEIGHT / 2.0];
            picture
                .page
                .text(at, TEXT_SIZE.min(fitting), Align::Left, ink, heading);
            picture.panes.push(([left, HEADING_HEIGHT], pane));
        }
        Some(picture)
    }
}
