//! The pieces that every mode is made of.

mod canvas;
mod controls;
mod fonts;
mod panels;
pub mod style;

pub use canvas::Canvas;
pub use controls::{choice, frame_seconds, help, label_as_image, large, now, pressed, section};
pub use panels::{bar_frame, side_panel, stage};
