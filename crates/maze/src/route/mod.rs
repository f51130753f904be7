//! What a maze search finds.

mod length;

use breadth::{Outcome, Stop};

pub use length::Length;

use crate::{Cell, Direction};

/// The answer to one question about a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A way from a start to a goal.
    Found(Route),
    /// A proof that there is none.
    Unreachable,
    /// The search gave up or paused.
    Stopped(Stop),
}

impl Answer {
    pub(crate) fn of<C>(outcome: Outcome<Cell, Direction, C>) -> Self {
        match outcome {
            Outcome::Found(path) => Self::Found(Route {
                start: path.states()[0],
                steps: path.actions().to_vec(),
                proven_shortest: path.is_proven_shortest(),
            }),
            Outcome::Unreachable => Self::Unreachable,
            Outcome::Stopped(stop) => Self::Stopped(stop),
        }
    }
}

/// A way through a maze, at one byte a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Cell,
    pub(crate) steps: Vec<Direction>,
    pub(crate) proven_shortest: bool,
}

impl Route {
    /// A route without steps yet, to be filled in by a search that finds the shortest.
    pub(crate) fn shortest_from(start: Cell) -> Self {
        Self {
            start,
            steps: Vec::new(),
            proven_shortest: true,
        }
    }

    /// The first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Cell {
        self.steps
            .iter()
            .fold(self.start, |cell, &step| cell.toward(step))
    }

    /// The steps from the first cell to the last.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The cells, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.start), move |cell| {
            steps.next().map(|&step| cell.toward(step))
        })
    }

    /// How long it is.
    pub fn length(&self) -> Length {
        let diagonal = self.steps.iter().filter(|step| step.is_diagonal()).count() as u32;
        Length {
            straight: self.steps.len() as u32 - diagonal,
            diagonal,
        }
    }

    /// Whether no cheaper route exists.
    pub fn is_proven_shortest(&self) -> bool {
        self.proven_shortest
    }
}

/// Turns the steps of a route into those of the way back.
pub(crate) fn reverse_steps(steps: &mut [Direction]) {
    steps.reverse();
    for step in steps {
        *step = step.opposite();
    }
}
