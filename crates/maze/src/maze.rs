//! A maze as it was read.

use std::fmt;

use crate::{Cell, Costs, Direction, Grid, Movement, Terrain};

/// The two ends, as indices into whatever is kept for each.
pub(crate) const START: usize = 0;
pub(crate) const GOAL: usize = 1;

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
    /// Cells between thin walls: `+--+` or `o---o` and `|`, box-drawing characters, or underscores
    /// and bars.
    WallDrawing,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// PNG, JPEG, GIF, BMP, WebP or SVG, with a cell for each pixel.
    Picture,
    /// Only the size of a board without walls. It is read only when
    /// [asked for](crate::ReadOptions::empty_board).
    EmptyBoard,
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
            Self::EmptyBoard => "empty board",
        })
    }
}

/// A grid as it was read, with what its file says about the [ends](Self::ends).
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) costs: Option<Costs>,
    pub(crate) form: Form,
    /// The starts and the goals that the file marks.
    pub(crate) markers: [Vec<Cell>; 2],
    pub(crate) named: NamedEnds,
    /// Only a picture has them.
    pub(crate) landmarks: Option<Landmarks>,
    /// Whether the file has numbers beside the grid that may well be its ends, so that no rule may
    /// guess them.
    pub(crate) may_list_ends: bool,
    pub(crate) water: Option<Grid>,
    pub(crate) notes: Vec<String>,
}

/// A grid as a matrix without markers, so that its [ends](Maze::ends) can be checked or guessed.
impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self::new(grid, Form::Matrix, Default::default())
    }
}

/// The ends that the caller named before the maze was read.
#[derive(Clone, Debug, Default)]
pub(crate) struct NamedEnds {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub to_centre: bool,
    pub are_corners: bool,
    /// Whether characters were named for the starts.
    pub has_start_signs: bool,
}

impl NamedEnds {
    /// The starts, and then the goals.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&self.goals).copied()
    }

    pub fn has_cells(&self) -> bool {
        !self.starts.is_empty() || !self.goals.is_empty()
    }
}

/// The places in a picture that may be ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Landmarks {
    /// The gaps in the outer wall: those at the top first, then left, right and bottom.
    pub openings: Vec<Opening>,
    /// The middle of the room that lies at the middle of the maze.
    pub centre: Option<Cell>,
    /// The top-left and the bottom-right cell, if the maze is a box or has no outer wall.
    pub corners: Option<[Cell; 2]>,
    /// A shorter route between guessed ends has not gone through the maze.
    pub least_route: u32,
    /// An end within so many pixels of an opening stands at that opening.
    pub reach: u32,
    /// Whether there is so little doubt about the walls that a missing route is the maze's fault,
    /// not the reader's.
    pub is_clear: bool,
}

/// A stretch of the outer wall that is open.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    /// Round a corner an opening belongs to two sides.
    pub sides: Sides,
    pub cells: Vec<Cell>,
    /// Where a route begins or ends: in a picture the middle, and otherwise any of the cells.
    pub ends: Vec<Cell>,
}

/// A set of the outer wall's four sides, with a bit for each [`Direction`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sides(u8);

impl Sides {
    pub fn only(side: Direction) -> Self {
        Self(1 << side as u8)
    }

    pub fn contains(self, side: Direction) -> bool {
        self.0 & Self::only(side).0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Maze {
    /// The most bytes that a maze's file may have: 1 GiB.
    pub const MAX_BYTES: usize = 1 << 30;

    pub(crate) fn new(grid: Grid, form: Form, markers: [Vec<Cell>; 2]) -> Self {
        Self {
            grid,
            costs: None,
            form,
            markers,
            named: NamedEnds::default(),
            landmarks: None,
            may_list_ends: false,
            water: None,
            notes: Vec::new(),
        }
    }

    /// The cells and walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cost of entering each cell, if costs were [asked for](crate::ReadOptions::costs).
    pub fn costs(&self) -> Option<&Costs> {
        self.costs.as_ref()
    }

    /// The grid and the costs, to be searched with these moves.
    pub fn into_terrain(self, movement: impl Into<Movement>) -> Terrain {
        let terrain = Terrain::new(self.grid, movement);
        match self.costs {
            Some(costs) => terrain
                .with_costs(costs)
                .expect("a cost is read with each cell"),
            None => terrain,
        }
    }

    /// The form that it was written in.
    pub fn form(&self) -> Form {
        self.form
    }

    /// What the user should hear about: whatever was guessed or skipped, and options that changed
    /// nothing.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The water of a Moving AI map that has some, as a grid in which only the water is open.
    ///
    /// No step leads from land to water or back. So water is a wall in [`grid`](Self::grid), unless
    /// an end that was [named](crate::ReadOptions::from) lies on it: then both are open, with thin
    /// walls along the shore.
    pub fn water(&self) -> Option<&Grid> {
        self.water.as_ref()
    }
}
