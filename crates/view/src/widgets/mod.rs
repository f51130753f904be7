//! The pieces that every tab is made of.

mod canvas;
mod controls;
mod fonts;
pub mod keys;
pub mod layout;
pub mod style;
mod viewport;

pub use canvas::{Canvas, fitted};
pub use controls::{
    centred, choice, frame_seconds, help, help_in_two_lines, label_as_image, large, now, option,
    section, slider, text_box, wait_or_cancel,
};
pub use layout::Shape;
pub use viewport::{Gesture, Surface, Viewport, is_uncovered, shift};
