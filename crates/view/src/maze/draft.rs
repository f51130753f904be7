//! The maze being worked on, and how the pointer changes it.

use std::rc::Rc;

use breadth_maze::{Cell, Grid, Kind, Maze};

/// Larger mazes could not be redrawn within a frame.
const MAX_CELLS: u64 = 1 << 24;

/// A maze that the user can change.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// It is shared with the searches and the undo history, and copied when it is changed.
    pub grid: Rc<Grid>,
    /// The starts and the goals.
    pub ends: [Vec<Cell>; 2],
}

/// What a drag does.
#[derive(Clone, Copy)]
pub enum Tool {
    /// Makes cells open, or walls.
    Paint { open: bool },
    /// Moves `ends[side][index]`.
    MoveEnd { side: usize, index: usize },
}

impl Draft {
    /// A maze of `kind`, or with none an empty field.
    pub fn generate(rows: u32, cols: u32, kind: Option<Kind>, seed: u64) -> Self {
        let grid = match kind {
            Some(kind) => breadth_maze::generate(rows, cols, kind, seed),
            None => Grid::from_fn(rows, cols, |_| true),
        };
        let ends = match kind {
            Some(_) => [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)],
            // Away from the edges, so that a search can be seen to spread all round.
            None => [
                Cell::new(rows / 2, cols / 4),
                Cell::new(rows / 2, cols - 1 - cols / 4),
            ],
        };
        Self {
            grid: Rc::new(grid.expect("the controls allow only possible sizes")),
            ends: ends.map(|cell| vec![cell]),
        }
    }

    /// The maze in a file, and what to say about it.
    pub fn read(bytes: &[u8]) -> Result<(Self, String), String> {
        let maze = Maze::read(bytes).map_err(|error| format!("This is not a maze: {error:#}"))?;
        let grid = maze.grid();
        let size = format!("{}×{}", grid.rows(), grid.cols());
        if u64::from(grid.rows()) * u64::from(grid.cols()) > MAX_CELLS {
            return Err(format!(
                "The window takes mazes of up to {MAX_CELLS} cells, and this is {size}. \
                 Use breadth maze solve."
            ));
        }

        let mut about = format!("Opened {size} ({}); ", maze.form());
        let mut notes = maze.notes().to_vec();
        let ends = match maze.ends(&[], &[]) {
            Ok(ends) => {
                about += &format!("its ends are {}.", ends.rule);
                notes.extend(ends.notes);
                [ends.starts, ends.goals]
            }
            Err(_) => {
                about += "it has no ends, so drag S and G.";
                first_and_last_open(grid).map(|cell| vec![cell])
            }
        };
        for note in &notes {
            about += &format!(" Note: {}.", without_advice(note));
        }
        if grid.has_fences() {
            about += " Its thin walls cannot be erased.";
        }
        let grid = Rc::new(grid.clone());
        Ok((Self { grid, ends }, about))
    }

    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends[0], &self.ends[1]]
    }

    /// The tool for a drag that begins at `cell`. An end within `reach` cells is picked up.
    pub fn tool_at(&self, cell: Cell, reach: u32) -> Tool {
        let is_near = |&end: &Cell| king_moves(end, cell) <= reach;
        for (side, ends) in self.ends.iter().enumerate() {
            if let Some(index) = ends.iter().position(is_near) {
                return Tool::MoveEnd { side, index };
            }
        }
        let open = !self.grid.is_open(cell);
        Tool::Paint { open }
    }

    /// Drags `tool` from one cell to another, and says whether that changed anything.
    pub fn drag(&mut self, tool: Tool, from: Cell, to: Cell) -> bool {
        match tool {
            Tool::Paint { open } => self.paint(from, to, open),
            Tool::MoveEnd { side, index } => {
                let end = &mut self.ends[side][index];
                let can_move = self.grid.is_open(to) && *end != to;
                if can_move {
                    *end = to;
                }
                can_move
            }
        }
    }

    /// A fast pointer skips cells between two frames, so the whole line is painted.
    fn paint(&mut self, from: Cell, to: Cell, open: bool) -> bool {
        let mut has_changed = false;
        for cell in line(from, to) {
            let walls_up_an_end = !open && self.ends.iter().any(|ends| ends.contains(&cell));
            if self.grid.is_open(cell) != open && !walls_up_an_end {
                Rc::make_mut(&mut self.grid).set_open(cell, open);
                has_changed = true;
            }
        }
        has_changed
    }
}

fn first_and_last_open(grid: &Grid) -> [Cell; 2] {
    let mut open = grid.cells().filter(|&cell| grid.is_open(cell));
    let first = open.next().unwrap_or_default();
    let last = open.last().unwrap_or(first);
    [first, last]
}

/// A note may end with advice about flags, which the window does not have.
fn without_advice(note: &str) -> &str {
    note.split_once("; --").map_or(note, |(fact, _)| fact)
}

/// The distance between two cells if a diagonal counts as one step.
fn king_moves(from: Cell, to: Cell) -> u32 {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

/// The cells along a straight line, with both ends.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = king_moves(from, to).max(1);
    (0..=steps).map(move |step| {
        let between = |from: u32, to: u32| {
            let whole_way = f64::from(to) - f64::from(from);
            let gone = whole_way * f64::from(step) / f64::from(steps);
            (f64::from(from) + gone).round() as u32
        };
        Cell::new(between(from.row, to.row), between(from.col, to.col))
    })
}
