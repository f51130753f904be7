//! The maze being worked on, and how the pointer changes it.

use std::rc::Rc;

use breadth_maze::{Cell, Grid, Kind, Maze};

/// Larger mazes could not be redrawn within a frame.
const MAX_CELLS: u64 = 1 << 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub grid: Rc<Grid>,
    /// The starts and the goals.
    pub ends: [Vec<Cell>; 2],
}

/// What a drag does.
#[derive(Clone, Copy)]
pub enum Tool {
    /// Makes cells open, or walls.
    Paint { open: bool },
    /// Moves one of the ends.
    Carry { side: usize, index: usize },
}

impl Sheet {
    /// A maze of `kind`, or with none an empty field.
    pub fn generate(rows: u32, cols: u32, kind: Option<Kind>, seed: u64) -> Self {
        let grid = kind.map_or_else(
            || Grid::from_fn(rows, cols, |_| true),
            |kind| breadth_maze::generate(rows, cols, kind, seed),
        );
        let ends = match kind {
            Some(_) => [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)],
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
        let (grid, (rows, cols)) = (maze.grid(), (maze.grid().rows(), maze.grid().cols()));
        if u64::from(rows) * u64::from(cols) > MAX_CELLS {
            return Err(format!(
                "The window takes mazes of up to {MAX_CELLS} cells, and this is {rows}×{cols}. Use breadth maze solve."
            ));
        }
        let mut notes = maze.notes().to_vec();
        let (ends, rule) = match maze.ends(&[], &[]) {
            Ok(ends) => {
                notes.extend(ends.notes);
                (
                    [ends.starts, ends.goals],
                    format!("its ends are {}", ends.rule),
                )
            }
            Err(_) => {
                let open = || grid.cells().filter(|&cell| grid.is_open(cell));
                (
                    [open().next(), open().last()].map(|cell| vec![cell.unwrap_or_default()]),
                    "it has no ends, so drag S and G".into(),
                )
            }
        };
        // What follows a note's semicolon is advice about flags, which the window does not have.
        let without_advice =
            |note: &String| format!(" Note: {}.", note.split("; --").next().unwrap_or(note));
        let mut notes: String = notes.iter().map(without_advice).collect();
        if grid.has_fences() {
            notes += " Its thin walls cannot be erased.";
        }
        Ok((
            Self {
                grid: Rc::new(grid.clone()),
                ends,
            },
            format!("Opened {rows}×{cols} ({}); {rule}.{notes}", maze.form()),
        ))
    }

    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends[0], &self.ends[1]]
    }

    /// The tool for a drag that begins at `cell`. An end within `reach` cells is picked up.
    pub fn tool_at(&self, cell: Cell, reach: u32) -> Tool {
        let near = |end: &Cell| end.row.abs_diff(cell.row).max(end.col.abs_diff(cell.col)) <= reach;
        let carried = (0..2).find_map(|side| {
            Some(Tool::Carry {
                side,
                index: self.ends[side].iter().position(near)?,
            })
        });
        carried.unwrap_or(Tool::Paint {
            open: !self.grid.is_open(cell),
        })
    }

    /// Drags `tool` along the line between two cells, and says whether that changed anything.
    pub fn drag(&mut self, tool: Tool, from: Cell, to: Cell) -> bool {
        let open = match tool {
            Tool::Carry { side, index } => {
                return self.grid.is_open(to)
                    && std::mem::replace(&mut self.ends[side][index], to) != to;
            }
            Tool::Paint { open } => open,
        };
        let steps = from
            .row
            .abs_diff(to.row)
            .max(from.col.abs_diff(to.col))
            .max(1);
        let along = |from: u32, to: u32, step: u32| {
            (f64::from(from)
                + (f64::from(to) - f64::from(from)) * f64::from(step) / f64::from(steps))
            .round() as u32
        };
        let mut changed = false;
        for cell in (0..=steps)
            .map(|step| Cell::new(along(from.row, to.row, step), along(from.col, to.col, step)))
        {
            if self.grid.is_open(cell) != open
                && (open || !self.ends.iter().any(|ends| ends.contains(&cell)))
            {
                Rc::make_mut(&mut self.grid).set_open(cell, open);
                changed = true;
            }
        }
        changed
    }
}
