//! Nodes and edges in words, for those who do not see the picture.

use breadth_draw::graph::sketch::{Progress, Sketch};

/// Such as `B, the start, marked 0. Joined to A, C.`
pub fn node(sketch: &Sketch, node: usize, progress: &Progress) -> String {
    let mut facts = vec![sketch.shown_name(node)];
    if sketch.start == node {
        facts.push("the start".into());
    }
    if sketch.goal == Some(node) {
        facts.push("the goal".into());
    }
    if let Some(number) = progress.numbers.get(node).filter(|text| !text.is_empty()) {
        facts.push(format!("marked {number}"));
    }

    let mut neighbours = sketch.nodes_by_name();
    neighbours.retain(|&next| sketch.edge_between([node, next]).is_some());
    let mut names: Vec<String> = neighbours
        .iter()
        .map(|&next| sketch.shown_name(next))
        .collect();
    if names.is_empty() {
        names.push("no node".into());
    }
    let relation = if sketch.is_directed {
        "Leads"
    } else {
        "Joined"
    };
    format!("{}. {relation} to {}.", facts.join(", "), names.join(", "))
}

/// Such as `edge from A to B of weight 5`.
pub fn edge(sketch: &Sketch, edge: usize) -> String {
    let edge = sketch.edges()[edge];
    let [from, to] = edge.ends.map(|end| sketch.shown_name(end));
    let ends = if sketch.is_directed {
        format!("from {from} to {to}")
    } else {
        format!("between {from} and {to}")
    };
    match edge.weight {
        Some(weight) => format!("edge {ends} of weight {weight}"),
        None => format!("edge {ends}"),
    }
}

pub fn moved(sketch: &Sketch, node: usize) -> String {
    let percent = |coordinate: u16| u32::from(coordinate) * 100 / u32::from(Sketch::SIDE);
    let [across, down] = sketch.nodes()[node].position.map(percent);
    format!(
        "{} is {across}% across and {down}% down.",
        sketch.shown_name(node)
    )
}
