//! The line of text under a picture or a film.

use crate::scene::{Align, Scene, text_width};
use crate::theme::Theme;

const TEXT_SIZE: f32 = 13.0;
/// From the bottom of the scene up to the middle of the text.
const ABOVE_BOTTOM: f32 = 17.0;

/// Writes `caption` at the foot of `scene`, which has left room for it. A caption that is too long
/// for the scene is made smaller.
pub(crate) fn captioned(mut scene: Scene, caption: String) -> Scene {
    let [width, height] = scene.size;
    let at = [width / 2.0, height - ABOVE_BOTTOM];
    let size = TEXT_SIZE.min(width / text_width(&caption, 1.0));
    scene.text(at, size, Align::Centre, Theme::LIGHT.ink, caption);
    scene
}
