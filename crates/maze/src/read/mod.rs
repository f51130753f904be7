//! Reading a maze in any form that people have one in.

mod characters;
mod detect;
mod digits;
mod drawing;
mod list;
mod moving_ai;
mod outline;
mod picture;
mod rows;
mod silhouette;

use std::fmt;

pub use moving_ai::{Scenario, read_scenarios};

use crate::{Cell, Grid};

breadth_text::define_read_error!("a maze or a scenario file");

type Result<T> = std::result::Result<T, breadth_text::TextError>;

/// The form that a maze was written in. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `rows cols`, then that many 0 (open) and 1 (wall).
    Judge,
    /// 0 and 1 with no header: separated, run together, CSV or a nested list.
    Matrix,
    /// `#` for a wall, `.` or a space for an open cell, and letters for the ends.
    Characters,
    /// Cells between thin walls of `+--+` or `o---o` and `|`.
    WallDrawing,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// PNG, JPEG, GIF or BMP, with a cell for each pixel.
    Picture,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Judge => "judge form",
            Self::Matrix => "matrix",
            Self::Characters => "characters",
            Self::WallDrawing => "wall drawing",
            Self::MovingAi => "Moving AI map",
            Self::Picture => "picture",
        })
    }
}

/// A grid as it was read, with what its file says about the [ends](Self::ends).
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    form: Form,
    /// The starts and the goals.
    pub(crate) markers: [Vec<Cell>; 2],
    /// The top-left and the bottom-right cell, without a picture's margin.
    pub(crate) frame: [Cell; 2],
    /// The gaps in a picture's outer wall, where they need not lie on the frame.
    pub(crate) openings: Option<Vec<Vec<Cell>>>,
    notes: Vec<String>,
}

impl Maze {
    /// The most bytes that a maze's file may have: 1 GiB.
    pub const MAX_BYTES: usize = 1 << 30;

    /// Reads a maze in any [`Form`], which is told from the content.
    pub fn read(bytes: &[u8]) -> std::result::Result<Self, ReadError> {
        Self::read_with_walls(bytes, "")
    }

    /// Reads a maze in which the characters or digits of `walls` are the walls, and all others are open. If `walls`
    /// is empty, the usual ones are.
    pub fn read_with_walls(bytes: &[u8], walls: &str) -> std::result::Result<Self, ReadError> {
        detect::read(bytes, walls).map_err(ReadError)
    }

    fn new(grid: Grid, form: Form, markers: [Vec<Cell>; 2]) -> Self {
        let frame = [Cell::default(), Cell::new(grid.rows() - 1, grid.cols() - 1)];
        Self { grid, form, markers, frame, openings: None, notes: Vec::new() }
    }

    /// The cells and walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The form that it was written in.
    pub fn form(&self) -> Form {
        self.form
    }

    /// What the user should hear about, such as a line that was skipped as a title.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
