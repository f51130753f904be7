//! A graph and the answer to a question as a still picture.

use breadth::Side;
use breadth_graph::{Graph, Node, Path, Weight};

use super::look::{Look, NodeStyle, Page, Stroke, Subject};
use super::names::{shown, shown_weight};
use super::size::{check_size, still_scale};
use super::tree::Tree;
use crate::key::Entry;
use crate::numbers::{counted, grouped};
use crate::scene::Scene;

/// Wide enough for the key and a caption.
const MIN_WIDTH: f32 = 520.0;

/// A graph in layers by distance from the starts, with the tree of shortest paths strong and `path`
/// marked. Nodes that are not reached, or not `within` that distance, are set apart.
///
/// # Panics
///
/// If [`check_size`] refuses the graph.
pub fn picture(
    graph: &Graph,
    starts: &[Node],
    goals: &[Node],
    path: Option<&Path>,
    within: Option<Weight>,
) -> Scene {
    let name_of = |node| graph.name(node).to_string();
    picture_with_names(graph, name_of, [starts, goals], path, within)
}

/// The same as [`picture`], with other names than the graph's own.
pub fn picture_with_names(
    graph: &Graph,
    name_of: impl Fn(Node) -> String,
    [starts, goals]: [&[Node]; 2],
    path: Option<&Path>,
    within: Option<Weight>,
) -> Scene {
    check_size(graph).expect("the graph is small enough to draw");
    let on_path = path.map_or(&[][..], Path::nodes);
    let mut tree = Tree::new(graph, starts, within);
    tree.adopt(graph, on_path);
    // Without weights, the heading of its layer tells a node's distance.
    let number_of = |distance: &Option<Weight>| match distance {
        Some(distance) if graph.is_weighted() => shown_weight(*distance),
        _ => String::new(),
    };
    let numbers: Vec<String> = tree.distances.iter().map(number_of).collect();
    let look = Look::new(Subject {
        graph,
        tree: &tree,
        ends: [starts, goals],
        path: on_path,
        within,
        names: graph.nodes().map(|node| shown(&name_of(node))).collect(),
        numbers: &numbers,
    });

    let drawing = drawing(&look, &numbers, on_path).scaled(still_scale(look.layout.size));
    let signs = signs(&look, graph.is_weighted());
    let numbers = graph.is_weighted().then_some("distance");
    let page = Page::new(&look, drawing.size, [MIN_WIDTH, 0.0], signs, numbers);
    let caption = match path {
        Some(path) => path_caption(graph, path, name_of),
        None => reach_caption(&tree, goals, within),
    };
    page.finished(drawing, caption)
}

fn drawing(look: &Look, numbers: &[String], path: &[Node]) -> Scene {
    let mut scene = look.backdrop();
    for &link in look.tree.iter().filter(|link| !look.path.contains(link)) {
        look.draw_link(&mut scene, link, Stroke::Tree(Side::Forward));
    }
    for &link in &look.path {
        look.draw_link(&mut scene, link, Stroke::Path);
    }
    look.draw_labels(&mut scene, &look.path);
    for (node, number) in numbers.iter().enumerate() {
        let style = if path.iter().any(|step| step.index() == node) {
            NodeStyle::ON_PATH
        } else if look.is_reached(node) {
            look.visited(node, Side::Forward)
        } else {
            NodeStyle::UNSEEN
        };
        look.draw_node(&mut scene, node, number, style);
    }
    look.draw_ends(&mut scene);
    scene
}

/// The kinds of line that the picture has.
fn signs(look: &Look, is_weighted: bool) -> Vec<Entry> {
    let mut signs = Vec::new();
    if !look.path.is_empty() {
        signs.push(Stroke::Path.explained("path"));
    }
    if !look.tree.is_empty() {
        let name = if is_weighted {
            "shortest-path tree"
        } else {
            "BFS tree"
        };
        signs.push(Stroke::Tree(Side::Forward).explained(name));
    }
    if look.links.all.len() > look.tree.len() {
        signs.push(Stroke::Plain.explained("other edge"));
    }
    signs
}

fn path_caption(graph: &Graph, path: &Path, name_of: impl Fn(Node) -> String) -> String {
    let nodes = path.nodes();
    let [from, to] = [nodes[0], nodes[nodes.len() - 1]].map(|node| shown(&name_of(node)));
    let mut length = counted(path.len(), "step");
    if graph.is_weighted() {
        length = format!("cost {} in {length}", shown_weight(path.cost()));
    }
    if path.is_proven_shortest() {
        format!("Shortest path from {from} to {to}: {length}")
    } else {
        format!("A path from {from} to {to}: {length}, not proven shortest")
    }
}

/// It says that there is no path only if the tree shows so.
fn reach_caption(tree: &Tree, goals: &[Node], within: Option<Weight>) -> String {
    let nodes = counted(tree.distances.len(), "node");
    let bound = within.map_or(String::new(), |it| format!(" within {}", shown_weight(it)));
    let reached = format!("{} of {nodes} reached", grouped(tree.size()));
    if goals.is_empty() || goals.iter().any(|goal| tree.reaches(goal.index())) {
        format!("{reached}{bound}")
    } else {
        format!("No path{bound}: {reached}")
    }
}
