//! What the colours, the lines and the numbers on a graph mean.

use breadth_record::Algorithm;
use eframe::egui::Ui;

use crate::search::{legend_entry, line_entry};
use crate::widgets::{self, style};

/// For the `algorithms` that are shown.
pub fn legend(ui: &mut Ui, algorithms: &[Algorithm]) {
    let theme = style::theme(ui);
    let done = theme.visited.map(|[near, far]| near.toward(far, 0.5));
    let is_two_sided = algorithms.contains(&Algorithm::Bidirectional);
    legend_entry(ui, [theme.ink; 2], "The current node, s");
    legend_entry(ui, [theme.frontier; 2], "In the queue or on the stack");
    legend_entry(ui, [done[0]; 2], "Finished");
    if is_two_sided {
        legend_entry(ui, [theme.goal_frontier; 2], "In the goal's queue");
        legend_entry(ui, [done[1]; 2], "Finished from the goal");
    }
    line_entry(ui, theme.ink, "The edge being examined");
    line_entry(ui, theme.tree[0], "An edge of the search tree");
    if is_two_sided {
        line_entry(ui, theme.tree[1], "An edge of the goal's tree");
    }
    line_entry(ui, theme.route, "The path found");

    let mut meanings: Vec<&str> = algorithms.iter().copied().map(number_meaning).collect();
    meanings.dedup();
    for meaning in meanings {
        widgets::help(ui, meaning);
    }
}

fn number_meaning(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracking => "DFS: 2/7 is a node discovered at time 2 and finished at 7.",
        Algorithm::Dijkstra => "Dijkstra: beside a node is the least cost that is known for it.",
        Algorithm::Bidirectional => {
            "Bidirectional: beside a node are its steps from the start, or to the goal."
        }
        _ => "BFS: beside a node are its steps from the start. Weights do not count.",
    }
}
