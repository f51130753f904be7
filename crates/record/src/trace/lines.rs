//! The lines of the pseudocode that a search runs through, one by one.
//!
//! A search reports only what changes something, but a reader who steps through it wants to see
//! every line, also the `while`, the `for` and the tests. They follow from the events.

use super::log::{Entry, Trace};

/// A position that is a hair short of a line, by rounding, counts as that line.
const ROUNDING: f64 = 1e-6;

/// A line of the pseudocode. Each algorithm words them in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The starts join the frontier.
    Start,
    /// The frontier is tested for being empty.
    Loop,
    /// The next state is taken.
    Take,
    /// Its next successor is generated.
    Next,
    /// That is tested for having been seen.
    Test,
    /// It was not, so it joins the frontier.
    Add,
    /// A search that backtracks is done with a state.
    Finish,
    /// The search asks whether it has come to a goal.
    GoalTest,
}

/// One run of one line.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub line: Line,
    /// The number of events that have happened once it has run.
    pub time: u32,
    /// The time of the event of the successor that it is about.
    pub successor: Option<u32>,
}

impl<S> Trace<S> {
    /// The lines of an expansion. The first, at its whole position, is the last of the one before.
    pub(super) fn beats(&self, expansion: usize) -> Vec<Beat> {
        let times = self.times_of(expansion);
        let mut beats = Vec::new();
        let mut run = |line, time, successor| {
            beats.push(Beat {
                line,
                time,
                successor,
            });
        };
        let count = self.expansions.len();
        let first_line = match expansion {
            _ if expansion == count && self.is_exhausted => Line::Loop,
            0 => Line::Start,
            _ => Line::GoalTest,
        };
        run(first_line, times.start, None);

        for time in times.clone() {
            let this = Some(time);
            match self.entries[time as usize] {
                Entry::Expanded(_) => {
                    run(Line::Loop, time, None);
                    run(Line::Take, time + 1, None);
                }
                Entry::Duplicate(_) => {
                    run(Line::Next, time, this);
                    run(Line::Test, time + 1, this);
                }
                Entry::Found(_) => {
                    run(Line::Next, time, this);
                    run(Line::Test, time, this);
                    run(Line::Add, time + 1, this);
                }
                Entry::Finished(_) => run(Line::Finish, time + 1, None),
            }
        }
        // The last position is then the loop's test, so the goal's needs one of its own.
        if expansion + 1 == count && self.is_exhausted {
            run(Line::GoalTest, times.end, None);
        }
        beats
    }

    /// The expansion that `position` lies in, its lines, and the index of the one that ran last.
    pub(super) fn locate(&self, position: f64) -> (usize, Vec<Beat>, usize) {
        let position = position.min(self.end());
        let expansion = position as usize;
        let beats = self.beats(expansion);
        let index = (position.fract() * beats.len() as f64 + ROUNDING) as usize;
        let index = index.min(beats.len() - 1);
        (expansion, beats, index)
    }
}
