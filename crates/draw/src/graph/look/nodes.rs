//! Nodes as pills with their names, and the marks of the starts and the goals.

use breadth::Side;

use super::{Look, MUTED, THEME};
use crate::graph::geometry::Pill;
use crate::graph::layout::Spacing;
use crate::marker::Marker;
use crate::scene::{Align, Colour, Scene, text_width};

// In heights of a node.
const PADDING: f32 = 0.24;
const NUMBER_INSET: f32 = 0.15;
const MARKER_SIDE: f32 = 0.5;

const MIN_MARKER_SIDE: f32 = 13.0;
/// The size of a number, in that of a name.
const NUMBER_SIZE: f32 = 0.88;
/// The share of the theme's range from near to far that is used, so that names stay easy to read.
const DEEPEST_SHADE: f32 = 0.55;

/// The colours of a node.
#[derive(Clone, Copy)]
pub(in crate::graph) struct NodeStyle {
    pub fill: Colour,
    pub outline: Colour,
    pub outline_width: f32,
    pub ink: Colour,
}

impl NodeStyle {
    pub const UNSEEN: Self = Self {
        fill: THEME.open,
        outline: Colour::hex(0x9aa4b5),
        outline_width: 1.0,
        ink: MUTED,
    };
    pub const WAITING: Self = Self {
        fill: THEME.frontier,
        outline: Colour::hex(0x9c5a00),
        outline_width: 1.2,
        ink: THEME.ink,
    };
    pub const CURRENT: Self = Self {
        fill: THEME.ink,
        outline: THEME.ink,
        outline_width: 2.0,
        ink: THEME.open,
    };
    pub const ON_PATH: Self = Self {
        fill: THEME.tile,
        outline: THEME.route,
        outline_width: 2.6,
        ink: THEME.ink,
    };

    /// `farness` goes from 0 to 1.
    pub fn visited(side: Side, farness: f32) -> Self {
        let [near, far] = THEME.visited[side as usize];
        Self {
            fill: near.toward(far, farness * DEEPEST_SHADE),
            outline: THEME.tree[side as usize],
            outline_width: 1.2,
            ink: THEME.ink,
        }
    }

    /// The same with another outline.
    pub fn ringed(self, outline: Colour, outline_width: f32) -> Self {
        Self {
            outline,
            outline_width,
            ..self
        }
    }

    pub fn draw_body(self, scene: &mut Scene, pill: Pill) {
        pill.grown(self.outline_width / 2.0)
            .fill(scene, self.outline);
        pill.grown(-self.outline_width / 2.0).fill(scene, self.fill);
    }
}

/// The width that a node needs for its name, and for a number beside it unless that is empty.
pub(in crate::graph) fn node_width(name: &str, number: &str, spacing: Spacing) -> f32 {
    let for_name = text_width(name, spacing.text_size) + 2.0 * PADDING * spacing.node_height;
    let width = for_name + number_width(number, spacing);
    width.max(spacing.node_height).ceil()
}

/// The width of the white field of a number, with the rim to its right.
fn number_width(number: &str, spacing: Spacing) -> f32 {
    if number.is_empty() {
        return 0.0;
    }
    let height = spacing.node_height;
    let text = text_width(number, spacing.text_size * NUMBER_SIZE);
    (text + 2.0 * PADDING * height).max(height * (1.0 - NUMBER_INSET))
}

pub(in crate::graph) fn draw_node(
    scene: &mut Scene,
    pill: Pill,
    [name, number]: [&str; 2],
    style: NodeStyle,
    spacing: Spacing,
) {
    style.draw_body(scene, pill);
    let [x, y] = pill.centre;
    let taken = number_width(number, spacing);
    let at = [x - taken / 2.0, y];
    scene.text(at, spacing.text_size, Align::Centre, style.ink, name);
    if number.is_empty() {
        return;
    }
    let inset = NUMBER_INSET * spacing.node_height;
    let field = Pill {
        centre: [pill.right() - (taken + inset) / 2.0, y],
        size: [taken - inset, spacing.node_height - 2.0 * inset],
    };
    field.fill(scene, THEME.open);
    let size = spacing.text_size * NUMBER_SIZE;
    scene.text(field.centre, size, Align::Centre, THEME.ink, number);
}

impl Look {
    pub fn draw_node(&self, scene: &mut Scene, node: usize, number: &str, style: NodeStyle) {
        let texts = [&self.names[node][..], number];
        draw_node(
            scene,
            self.layout.nodes[node],
            texts,
            style,
            self.layout.spacing,
        );
    }

    /// The style of a node that has been visited, which is darker in a later layer.
    pub fn visited(&self, node: usize, side: Side) -> NodeStyle {
        let layers = self.layout.layers.partition_point(|layer| layer.is_reached);
        let farness = (self.layout.layer_of[node] as f32 / layers.max(1) as f32).min(1.0);
        match side {
            Side::Forward => NodeStyle::visited(side, farness),
            Side::Backward => NodeStyle::visited(side, 1.0 - farness),
        }
    }

    /// A start is marked under its left end and a goal under its right, clear of edges and loops.
    pub fn draw_ends(&self, scene: &mut Scene) {
        let height = self.layout.spacing.node_height;
        let side = (height * MARKER_SIDE).max(MIN_MARKER_SIDE);
        let indent = height * 0.2;
        let drop = height * 0.36 + side * 0.4;
        let [starts, goals] = &self.ends;
        for start in starts {
            let node = self.layout.nodes[start.index()];
            let at = [node.left() + indent, node.centre[1] + drop];
            Marker::Start.draw(scene, at, side, &THEME);
        }
        for goal in goals {
            let node = self.layout.nodes[goal.index()];
            let at = [node.right() - indent, node.centre[1] + drop];
            Marker::Goal.draw(scene, at, side, &THEME);
        }
    }
}
