//! An answer about a maze, for a judge and as JSON.

use std::io::{self, Write};

use breadth::Stats;
use breadth_maze::{Answer, Cell, EndsRule, Length, Method, Movement, Route, Terrain};
use serde_json::{Value, json};

use super::common::distance_table::Distance;
use super::origin::Origin;
use crate::output::search_json;

pub fn write_judge(
    length: Option<Length>,
    movement: impl Into<Movement>,
    out: &mut impl Write,
) -> io::Result<()> {
    match length {
        Some(length) => writeln!(out, "{}", Distance::of(length, movement.into())),
        None => writeln!(out, "-1"),
    }
}

pub fn route_of(answer: &Answer) -> Option<&Route> {
    match answer {
        Answer::Found(route) => Some(route),
        _ => None,
    }
}

/// The route as `U`, `D`, `L` and `R`, if only those moves are allowed.
pub fn letters_of(route: &Route, terrain: &Terrain) -> Option<String> {
    match terrain.movement() {
        Movement::Four => route.letters(),
        _ => None,
    }
}

/// What JSON says about an answer, but for its path.
pub struct Report<'a> {
    pub answer: &'a Answer,
    /// Why it is not solved, if it is not.
    pub reason: &'a str,
    /// A start and a goal that were asked about. A route's own ends take their place.
    pub asked: [Cell; 2],
    pub rule: EndsRule,
    pub origin: Origin,
    pub method: Method,
    pub stats: Stats,
}

impl Report<'_> {
    pub fn json(&self) -> Value {
        let status = match self.answer {
            Answer::Found(_) => "solved",
            Answer::Unreachable => "unsolvable",
            Answer::Stopped(_) => "stopped",
        };
        let route = route_of(self.answer);
        let mut keys = match route {
            Some(route) => {
                let length = route.length();
                json!({
                    "length": length.steps(),
                    "shortest": route.is_proven_shortest(),
                    "cost": cost_json(length),
                })
            }
            None => json!({"reason": self.reason}),
        };
        let [start, goal] = route.map_or(self.asked, |route| [route.start(), route.end()]);
        keys["start"] = json!(self.origin.pair(start));
        keys["goal"] = json!(self.origin.pair(goal));
        keys["ends"] = self.rule.name().into();
        search_json(status, keys, self.method.name(), &self.stats)
    }
}

/// A float, but for a whole number that a float would round.
fn cost_json(length: Length) -> Value {
    match length.whole_cost() {
        Some(cost) if cost >> f64::MANTISSA_DIGITS > 0 => cost.into(),
        _ => length.cost().into(),
    }
}
