//! How far a search has got, in one line.

use breadth_record::{Algorithm, FoundPath, FrontierKind, PathCost, Recording};

use crate::numbers::{counted, grouped};

/// The algorithm and its counts at `position`, such as `BFS: 3 expanded · 6 seen`.
pub fn summary<S>(recording: &Recording<S>, position: f64) -> String {
    let name = recording.algorithm.name();
    let moment = recording.trace.at(position);
    let seen = format!("{} seen", grouped(moment.state_count()));
    // A search that backtracks comes back to a state many times, and expands none as a whole.
    let backtracks = recording.algorithm == Algorithm::Backtracking;
    let verdict = match recording.ending_at(position) {
        Some(Ok(Some(path))) => path_in_words(path, recording.algorithm),
        Some(Ok(None)) if !recording.has_goal => "nothing left to reach".into(),
        Some(Ok(None)) => "no way through".into(),
        Some(Err(stop)) => format!("gave up: {stop}"),
        None if recording.trace.is_beyond(position) => "searching on, unrecorded".into(),
        None if backtracks => return format!("{name}: {seen}"),
        None => return format!("{name}: {} expanded · {seen}", grouped(moment.expanded())),
    };
    if backtracks {
        return format!("{name}: {verdict} · {seen}");
    }
    let expanded = grouped(recording.stats.expanded);
    format!("{name}: {verdict} · {expanded} expanded")
}

fn path_in_words<S>(path: &FoundPath<S>, algorithm: Algorithm) -> String {
    let steps = counted(path.states.len() - 1, "step");
    let doubt = if path.is_proven_shortest {
        ""
    } else {
        "not proven "
    };
    let Some(cost) = path.cost.map(written) else {
        return format!("{steps}, {doubt}shortest");
    };
    match path.cost {
        // It was found by counting steps, whatever they cost.
        Some(PathCost::Sum(_) | PathCost::Weight(_))
            if algorithm.frontier_kind() == FrontierKind::Queue =>
        {
            format!("cost {cost} in {steps}, {doubt}fewest steps")
        }
        _ => format!("cost {cost} in {steps}, {doubt}cheapest"),
    }
}

fn written(cost: PathCost) -> String {
    match cost {
        PathCost::Length(length) => match length.whole_cost() {
            Some(cost) => grouped(cost),
            None => format!("{:.2}", length.cost()),
        },
        PathCost::Sum(sum) if sum.fract() == 0.0 => grouped(sum),
        PathCost::Sum(sum) => format!("{sum:.2}"),
        PathCost::Weight(weight) => weight.to_string(),
    }
}
