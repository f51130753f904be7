//! The ground of each layer, and its heading.

use super::{Look, MUTED, THEME};
use crate::graph::layout::Ground;
use crate::graph::names::shown_weight;
use crate::numbers::counted;
use crate::scene::{Align, Colour, Point, Scene, text_width};

const HEADING_SIZE: f32 = 12.0;
/// From the top of a ground to the middle of its heading.
const HEADING_DROP: f32 = 14.0;
/// A heading may be so much wider than its ground.
const OVERHANG: f32 = 2.0;
const RADIUS: f32 = 8.0;
const UNREACHED_GROUND: Colour = Colour::hex(0xe6e9ee);
/// The ground of what is not reached is wider than its layers by this on each side.
const UNREACHED_MARGIN: f32 = 3.0;

impl Look {
    pub(super) fn draw_layers(&self, scene: &mut Scene) {
        let layers = &self.layout.layers;
        let (reached, unreached) = layers.split_at(layers.partition_point(|it| it.is_reached));
        for (ground, heading) in reached.iter().zip(self.headings(reached)) {
            draw_ground(scene, ground, THEME.open, heading);
        }
        for ground in shared_grounds(unreached) {
            let heading = match self.within {
                Some(within) => format!("beyond {}", shown_weight(within)),
                None => "unreachable".into(),
            };
            draw_ground(scene, &ground, UNREACHED_GROUND, heading);
        }
    }

    /// The colour behind a point of the drawing.
    pub(super) fn ground_colour(&self, [x, y]: Point) -> Colour {
        let layers = &self.layout.layers;
        let is_under = |ground: &Ground| {
            let [left, top] = ground.corner;
            (left..left + ground.size[0]).contains(&x) && (top..top + ground.size[1]).contains(&y)
        };
        let unreached = &layers[layers.partition_point(|layer| layer.is_reached)..];
        if shared_grounds(unreached).any(|ground| is_under(&ground)) {
            UNREACHED_GROUND
        } else if layers.iter().any(is_under) {
            THEME.open
        } else {
            THEME.background
        }
    }

    /// In words if all have room for them, and otherwise as bare numbers.
    fn headings(&self, grounds: &[Ground]) -> Vec<String> {
        let in_words = |depth: usize| {
            if self.is_weighted {
                counted(depth, "step")
            } else {
                format!("distance {depth}")
            }
        };

        let fits = |(depth, ground): (usize, &Ground)| {
            text_width(&in_words(depth), HEADING_SIZE) <= ground.size[0] + OVERHANG
        };
        let depths = 0..grounds.len();
        if grounds.iter().enumerate().all(fits) {
            depths.map(in_words).collect()
        } else {
            depths.map(|depth| depth.to_string()).collect()
        }
    }
}

fn draw_ground(scene: &mut Scene, ground: &Ground, colour: Colour, heading: String) {
    let [left, top] = ground.corner;
    scene.rect(ground.corner, ground.size, RADIUS, colour);
    let at = [left + ground.size[0] / 2.0, top + HEADING_DROP];
    scene.text(at, HEADING_SIZE, Align::Centre, MUTED, heading);
}

/// The layers of what is not reached mean nothing, so those that lie in one strip share a ground.
fn shared_grounds(unreached: &[Ground]) -> impl Iterator<Item = Ground> {
    unreached
        .chunk_by(|a, b| a.corner[1] == b.corner[1])
        .map(around)
}

/// One ground that covers several in a line.
fn around(grounds: &[Ground]) -> Ground {
    let mut left = f32::INFINITY;
    let mut right = 0.0_f32;
    for ground in grounds {
        left = left.min(ground.corner[0] - UNREACHED_MARGIN);
        right = right.max(ground.corner[0] + ground.size[0] + UNREACHED_MARGIN);
    }
    Ground {
        corner: [left, grounds[0].corner[1]],
        size: [right - left, grounds[0].size[1]],
        is_reached: false,
    }
}
