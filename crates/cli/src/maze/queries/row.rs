//! Answering one row, which any thread may do.

use std::io::{self, Write};

use breadth::{Stats, Stop};
use breadth_draw::WALLS_SEPARATE;
use breadth_maze::{Answer, EndsRule, Length, OwnedRouter, Route, Scenario};
use serde_json::Value;

use crate::maze::answer::{Report, letters_of, route_of};
use crate::maze::area_of;
use crate::maze::origin::Origin;
use crate::options::{Format, Options};
use crate::output::WithKey;

/// An answer that waits to be printed takes about so much for each cell of the map, at most.
pub const BYTES_PER_CELL: usize = 2;
/// What a step takes as JSON, at most.
const BYTES_PER_STEP: usize = 16;

pub struct RowAnswer {
    pub length: Result<Option<Length>, Stop>,
    pub stats: Stats,
    /// Only in JSON format.
    pub json: Option<RowJson>,
}

pub enum RowJson {
    /// Writing a path out takes longer than finding it, so the workers do that too.
    Written(Vec<u8>),
    /// The text of a very long path would take too much memory while it waits.
    Unwritten(Value, Answer),
}

impl RowJson {
    pub fn write(&self, origin: Origin, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Written(line) => out.write_all(line),
            Self::Unwritten(object, answer) => {
                let path = route_of(answer).map(|route| origin.path(route));
                serde_json::to_writer(&mut *out, &WithKey(object, "path", path))?;
                writeln!(out)
            }
        }
    }
}

impl RowAnswer {
    pub fn of(row: &Scenario, router: &mut OwnedRouter, origin: Origin, options: &Options) -> Self {
        // Only JSON has the route, and its length alone is quicker to find.
        if options.format != Format::Json {
            return Self {
                length: router.length(row.start, row.goal),
                stats: router.stats(),
                json: None,
            };
        }
        let answer = match router.route(row.start, row.goal) {
            Ok(Some(route)) => Answer::Found(route.clone()),
            Ok(None) => Answer::Unreachable,
            Err(stop) => Answer::Stopped(stop),
        };
        let length = match answer {
            Answer::Stopped(stop) => Err(stop),
            _ => Ok(route_of(&answer).map(Route::length)),
        };
        let cells = area_of(router.terrain().grid());
        let steps = route_of(&answer).map_or(0, |route| route.steps().len());
        let mut json = RowJson::Unwritten(json_of(row, &answer, router, origin, options), answer);
        let mut line = Vec::new();
        if steps <= cells / BYTES_PER_STEP && json.write(origin, &mut line).is_ok() {
            json = RowJson::Written(line);
        }
        Self {
            length,
            stats: router.stats(),
            json: Some(json),
        }
    }
}

/// The row's object, but for its path.
fn json_of(
    row: &Scenario,
    answer: &Answer,
    router: &OwnedRouter,
    origin: Origin,
    options: &Options,
) -> Value {
    let stats = router.stats();
    let reason = match *answer {
        Answer::Stopped(stop) => options.explain(stop, &stats, ""),
        _ => WALLS_SEPARATE.into(),
    };
    let report = Report {
        answer,
        reason: &reason,
        asked: [row.start, row.goal],
        rule: EndsRule::Given,
        origin,
        method: router.method(),
        stats,
    };
    let mut object = report.json();
    if let Some(letters) = route_of(answer).and_then(|route| letters_of(route, router.terrain())) {
        object["moves"] = letters.into();
    }
    object["line"] = row.line.into();
    object
}
