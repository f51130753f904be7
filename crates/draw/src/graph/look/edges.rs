//! Edges as lines and arrows.

use breadth::Side;

use super::{Look, MUTED, THEME};
use crate::graph::geometry::{beginning, distance, length, point_along, toward};
use crate::scene::{Colour, Point, Scene};
use crate::theme::Theme;

/// Where there are more plain links than this, they fade, or they would hide the tree.
const FEW_LINKS: f32 = 120.0;
const PLAIN_OPACITY: f32 = 185.0;
const LEAST_OPACITY: f32 = 30.0;

/// The part that an edge plays. They differ in width as well as in colour.
#[derive(Clone, Copy)]
pub(in crate::graph) enum Stroke {
    Plain,
    Tree(Side),
    /// The edge that a search is looking along.
    Examined,
    Path,
}

impl Stroke {
    pub fn width(self) -> f32 {
        match self {
            Self::Plain => 1.0,
            Self::Tree(_) => 2.2,
            Self::Examined => 3.2,
            Self::Path => 4.6,
        }
    }

    pub fn colour(self) -> Colour {
        self.colour_in(&THEME)
    }

    pub fn colour_in(self, theme: &Theme) -> Colour {
        match self {
            Self::Plain => MUTED.faded(PLAIN_OPACITY as u8),
            Self::Tree(side) => theme.tree[side as usize],
            Self::Examined => theme.ink,
            Self::Path => theme.route,
        }
    }
}

impl Look {
    pub fn draw_link(&self, scene: &mut Scene, link: usize, stroke: Stroke) {
        let colour = match stroke {
            Stroke::Plain => self.plain_colour(),
            _ => stroke.colour(),
        };
        let ends = &self.links.all[link];
        let straight = [ends.from, ends.to].map(|node| self.layout.nodes[node].centre);
        let line = self.layout.curves[link].as_deref().unwrap_or(&straight);
        if self.links.is_directed {
            draw_arrow(scene, line, stroke.width(), colour);
        } else {
            scene.line(line, stroke.width(), colour);
        }
    }

    fn plain_colour(&self) -> Colour {
        let plain = self.links.all.len() - self.tree.len();
        let crowding = (plain as f32 / FEW_LINKS).max(1.0);
        let opacity = (PLAIN_OPACITY / crowding.sqrt()).max(LEAST_OPACITY);
        MUTED.faded(opacity as u8)
    }
}

pub(in crate::graph) fn draw_arrow(scene: &mut Scene, line: &[Point], width: f32, colour: Colour) {
    // A head is a triangle whose outline is so thick that it fills it.
    let head_length = 4.5 + 1.4 * width;
    let outline = head_length * 0.42;
    // The tip stays clear of the node's own outline.
    let to_tip = length(line) - outline / 2.0 - 1.0;
    let tip = point_along(line, to_tip);
    let base = point_along(line, to_tip - head_length);
    scene.line(beginning(line, to_tip - head_length), width, colour);
    if distance(base, tip) == 0.0 {
        return;
    }
    let [x, y] = toward(base, tip, 0.4);
    let [dx, dy] = [x - base[0], y - base[1]];
    let wings = [[base[0] - dy, base[1] + dx], [base[0] + dy, base[1] - dx]];
    scene.line([base, tip, wings[0], wings[1], tip], outline, colour);
}
