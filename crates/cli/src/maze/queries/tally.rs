//! What people are told: the answers that differ from the file's, and a summary.

use std::io::{self, Write};

use breadth_draw::{counted, grouped};
use breadth_maze::{Length, Moves, Scenario};

use crate::maze::origin::Origin;
use crate::output::{BOLD, Out};

/// Scenario files give their lengths to about this.
const TOLERANCE: f64 = 0.01;

/// The counts of the answers so far.
pub struct Tally {
    /// The file's lengths are for eight moves, so only then are the answers compared with them.
    compares: bool,
    origin: Origin,
    solved: u64,
    unsolvable: u64,
    differing: u64,
    total_cost: f64,
}

impl Tally {
    pub fn new(moves: Moves, origin: Origin) -> Self {
        Self {
            compares: moves == Moves::Eight,
            origin,
            solved: 0,
            unsolvable: 0,
            differing: 0,
            total_cost: 0.0,
        }
    }

    /// Counts an answer, and writes a line if it differs from the file's.
    pub fn add(&mut self, row: &Scenario, length: Option<Length>, out: &mut Out) -> io::Result<()> {
        let cost = length.map(Length::cost);
        let differs = match cost {
            Some(cost) => {
                self.solved += 1;
                self.total_cost += cost;
                (cost - row.cost).abs() > TOLERANCE
            }
            None => {
                self.unsolvable += 1;
                // Files give a length of 0 or less where there is no route.
                row.cost > 0.0
            }
        };
        if self.compares && differs {
            self.differing += 1;
            self.write_difference(row, cost, out)?;
        }
        Ok(())
    }

    fn write_difference(&self, row: &Scenario, cost: Option<f64>, out: &mut Out) -> io::Result<()> {
        let start = self.origin.shown(row.start);
        let goal = self.origin.shown(row.goal);
        let found = match cost {
            Some(cost) => format!("the shortest is {cost:.6}"),
            None => "there is no route".into(),
        };
        write!(out, "line {}: from {start} to {goal} ", row.line)?;
        writeln!(out, "the file says {}, but {found}", row.cost)
    }

    /// `rows` includes those that got no answer.
    pub fn write_summary(&self, rows: u64, out: &mut Out) -> io::Result<()> {
        let rows = counted(rows, "row");
        let solved = grouped(self.solved);
        let unsolvable = grouped(self.unsolvable);
        let counts = format!("{rows}: {solved} solved, {unsolvable} unsolvable.");
        let mean = self.total_cost / self.solved.max(1) as f64;
        writeln!(out, "{BOLD}{counts}{BOLD:#} The mean length is {mean:.2}.")?;
        if self.compares {
            let differing = grouped(self.differing);
            writeln!(
                out,
                "Answers more than {TOLERANCE} from the file's length: {differing}."
            )?;
        }
        Ok(())
    }
}
