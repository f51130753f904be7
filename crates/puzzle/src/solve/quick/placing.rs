//! Solving as people do: put the top row or the left column in place, and never touch it again.
//!
//! The tiles of a line are brought home one at a time, and each is then locked. That fails for the
//! last one, whose home has become a dead end: the blank could not get out of it. So that tile is
//! only brought near, and a small search arranges it together with its neighbour, within a *window*
//! of six cells:
//!
//! ```text
//! # # N L      # locked
//! . . w w      N the neighbour's home, which it may leave for a while
//! . . w w      L the last tile's home
//! . . . .      w the rest of the window
//! ```

use breadth::{Budget, Limits, Stats, Stop};

use crate::model::{Move, Size};
use crate::packed::{Geometry, Problem};

/// A window reaches this many cells into the board.
const WINDOW_DEPTH: usize = 3;

/// A board on its way to a goal whose blank is in the bottom-right corner.
pub(super) struct Placing {
    geometry: Geometry,
    /// For each cell, its tile, which is named by its home.
    tile_in: Vec<u16>,
    /// For each tile, its cell.
    cell_of: Vec<usize>,
    /// For each cell, whether its tile is home for good.
    locked: Vec<bool>,
    rows_placed: usize,
    cols_placed: usize,
    /// The moves so far.
    pub moves: Vec<Move>,
}

/// The top row or the left column of what is not in place yet. Its strides let the same code place
/// either.
#[derive(Clone, Copy)]
struct Edge {
    first_cell: usize,
    len: usize,
    /// From one cell of the edge to the next.
    stride_along: usize,
    /// From a cell to its neighbour further from the edge.
    stride_inward: usize,
}

impl Edge {
    fn cell(self, inward: usize, along: usize) -> usize {
        self.first_cell + inward * self.stride_inward + along * self.stride_along
    }
}

/// The cells of the three things that matter in a window. The other tiles may end up anywhere.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WindowState {
    blank: usize,
    neighbour: usize,
    last: usize,
}

impl WindowState {
    /// The state after the blank moves to the cell `to`.
    fn after(self, to: usize) -> Self {
        let slid = |cell: usize| if cell == to { self.blank } else { cell };
        Self {
            blank: to,
            neighbour: slid(self.neighbour),
            last: slid(self.last),
        }
    }
}

impl Placing {
    pub fn new(problem: Problem) -> Self {
        let cells = problem.homes.len();
        let mut cell_of = vec![0; cells];
        for (cell, &tile) in problem.homes.iter().enumerate() {
            cell_of[usize::from(tile)] = cell;
        }
        Self {
            geometry: problem.geometry,
            tile_in: problem.homes,
            cell_of,
            locked: vec![false; cells],
            rows_placed: 0,
            cols_placed: 0,
            moves: Vec::new(),
        }
    }

    /// The size of what is not in place yet.
    pub fn size_left(&self) -> Size {
        let rows = self.geometry.size.rows() - self.rows_placed;
        let cols = self.geometry.size.cols() - self.cols_placed;
        Size::new(rows, cols).expect("at least 2×2 is left")
    }

    /// What is not in place yet, as a board of its own.
    pub fn problem_left(&self) -> Problem {
        let size = self.size_left();
        let mut homes = Vec::with_capacity(size.cells());
        for (&tile, &is_locked) in self.tile_in.iter().zip(&self.locked) {
            if !is_locked {
                let [home_row, home_col] = self.geometry.lines(tile.into());
                let row = usize::from(home_row) - self.rows_placed;
                let col = usize::from(home_col) - self.cols_placed;
                homes.push((row * size.cols() + col) as u16);
            }
        }
        Problem {
            geometry: Geometry::new(size, size.cells() - 1),
            homes,
        }
    }

    /// Whether more than 2×2 is left.
    pub fn has_line_to_place(&self) -> bool {
        let left = self.size_left();
        left.rows().max(left.cols()) >= WINDOW_DEPTH
    }

    /// Solves the last 2×2. Its tiles can only turn in a ring, so when one is home and the blank
    /// too, all are.
    pub fn place_last_square(&mut self) {
        let corner = self.rows_placed * self.geometry.size.cols() + self.cols_placed;
        self.bring(corner, corner, |cell| cell == corner);
        let blank_home = self.geometry.blank_home;
        self.walk_around(corner, |blank| blank == blank_home);
    }

    /// Places the line that leaves the squarer rest. More than 2×2 must be left. Each move counts
    /// as one state.
    pub fn place_line(&mut self, limits: &Limits, spent: &mut Stats) -> Result<(), Stop> {
        let left = self.size_left();
        let cols = self.geometry.size.cols();
        let first_cell = self.rows_placed * cols + self.cols_placed;
        let edge = if left.rows() >= left.cols() {
            self.rows_placed += 1;
            Edge {
                first_cell,
                len: left.cols(),
                stride_along: 1,
                stride_inward: cols,
            }
        } else {
            self.cols_placed += 1;
            Edge {
                first_cell,
                len: left.rows(),
                stride_along: cols,
                stride_inward: 1,
            }
        };
        let mut budget = Budget::new(limits.left_after(spent));
        let placed = self.place_edge(edge, &mut budget);
        *spent += budget.stats();
        placed
    }

    fn place_edge(&mut self, edge: Edge, budget: &mut Budget) -> Result<(), Stop> {
        for along in 0..edge.len {
            budget.check()?;
            let moves_before = self.moves.len();
            // A tile is named by its home, so this is both the tile and its target.
            let home = edge.cell(0, along);
            if along + 1 < edge.len {
                self.bring(home, home, |cell| cell == home);
            } else if self.cell_of[home] != home {
                self.place_last(edge);
            }
            self.locked[home] = true;
            let made = (self.moves.len() - moves_before) as u64;
            budget.spend(made, made);
        }
        Ok(())
    }

    /// Brings the last tile of `edge` home, together with its neighbour.
    fn place_last(&mut self, edge: Edge) {
        let end = edge.len - 1;
        let last = edge.cell(0, end);
        let neighbour = edge.cell(0, end - 1);
        let mut window = Vec::new();
        for inward in 0..WINDOW_DEPTH {
            window.push(edge.cell(inward, end - 1));
            window.push(edge.cell(inward, end));
        }
        let is_in_window = |cell: usize| window.contains(&cell);

        // First the tile and the blank must both be in the window.
        let far_corner = edge.cell(WINDOW_DEPTH - 1, end);
        self.bring(last, far_corner, is_in_window);
        self.walk_around(self.cell_of[last], is_in_window);

        let start = WindowState {
            blank: self.blank(),
            neighbour,
            last: self.cell_of[last],
        };
        let successors = |&state: &WindowState| {
            let cells = self.geometry.neighbours(state.blank);
            cells
                .filter(|&cell| is_in_window(cell))
                .map(move |cell| state.after(cell))
        };
        let are_home = |state: &WindowState| state.neighbour == neighbour && state.last == last;
        let path = breadth::bfs(start, successors, are_home)
            .into_path()
            .expect("any two tiles can be placed in a 3×2 window");
        for state in &path.states()[1..] {
            self.move_blank(state.blank);
        }
    }

    /// Moves `tile` toward `target` until it has `arrived`. For each step the blank goes to the
    /// cell in front of the tile, and then changes places with it.
    fn bring(&mut self, tile: usize, target: usize, arrived: impl Fn(usize) -> bool) {
        while !arrived(self.cell_of[tile]) {
            let cell = self.cell_of[tile];
            // Taking the step nearer to the blank makes a staircase, at three moves a step instead
            // of five.
            let in_front = self
                .steps_toward(cell, target)
                .min_by_key(|&next| self.distance(next, self.blank()))
                .expect("what is locked lies beyond the target");
            // Most of the way is straight. Only getting round the tile needs a search.
            while let Some(next) = self.straight_step(in_front, cell) {
                self.move_blank(next);
            }
            self.walk_around(cell, |blank| blank == in_front);
            self.move_blank(cell);
        }
    }

    /// A cell other than `avoided` that takes the blank nearer to `target`.
    fn straight_step(&self, target: usize, avoided: usize) -> Option<usize> {
        self.steps_toward(self.blank(), target)
            .find(|&next| next != avoided)
    }

    /// Moves the blank by a shortest way round the cell `avoided`, until it has `arrived`.
    fn walk_around(&mut self, avoided: usize, arrived: impl Fn(usize) -> bool) {
        if arrived(self.blank()) {
            return;
        }
        let is_free = |&cell: &usize| cell != avoided && !self.locked[cell];
        let successors = |&cell: &usize| self.geometry.neighbours(cell).filter(is_free);
        let path = breadth::bfs(self.blank(), successors, |&cell| arrived(cell))
            .into_path()
            .expect("two free lines leave a way round any tile");
        for &cell in &path.states()[1..] {
            self.move_blank(cell);
        }
    }

    /// The neighbours of `cell` that are nearer to `target`, and not locked.
    fn steps_toward(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        self.geometry.neighbours(cell).filter(move |&next| {
            !self.locked[next] && self.distance(next, target) < self.distance(cell, target)
        })
    }

    fn distance(&self, a: usize, b: usize) -> u8 {
        let [a_row, a_col] = self.geometry.lines(a);
        let [b_row, b_col] = self.geometry.lines(b);
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    fn blank(&self) -> usize {
        self.cell_of[self.geometry.blank_home]
    }

    /// Moves the blank to the neighbouring cell `to`.
    fn move_blank(&mut self, to: usize) {
        let from = self.blank();
        if let Some((step, _)) = self.geometry.moves(from).find(|&(_, cell)| cell == to) {
            self.moves.push(step);
        }
        let blank = usize::from(self.tile_in[from]);
        let tile = usize::from(self.tile_in[to]);
        self.cell_of.swap(blank, tile);
        self.tile_in.swap(from, to);
    }
}
