//! The marks of a start and a goal, which differ in letter and shape as well as in colour.

use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

#[derive(Clone, Copy)]
pub(crate) enum Marker {
    Start,
    Goal,
}

impl Marker {
    pub fn draw(self, scene: &mut Scene, centre: Point, side: f32, theme: &Theme) {
        let (letter, roundness, colour) = match self {
            Self::Start => ("S", 1.0, theme.start),
            Self::Goal => ("G", 0.3, theme.goal),
        };
        scene.dot(centre, side, roundness, colour);
        scene.text(centre, side * 0.7, Align::Centre, Colour::WHITE, letter);
    }
}
