//! A maze and what is asked about it.

use breadth_draw::counted;
use breadth_maze::{Cell, Ends, EndsError, Form, Grid, Maze, Moves, ReadOptions, Route};
use breadth_record::Algorithm;
use breadth_shell::{Input, Result, note};

use crate::maze::answer::UNREACHABLE;
use crate::maze::origin::Origin;

/// How to read a maze and what to ask about it, before there is one.
pub struct Request {
    pub reading: ReadOptions,
    pub moves: Moves,
    pub algorithm: Algorithm,
    pub origin: Origin,
}

/// A maze with its ends, and how to search it.
pub struct Question {
    pub maze: Maze,
    /// The file, if it is a picture.
    pub picture: Option<Vec<u8>>,
    pub ends: Ends,
    pub moves: Moves,
    pub algorithm: Algorithm,
    pub origin: Origin,
}

impl Question {
    pub fn read(input: Input, request: &Request) -> Result<Self> {
        let maze = Maze::read_with(&input.bytes, &request.reading);
        let maze = maze.map_err(|error| input.invalid(error))?;
        let question = Self::about(maze, request, note);
        let mut question = question.map_err(|cause| input.invalid(cause))?;
        if question.maze.form() == Form::Picture {
            question.picture = Some(input.bytes);
        }
        Ok(question)
    }

    /// The question, or why the maze has no ends and which flags settle that. `note` hears of each
    /// guess.
    pub fn about(
        maze: Maze,
        request: &Request,
        mut note: impl FnMut(String),
    ) -> std::result::Result<Self, String> {
        for guess in maze.notes() {
            note(guess.clone());
        }
        let ends = maze.ends(&[], &[]).map_err(|error| {
            let advice = advice_for(&error, maze.form());
            error.counted_from(request.origin.0) + advice
        })?;
        for guess in &ends.notes {
            note(guess.clone());
        }
        Ok(Self {
            maze,
            picture: None,
            ends,
            moves: request.moves,
            algorithm: request.algorithm,
            origin: request.origin,
        })
    }

    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    /// The starts and the goals.
    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends.starts, &self.ends.goals]
    }

    pub fn why_unreachable(&self) -> &'static str {
        let any_is_open = |cells: &[Cell]| cells.iter().any(|&cell| self.grid().is_open(cell));
        if !any_is_open(&self.ends.starts) {
            "the start is a wall"
        } else if !any_is_open(&self.ends.goals) {
            "the goal is a wall"
        } else {
            UNREACHABLE
        }
    }

    /// `8 steps`, with the cost if that differs.
    pub fn length_of(&self, route: &Route) -> String {
        let length = route.length();
        let steps = counted(length.steps(), "step");
        match self.moves {
            Moves::Four => steps,
            Moves::Eight => format!("{steps} at a cost of {:.6}", length.cost()),
        }
    }
}

/// The sentence that follows an error about the ends.
fn advice_for(error: &EndsError, form: Form) -> &'static str {
    let is_picture = form == Form::Picture;
    match error {
        EndsError::NotOpen { .. } if is_picture => ". A picture's margin counts as wall",
        EndsError::NotOpen { .. } => "",
        _ if is_picture => {
            ". Name the ends with --from ROW,COL and --to ROW,COL or --to centre, \
             or the walls' shade with --ink"
        }
        EndsError::Listed => {
            ". Name the ends with --from ROW,COL and --to ROW,COL, and perhaps --one-based"
        }
        _ => {
            ". Name the ends with --from ROW,COL and --to ROW,COL or --to centre, \
             or with --start and --goal"
        }
    }
}
