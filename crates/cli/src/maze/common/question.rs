//! A maze and what is asked about it.

use std::io::{self, Write};
use std::path::PathBuf;

use breadth::Limits;
use breadth_maze::{Cell, EndsRule, Form, Grid, Movement, ReadOptions, Terrain};

use crate::maze::area_of;
use crate::maze::origin::Origin;
use crate::output::Out;

/// Where a maze is, how to read it and how to move in it.
pub struct Request {
    pub file: Option<PathBuf>,
    pub has_cases: bool,
    pub reading: ReadOptions,
    pub has_costs: bool,
    pub movement: Movement,
    pub origin: Origin,
}

/// The ends of a question. It may need no goals, or no ends at all.
pub struct ChosenEnds {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub rule: EndsRule,
    /// The choices that were guesses.
    pub notes: Vec<String>,
}

/// A maze with its moves and its ends.
pub struct Question {
    pub terrain: Terrain,
    pub form: Form,
    /// The file, if it is a picture.
    pub picture: Option<Vec<u8>>,
    pub ends: ChosenEnds,
    pub origin: Origin,
}

impl Question {
    pub fn grid(&self) -> &Grid {
        self.terrain.grid()
    }

    /// The starts and the goals.
    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends.starts, &self.ends.goals]
    }

    pub fn has_costs(&self) -> bool {
        self.terrain.costs().is_some()
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        area_of(self.grid())
    }

    /// The memory that its costs take. Its walls take next to none.
    pub fn bytes(&self) -> usize {
        if self.has_costs() {
            self.area() * size_of::<u32>()
        } else {
            0
        }
    }

    /// `limits` without the memory that the question holds.
    pub fn limits_beside(&self, limits: Limits) -> Limits {
        let left = limits.max_memory().saturating_sub(self.bytes());
        limits.memory(left)
    }

    /// Writes the sentence on its size and form, which ends with `more`.
    pub fn describe(&self, more: &str, is_drawn: bool, out: &mut Out) -> io::Result<()> {
        let size = format!("{}×{}", self.grid().rows(), self.grid().cols());
        writeln!(out, "The maze is {size} ({}){more}.", self.form)?;
        if !is_drawn {
            writeln!(
                out,
                "It is too large to draw here; --picture OUT.png shows it."
            )?;
        }
        Ok(())
    }
}
