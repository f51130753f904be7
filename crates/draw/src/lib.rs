//! Says once what a search, a maze, a graph, a board and a game look like, and writes that as PNG,
//! SVG or GIF.
//!
//! Each subject (`maze`, `graph`, `puzzle`, `brick`, `chart`) turns its model into a [`Scene`],
//! which is a list of shapes. The back ends in `scene`, and the window, draw any scene. `search`
//! puts a recorded search into words.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod brick;
mod camera;
mod caption;
mod chart;
pub mod graph;
mod key;
mod layout;
mod marker;
mod maze;
mod numbers;
mod puzzle;
mod scene;
mod search;
mod theme;
mod ticks;

pub use brick::{brick_film, brick_scene};
pub use camera::{Camera, Framing, Placement, Spot};
pub use chart::chart;
pub use layout::CellLayout;
pub use maze::{
    LEAST_PICTURE_BYTES, Map, MazeLook, Measure, Shading, WALLS_SEPARATE, draw_rulers,
    full_picture_bytes, ground_colour, maze_film, maze_framing, maze_on_picture, maze_picture,
    maze_sheet, maze_sheet_bytes, why_no_route,
};
pub use numbers::{counted, grouped};
pub use puzzle::{
    SearchTree, board_layout, board_picture, board_scene, puzzle_film, solution_picture,
};
pub use scene::{Align, BASELINE, Colour, Point, Scene, Shape, Shot, write_gif};
pub use search::{current_line, frontiers, narration, pseudocode, summary};
pub use theme::Theme;

/// The Rust examples in the README and the docs are tested here, where all the libraries are at
/// hand.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/grids.md")]
struct Manual;
