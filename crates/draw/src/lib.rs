//! Records a search, says once what it, a maze, a board and a game look like, and writes that as PNG, SVG or GIF.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod brick;
mod chart;
mod film;
mod layout;
mod maze;
mod maze_files;
mod puzzle;
mod raster;
mod scene;
mod svg;
mod textbook;
mod theme;
mod trace;
mod watched;

pub use brick::{GROWING_FRAMES, Reel, Thought, brick_scene};
pub use chart::chart;
pub use film::{Shot, write_gif};
pub use layout::Layout;
pub use maze::{MazeLook, Shading};
pub use maze_files::{
    LEAST_PICTURE_BYTES, full_picture_bytes, maze_film, maze_picture, maze_sheet, maze_sheet_bytes,
    route_on_picture,
};
pub use puzzle::{board_layout, board_scene, puzzle_film, tree_scene};
pub use scene::{Align, Colour, Point, Scene, Shape};
pub use textbook::Textbook;
pub use theme::Theme;
pub use trace::{Moment, Node, Pricing, Stride, Trace};
pub use watched::{Ending, Watched};

/// `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    (1..digits.len())
        .rev()
        .skip(2)
        .step_by(3)
        .for_each(|at| digits.insert(at, ','));
    digits
}

/// `1 step` or `1,200 steps`.
pub fn counted(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The Rust examples in the README and the docs are tested here, where all the libraries are at hand.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
