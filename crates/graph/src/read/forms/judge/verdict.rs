//! Whether a first line of numbers is `n m` or an edge.
//!
//! If exactly m edges follow, all within n, it is `n m`. If the file is nothing like that, it is an
//! edge. In between lies a judge's file with a mistake, which must not pass for an edge list, and
//! an edge list that begins with its largest node, which must not be refused.

use super::evidence::Evidence;
use super::sequel::{Cases, Sequel};
use crate::build::MAX_NODES;

/// With so many edges, a list hardly comes near the counts by chance.
const MANY_EDGES: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The line is `n m`, and whatever does not fit it is an error.
    Counts,
    /// The line is an edge, but it comes near enough to `n m` for a note.
    DoubtfulEdge,
    Edge,
    /// The sample fits `n m`, and only the end of the file can tell.
    Open,
}

impl Evidence {
    pub fn verdict(&self) -> Verdict {
        let is_exact = self.is_whole && self.edges == self.promised;
        let is_mostly_inside = self.outside * 2 <= self.edges;
        if self.first_width == 1 {
            return Verdict::Counts;
        }
        // `n m` above weighted edges.
        if self.first_width < self.width && self.first_width == 2 {
            let fits = is_mostly_inside || (is_exact && self.edges == 1);
            return if fits { Verdict::Counts } else { Verdict::Edge };
        }
        if self.nodes == 0 || self.outside > (self.edges / 100).max(1) {
            return if is_exact && is_mostly_inside {
                Verdict::DoubtfulEdge
            } else {
                Verdict::Edge
            };
        }
        if !self.is_whole {
            let is_too_long = self.edges > self.promised + self.promised / 10 + 2;
            return if is_too_long {
                Verdict::Edge
            } else {
                Verdict::Open
            };
        }
        if let Some(Sequel::Cases(cases)) = self.sequel {
            return self.verdict_on_cases(cases);
        }
        if self.first_width > 2 {
            return self.verdict_on_wide_line(is_exact);
        }
        if is_exact && self.outside == 0 {
            let is_possible = self.nodes <= MAX_NODES as u64;
            return if is_possible {
                Verdict::Counts
            } else {
                Verdict::DoubtfulEdge
            };
        }
        if self.is_evident_mistake() {
            return Verdict::Counts;
        }
        let is_possible = self.promised <= self.nodes.saturating_mul(self.nodes) && self.nodes > 1;
        if (is_exact && is_mostly_inside) || (self.outside == 0 && is_possible) {
            return Verdict::DoubtfulEdge;
        }
        Verdict::Edge
    }

    fn verdict_on_cases(&self, cases: Cases) -> Verdict {
        let ends_exactly = cases.count.is_some();
        if cases.has_end_mark || (ends_exactly && self.is_strange_edge()) {
            Verdict::Counts
        } else {
            Verdict::DoubtfulEdge
        }
    }

    /// `n m s` and `n m q` are not the judge form itself, so everything must fit.
    fn verdict_on_wide_line(&self, is_exact: bool) -> Verdict {
        if self.outside > 0 || self.edges == 0 {
            return Verdict::Edge;
        }
        let has_many_edges = self.edges >= MANY_EDGES;
        if !is_exact {
            let stands_out = if self.could_be_edge() {
                has_many_edges && self.promised >= self.nodes
            } else {
                self.promised > 1 && !self.is_ragged
            };
            return if stands_out {
                Verdict::DoubtfulEdge
            } else {
                Verdict::Edge
            };
        }
        let is_plain = match self.sequel {
            _ if !self.could_be_edge() => true,
            Some(Sequel::LastLine) => true,
            Some(Sequel::Queries(queries)) => !queries.are_like_edges,
            _ => self.promised > self.nodes || has_many_edges,
        };
        if is_plain {
            Verdict::Counts
        } else {
            Verdict::DoubtfulEdge
        }
    }

    /// Whether an edge list would hardly begin with the first line.
    fn is_strange_edge(&self) -> bool {
        let stands_out = self.has_names
            || self.edges >= MANY_EDGES
            || self.promised >= self.nodes
            || self.begins_afresh;
        stands_out && self.edges >= 2 && !self.is_walk
    }

    /// Whether this is a judge's file with a mistake, and would be a strange edge list.
    fn is_evident_mistake(&self) -> bool {
        let slack = if self.edges < 4 {
            1
        } else {
            (self.promised / 10).max(2)
        };
        let is_near = match self.outside {
            0 => self.edges.abs_diff(self.promised) <= slack,
            _ => self.edges == self.promised,
        };
        let has_many_edges = self.edges >= MANY_EDGES;
        // As an edge, the line would join the two largest nodes by far.
        let towers = self.edges > 0 && self.promised >= self.greatest.saturating_mul(100).max(1000);
        let is_cut_short = self.outside == 0
            && self.edges < self.promised
            && (self.nodes..=self.nodes.saturating_mul(self.nodes)).contains(&self.promised)
            && (has_many_edges || towers);
        (is_near && self.is_strange_edge()) || is_cut_short
    }
}
