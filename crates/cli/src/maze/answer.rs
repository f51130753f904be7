//! An answer about a maze, for a judge and as JSON.

use std::io::{self, Write};

use breadth::Stats;
use breadth_maze::{Answer, Cell, EndsRule, Length, Method, Moves, Route};
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::{Streamed, search_json};

pub const UNREACHABLE: &str = "walls separate the start from the goal";

/// The number of the first row and column, as the user counts.
#[derive(Clone, Copy)]
pub struct Origin(pub u32);

impl Origin {
    pub fn shown(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.0, cell.col + self.0)
    }

    pub fn pair(self, cell: Cell) -> [u32; 2] {
        [cell.row + self.0, cell.col + self.0]
    }

    pub fn path(self, route: &Route) -> impl Serialize + '_ {
        Streamed(move || route.cells().map(move |cell| self.pair(cell)))
    }
}

pub fn write_judge(length: Option<Length>, moves: Moves, out: &mut impl Write) -> io::Result<()> {
    match (length, moves) {
        (None, _) => writeln!(out, "-1"),
        (Some(length), Moves::Four) => writeln!(out, "{}", length.steps()),
        (Some(length), Moves::Eight) => writeln!(out, "{:.6}", length.cost()),
    }
}

pub fn route_of(answer: &Answer) -> Option<&Route> {
    if let Answer::Found(route) = answer {
        Some(route)
    } else {
        None
    }
}

/// What JSON says about an answer, but for its path.
pub struct Report<'a> {
    pub answer: &'a Answer,
    /// For an answer that is not solved: why, and a start and a goal that were asked about.
    pub reason: &'a str,
    pub asked: [Cell; 2],
    pub rule: EndsRule,
    pub origin: Origin,
    pub method: Method,
    pub stats: Stats,
}

impl Report<'_> {
    pub fn json(&self) -> Value {
        let (status, mut keys, [start, goal]) = match self.answer {
            Answer::Found(route) => {
                let length = route.length();
                let keys = json!({"length": length.steps(), "shortest": route.is_proven_shortest(), "cost": length.cost()});
                ("solved", keys, [route.start(), route.end()])
            }
            Answer::Unreachable => ("unsolvable", json!({"reason": self.reason}), self.asked),
            Answer::Stopped(_) => ("stopped", json!({"reason": self.reason}), self.asked),
        };
        keys["start"] = json!(self.origin.pair(start));
        keys["goal"] = json!(self.origin.pair(goal));
        keys["ends"] = self.rule.name().into();
        search_json(status, keys, self.method.name(), &self.stats)
    }
}
