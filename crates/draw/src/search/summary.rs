//! How far a search has got, in one line.

use breadth_record::{PathCost, Recording};

use crate::numbers::grouped;

/// The algorithm and its counts at `position`, such as `BFS: 3 expanded · 6 seen`.
pub fn summary<S>(recording: &Recording<S>, position: f64) -> String {
    let name = recording.algorithm.name();
    let verdict = match recording.ending_at(position) {
        Some(Ok(Some(path))) => {
            let steps = grouped(path.states.len() - 1);
            let doubt = if path.is_proven_shortest {
                ""
            } else {
                "not proven "
            };
            match path.cost {
                Some(cost) => format!("cost {} in {steps} steps, {doubt}cheapest", written(cost)),
                None => format!("{steps} steps, {doubt}shortest"),
            }
        }
        Some(Ok(None)) if !recording.has_goal => "nothing left to reach".into(),
        Some(Ok(None)) => "no way through".into(),
        Some(Err(stop)) => format!("gave up: {stop}"),
        None if recording.trace.is_beyond(position) => "searching on, unrecorded".into(),
        None => {
            let moment = recording.trace.at(position);
            let expanded = grouped(moment.expanded());
            let seen = grouped(moment.state_count());
            return format!("{name}: {expanded} expanded · {seen} seen");
        }
    };
    let expanded = grouped(recording.stats.expanded);
    format!("{name}: {verdict} · {expanded} expanded")
}

fn written(cost: PathCost) -> String {
    match cost {
        PathCost::Length(length) => match length.whole_cost() {
            Some(cost) => grouped(cost),
            None => format!("{:.2}", length.cost()),
        },
        PathCost::Weight(weight) => weight.to_string(),
    }
}
