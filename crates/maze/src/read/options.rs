//! What the caller knows about a maze before it is read.

use crate::Cell;
use crate::maze::{GOAL, NamedEnds, START};

/// The shade of a picture's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// Darker than the floor.
    Dark,
    /// Lighter than the floor.
    Light,
}

/// Settles what [`Maze::read_with`](crate::Maze::read_with) would otherwise guess.
///
/// ```
/// use breadth_maze::{Cell, Maze, ReadOptions};
///
/// let options = ReadOptions::new().open("1").start("2").goal("3");
/// let maze = Maze::read_with(b"2 1 0\n0 1 3", &options)?;
/// assert_eq!(maze.ends(&[], &[])?.goals, [Cell::new(1, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) walls: String,
    pub(crate) open: String,
    /// Those of the starts and those of the goals.
    pub(crate) markers: [String; 2],
    pub(crate) costs: Vec<(char, u32)>,
    pub(crate) has_digit_costs: bool,
    /// If the input is an empty board, the number from which its positions count.
    pub(crate) empty_board: Option<u32>,
    pub(crate) ink: Option<Ink>,
    pub(crate) ends: NamedEnds,
}

impl ReadOptions {
    /// Everything is told from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// These characters or digits are the walls, and all others are open.
    pub fn walls(mut self, signs: &str) -> Self {
        self.walls = as_in_a_file(signs);
        self
    }

    /// Only these characters or digits, and the markers, are open. With [`walls`](Self::walls) too,
    /// any other is an error.
    pub fn open(mut self, signs: &str) -> Self {
        self.open = as_in_a_file(signs);
        self
    }

    /// These characters or digits mark the starts, in place of `S` and `A`. Their cells are open.
    pub fn start(mut self, signs: &str) -> Self {
        self.markers[START] = as_in_a_file(signs);
        self.ends.has_start_signs = !signs.is_empty();
        self
    }

    /// These characters or digits mark the goals, in place of `E`, `G` and `B`. Their cells are
    /// open.
    pub fn goal(mut self, signs: &str) -> Self {
        self.markers[GOAL] = as_in_a_file(signs);
        self
    }

    /// The cost of entering a cell, by its character or digit. A wall that is named here can be
    /// entered. Any other open cell costs 1, but a marker is free if the plain floor is.
    ///
    /// ```
    /// use breadth_maze::{Cell, Maze, ReadOptions};
    ///
    /// let options = ReadOptions::new().costs(&[('~', 5)]);
    /// let maze = Maze::read_with(b"S~\n.E", &options)?;
    /// assert_eq!(maze.costs().unwrap().get(Cell::new(0, 1)), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn costs(mut self, costs: &[(char, u32)]) -> Self {
        let in_a_file = |sign: char| as_in_a_file(&sign.to_string()).pop().unwrap_or(sign);
        let costs = costs.iter().map(|&(sign, cost)| (in_a_file(sign), cost));
        self.costs = costs.collect();
        self
    }

    /// Whether the grid holds the cost of entering each cell: digits that are run together, or
    /// separated whole numbers. Nothing is then a wall unless [`walls`](Self::walls) says so, which
    /// may name a number such as `-1`.
    pub fn digit_costs(mut self, has_them: bool) -> Self {
        self.has_digit_costs = has_them;
        self
    }

    /// The input is no grid, but the size of a board without walls: `rows cols` or one side. The
    /// start's `row col` and the goal's may follow, and they count from `first`.
    pub fn empty_board(mut self, first: u32) -> Self {
        self.empty_board = Some(first);
        self
    }

    /// A picture's walls have this shade.
    pub fn ink(mut self, ink: Ink) -> Self {
        self.ink = Some(ink);
        self
    }

    /// The route starts at one of these cells. Of the ways to read a picture, one is then chosen
    /// that suits them.
    pub fn from(mut self, cells: &[Cell]) -> Self {
        self.ends.starts = cells.to_vec();
        self
    }

    /// The route ends at one of these cells.
    pub fn to(mut self, cells: &[Cell]) -> Self {
        self.ends.goals = cells.to_vec();
        self
    }

    /// Whether the middle of the maze is a goal.
    pub fn to_centre(mut self, is_goal: bool) -> Self {
        self.ends.to_centre = is_goal;
        self
    }

    /// Whether the ends that are not named are the top-left and the bottom-right cell, even if they
    /// are walls.
    pub fn corners(mut self, are_ends: bool) -> Self {
        self.ends.are_corners = are_ends;
        self
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.has_digit_costs || !self.costs.is_empty()
    }

    pub(crate) fn has_cost_for(&self, sign: char) -> bool {
        self.costs.iter().any(|&(named, _)| named == sign)
    }

    /// All the characters that are named.
    pub(crate) fn signs(&self) -> String {
        let with_costs: String = self.costs.iter().map(|&(sign, _)| sign).collect();
        [
            &*with_costs,
            &self.walls,
            &self.open,
            &self.markers[START],
            &self.markers[GOAL],
        ]
        .concat()
    }
}

/// Full-width characters turn into ASCII, as they do in the text that is read.
fn as_in_a_file(signs: &str) -> String {
    // The byte-order mark keeps the decoder from guessing another encoding.
    let marked = format!("\u{feff}{signs}");
    match breadth_text::decode(marked.as_bytes()) {
        Ok(decoded) => decoded.into(),
        Err(_) => signs.into(),
    }
}
