//! The ends that have been chosen, and the rule that chose them.

use std::fmt;

use super::openings;
use crate::Cell;
use crate::maze::Opening;

/// The starts and goals of a maze, and how they were chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ends {
    /// At least one start.
    pub starts: Vec<Cell>,
    /// At least one goal.
    pub goals: Vec<Cell>,
    /// The last rule that was needed.
    pub rule: EndsRule,
    /// What the user should hear about: each choice that was a guess.
    pub notes: Vec<String>,
}

/// How ends were chosen. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndsRule {
    /// The caller named them.
    Given,
    /// The maze marks them.
    Markers,
    /// The top-left and the bottom-right cell.
    Corners,
    /// Openings in the outer wall.
    Openings,
    /// The goal is the middle of the maze.
    Centre,
}

impl EndsRule {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Markers => "markers",
            Self::Corners => "corners",
            Self::Openings => "openings",
            Self::Centre => "centre",
        }
    }
}

impl fmt::Display for EndsRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "the cells given",
            Self::Markers => "the markers",
            Self::Corners => "the top-left and bottom-right corners",
            Self::Openings => "the openings in the outer wall",
            Self::Centre => "the way in and the centre",
        })
    }
}

impl Ends {
    pub(super) fn is_complete(&self) -> bool {
        !self.starts.is_empty() && !self.goals.is_empty()
    }

    /// The starts and the goals so far.
    pub(super) fn known(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&self.goals).copied()
    }

    /// Takes `starts` if there are none yet, and likewise `goals`. Says whether it took any.
    pub(super) fn fill(&mut self, rule: EndsRule, starts: &[Cell], goals: &[Cell]) -> bool {
        let mut took_any = false;
        for (end, cells) in [(&mut self.starts, starts), (&mut self.goals, goals)] {
            if end.is_empty() && !cells.is_empty() {
                *end = cells.to_vec();
                self.rule = rule;
                took_any = true;
            }
        }
        took_any
    }

    /// Takes what is missing from `openings`, none of which is an end already.
    pub(super) fn fill_from_openings(&mut self, openings: &[Opening]) {
        let has_one_end = self.known().next().is_some();
        let pair = match openings {
            [only] if has_one_end => Some([only, only]),
            [first, second] => Some([first, second]),
            _ => openings::opposite_pair(openings),
        };
        let Some([first, second]) = pair else { return };
        let needed = if has_one_end { 1 } else { 2 };
        let took_any = self.fill(EndsRule::Openings, &first.ends, &second.ends);
        if took_any && openings.len() > needed {
            let count = openings.len();
            self.notes.push(format!(
                "chose among {count} openings in the outer wall; --from and --to name other ends"
            ));
        }
    }
}
