//! What the current line of the pseudocode has just done, in one sentence.

use breadth::Fate;
use breadth_record::{Algorithm, FrontierKind, Line, Recording};

/// The line at `position` with its values filled in. `name` writes a state.
pub fn narration<S>(
    recording: &Recording<S>,
    position: f64,
    name: impl Fn(&S) -> String,
) -> String {
    let algorithm = recording.algorithm;
    let frontier = match algorithm.frontier_kind() {
        FrontierKind::Stack => "stack",
        FrontierKind::Queue | FrontierKind::PriorityQueue => "queue",
    };
    let is_two_sided = algorithm == Algorithm::Bidirectional;
    match recording.ending_at(position) {
        Some(Ok(Some(_))) if is_two_sided => return "The two sides have met.".into(),
        Some(Ok(Some(_))) => return "The goal is reached.".into(),
        Some(Ok(None)) if is_two_sided => return "One queue is empty.".into(),
        Some(Ok(None)) => return format!("The {frontier} is empty."),
        Some(Err(stop)) => return format!("Gave up: {stop}."),
        None => {}
    }

    let moment = recording.trace.at(position);
    let current = moment.current().map(|node| name(&node.state));
    let current = current.unwrap_or_default();
    let next = moment.examined().map(&name).unwrap_or_default();
    let is_new = matches!(moment.successor(), Some((Fate::New, _)));
    let has_costs = algorithm.frontier_kind() == FrontierKind::PriorityQueue;
    match moment.line() {
        Line::Start => "Ready to begin.".into(),
        Line::Loop if is_two_sided => "Neither queue is empty.".into(),
        Line::Loop => format!("The {frontier} is not empty."),
        Line::Take => format!("s is {current}."),
        Line::Next => format!("n is {next}."),
        Line::Test if has_costs && is_new => format!("{next} has no way as cheap."),
        Line::Test if has_costs => format!("{next} has a way as cheap: skip it."),
        Line::Test if is_new => format!("{next} is new."),
        Line::Test => format!("{next} was seen: skip it."),
        Line::Add => format!("{next} joins the {frontier}."),
        Line::Finish => format!("{current} is finished: go back."),
        Line::GoalTest if is_two_sided => format!("After {current}: the sides have not met."),
        Line::GoalTest if recording.has_goal => format!("After {current}: no goal yet."),
        Line::GoalTest => format!("After {current}: go on."),
    }
}
