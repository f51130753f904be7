//! What a search has just done, in one sentence.

use breadth::Fate;
use breadth_graph::Node;
use breadth_record::{FrontierKind, Moment};

use super::Film;
use super::frames::Frame;
use super::progress::examined;
use crate::numbers::counted;
use crate::search::pseudocode;

impl Film<'_> {
    pub(super) fn narration(&self, frame: &Frame) -> String {
        let moment = self.recording.trace.at(frame.position);
        if frame.path_nodes > 0 {
            return self.path_in_words();
        }
        if let Some(Ok(None)) = self.recording.ending_at(frame.position) {
            let which = if self.is_bidirectional() {
                "One"
            } else {
                "The"
            };
            return format!("{which} {} is empty.", self.frontier_word());
        }
        let Some(current) = moment.current() else {
            let (_, first_line) = pseudocode(self.recording.algorithm)[0];
            return format!("To begin, {first_line}.");
        };
        let name = self.name(current.state);
        if !frame.is_one_event {
            let before = self.recording.trace.at(frame.position - 1.0);
            let added = counted(moment.nodes().len() - before.nodes().len(), "neighbour");
            return format!("Take {name}, and add {added}.");
        }
        match examined(&moment) {
            Some(next) => self.verdict_on(next, &moment),
            None => format!("Take {name} from the {}.", self.frontier_word()),
        }
    }

    /// What becomes of a neighbour.
    fn verdict_on(&self, next: Node, moment: &Moment<Node>) -> String {
        let name = self.name(next);
        let is_added = matches!(moment.latest(), Some((Fate::New, _)));
        let visits = moment.nodes().iter().zip(&self.costs).rev();
        let mut costs = visits
            .filter(|(visit, _)| visit.state == next)
            .map(|it| it.1);
        match (self.has_costs, is_added, costs.next(), costs.next()) {
            (true, true, Some(cost), Some(old)) => {
                format!("{name} is cheaper now: {cost}, not {old}.")
            }
            (true, true, Some(cost), None) => format!("{name} is new: add it at cost {cost}."),
            (true, false, Some(cost), _) => {
                format!("{name} has a way as cheap, at {cost}: skip it.")
            }
            (_, true, ..) => format!("{name} is new: add it."),
            (_, false, ..) => format!("{name} was seen: skip it."),
        }
    }

    /// The path's names, or if they are many those at its ends.
    fn path_in_words(&self) -> String {
        const KEPT_AT_EACH_END: usize = 3;
        let mut names: Vec<&str> = self.path.iter().map(|&node| self.name(node)).collect();
        if names.len() > 2 * KEPT_AT_EACH_END + 1 {
            names.splice(KEPT_AT_EACH_END..names.len() - KEPT_AT_EACH_END, ["…"]);
        }
        format!("Path: {}", names.join(" → "))
    }

    fn frontier_word(&self) -> &'static str {
        match self.recording.algorithm.frontier_kind() {
            FrontierKind::Stack => "stack",
            FrontierKind::Queue | FrontierKind::PriorityQueue => "queue",
        }
    }

    pub(super) fn name(&self, node: Node) -> &str {
        &self.look.names[node.index()]
    }
}
