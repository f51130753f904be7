//! What a maze search finds.

mod length;

use breadth::Stop;

pub use length::Length;

use crate::terrain::TerrainView;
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

/// A way through a maze, at one byte a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Cell,
    pub(crate) steps: Vec<Direction>,
    pub(crate) proven_shortest: bool,
    /// The length, where it is not that of the steps at 1 and √2 each.
    measured: Option<Length>,
}

impl Route {
    /// A route without steps yet, to be filled in by a search that finds the shortest.
    pub(crate) fn shortest_from(start: Cell) -> Self {
        Self {
            start,
            steps: Vec::new(),
            proven_shortest: true,
            measured: None,
        }
    }

    /// Works out the length on `terrain`. It must follow every change of the steps, unless the
    /// route has only ever been on terrains with four or eight moves and no costs.
    pub(crate) fn measure(&mut self, terrain: TerrainView<'_>) {
        let steps_per_move = terrain.movement.steps_per_move();
        let mut cell = self.start;
        let mut length = Length::default();
        for steps in self.steps.chunks(steps_per_move) {
            cell = steps.iter().copied().fold(cell, Cell::toward);
            length = length.plus(Length::of_move(terrain, steps[0], cell));
        }
        self.measured = (length != self.length_of_steps()).then_some(length);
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

    /// The steps from the first cell to the last. A knight's jump is two: a straight one and then a
    /// diagonal one.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The cells landed on, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        let has_jumps = self
            .measured
            .is_some_and(|length| (length.steps() as usize) < self.steps.len());
        let mut moves = self.steps.chunks(if has_jumps { 2 } else { 1 });
        std::iter::successors(Some(self.start), move |&cell| {
            let steps = moves.next()?;
            Some(steps.iter().copied().fold(cell, Cell::toward))
        })
    }

    /// The moves as the letters `U`, `D`, `L` and `R`, if every move is straight.
    pub fn letters(&self) -> Option<String> {
        let letter = |step: &Direction| match step {
            Direction::Up => Some('U'),
            Direction::Down => Some('D'),
            Direction::Left => Some('L'),
            Direction::Right => Some('R'),
            _ => None,
        };
        self.steps.iter().map(letter).collect()
    }

    /// How long it is, and what it costs.
    pub fn length(&self) -> Length {
        self.measured.unwrap_or_else(|| self.length_of_steps())
    }

    fn length_of_steps(&self) -> Length {
        let diagonal = self.steps.iter().filter(|step| step.is_diagonal()).count() as u32;
        Length::new(self.steps.len() as u32 - diagonal, diagonal)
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
