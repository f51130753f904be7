//! The line of text under a picture or a film.

use crate::scene::{Align, Scene};
use crate::theme::Theme;

const TEXT_SIZE: f32 = 13.0;
/// From the bottom of the scene up to the middle of the text.
const ABOVE_BOTTOM: f32 = 17.0;

/// Writes `caption` at the foot of `scene`, which has left room for it.
pub(crate) fn captioned(mut scene: Scene, caption: String) -> Scene {
    let [width, height] = scene.size;
    let at = [width / 2.0, height - ABOVE_BOTTOM];
    scene.text(at, TEXT_SIZE, Align::Centre, Theme::LIGHT.ink, caption);
    scene
}
