//! Graphs to begin with.

use breadth_draw::graph::sketch::{Position, Sketch};

use super::text;

#[derive(Clone, Copy, PartialEq)]
pub struct Example {
    /// Its label. An address may give it in any case.
    pub name: &'static str,
    edges: &'static str,
    /// For the nodes in the order of their names. With none, they are placed like any others.
    positions: &'static [Position],
    goal: Option<&'static str>,
}

/// The tab opens on the first. Links name them, so none may change.
pub const EXAMPLES: [Example; 4] = [
    Example {
        name: "Simple",
        edges: "A-B,A-C,B-D,B-E,C-E,C-F,D-G,E-G,F-H,G-H",
        positions: &[
            [0, 500],
            [300, 200],
            [300, 800],
            [640, 0],
            [640, 500],
            [640, 1000],
            [1000, 250],
            [1000, 750],
        ],
        goal: None,
    },
    // DFS meets a back edge, a forward edge and a cross edge, and cannot reach G.
    Example {
        name: "Arrows",
        edges: "A>B,A>D,A>E,B>C,B>E,C>F,E>D,E>F,F>B,G>C,G>F",
        positions: &[
            [0, 0],
            [350, 0],
            [700, 0],
            [0, 1000],
            [350, 1000],
            [700, 1000],
            [1000, 500],
        ],
        goal: None,
    },
    // The path of the fewest steps is not the cheapest, and Dijkstra improves on several costs.
    Example {
        name: "Roads",
        edges: "A-B:7,A-C:2,B-C:3,B-D:2,C-D:8,C-E:9,D-E:1,D-F:6,E-F:2",
        positions: &[
            [0, 500],
            [300, 0],
            [300, 1000],
            [700, 0],
            [700, 1000],
            [1000, 500],
        ],
        goal: Some("F"),
    },
    Example {
        name: "Tree",
        edges: "1-2,1-3,2-4,2-5,3-6,3-7,4-8,4-9,5-10,5-11,6-12,6-13,7-14,7-15",
        positions: &[],
        goal: None,
    },
];

impl Example {
    pub fn sketch(&self) -> Sketch {
        let mut sketch = text::read_list(self.edges).expect("the examples are tested");
        if self.positions.is_empty() {
            sketch.tidy();
        }
        for (node, &position) in sketch.nodes_by_name().into_iter().zip(self.positions) {
            sketch.move_node(node, position);
        }
        sketch.goal = self.goal.and_then(|name| sketch.find(name));
        sketch
    }
}
