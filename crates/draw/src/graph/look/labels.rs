//! What is written on the edges: their weights, and how often they are repeated.

use super::{Look, MUTED, THEME};
use crate::graph::geometry::{Pill, length, point_along};
use crate::graph::layout::Layout;
use crate::graph::links::{Link, Links};
use crate::graph::names::shown_weight;
use crate::scene::{Align, Point, Scene, text_width};

const TEXT_SIZE: f32 = 11.0;
const HEIGHT: f32 = 13.0;
const PADDING: f32 = 3.0;
/// Among more links than this no label could be told from its neighbour's.
const MAX_LINKS: usize = 1200;
/// Among so few, a label that another line touches is still clear enough.
const FEW_LINKS: usize = 40;
/// The places that are tried along a line, as shares of its length.
const PLACES: [f32; 11] = [
    0.5, 0.6, 0.4, 0.68, 0.32, 0.75, 0.25, 0.82, 0.18, 0.88, 0.12,
];
/// It keeps a label off arrowheads.
const NODE_CLEARANCE: f32 = 7.0;

struct Label {
    link: usize,
    text: String,
    area: Pill,
}

pub(super) struct Labels {
    placed: Vec<Label>,
    /// How many found no room.
    pub left_out: usize,
}

/// The label of each link. It may be empty.
pub(super) fn texts(links: &Links, is_weighted: bool) -> Vec<String> {
    let text_of = |link: &Link| match (is_weighted, link.edges) {
        (false, 1) => String::new(),
        (false, edges) => format!("×{edges}"),
        (true, 1) => shown_weight(link.weight),
        (true, edges) => format!("{} (×{edges})", shown_weight(link.weight)),
    };
    links.all.iter().map(text_of).collect()
}

/// What the gaps between layers must grow by.
pub(super) fn room(texts: &[String]) -> f32 {
    let widths = texts.iter().map(|text| text_width(text, TEXT_SIZE));
    widths.fold(0.0, f32::max) * 1.5
}

impl Labels {
    /// Finds room for as many as it can, and first for the links that are `important`.
    pub fn place(mut texts: Vec<String>, layout: &Layout, important: &[usize]) -> Self {
        let wanted = texts.iter().filter(|text| !text.is_empty()).count();
        let mut labels = Self {
            placed: Vec::new(),
            left_out: wanted,
        };
        if texts.len() > MAX_LINKS {
            return labels;
        }
        for link in important.iter().copied().chain(0..texts.len()) {
            // A link may come twice, and its text is gone the second time.
            let text = std::mem::take(&mut texts[link]);
            if let Some(area) = labels.room_for(&text, link, layout) {
                labels.placed.push(Label { link, text, area });
                labels.left_out -= 1;
            }
        }
        labels
    }

    fn room_for(&self, text: &str, link: usize, layout: &Layout) -> Option<Pill> {
        let line = layout.curves[link].as_ref().filter(|_| !text.is_empty())?;
        let width = text_width(text, TEXT_SIZE) + 2.0 * PADDING;
        let size = [width.max(HEIGHT), HEIGHT];
        let on_line = PLACES.map(|share| point_along(line, length(line) * share));
        // A loop is too short to carry a label, which then stands beside it.
        let [x, y] = on_line[0];
        let beside: Point = [x + size[0] / 2.0 + 2.0, y - HEIGHT / 2.0];
        let centres = if length(line) < 4.0 * HEIGHT {
            vec![on_line[0], beside]
        } else {
            on_line.into()
        };

        let areas = centres.into_iter().map(|centre| Pill { centre, size });
        let mut free = areas.filter(|&area| self.is_free(area, layout));
        let is_clear = |area: &Pill| {
            let others = layout.curves.iter().enumerate().filter(|it| it.0 != link);
            let mut lines = others.filter_map(|(_, line)| line.as_ref());
            !lines.any(|line| area.is_crossed_by(line))
        };
        let clear = free.clone().find(is_clear);
        clear.or_else(|| free.next().filter(|_| layout.curves.len() <= FEW_LINKS))
    }

    fn is_free(&self, area: Pill, layout: &Layout) -> bool {
        let nodes = layout.nodes.iter().map(|node| node.grown(NODE_CLEARANCE));
        let labels = self.placed.iter().map(|label| label.area);
        !nodes.chain(labels).any(|other| other.overlaps(area))
    }
}

impl Look {
    /// The labels of the links of `path` are in its colour.
    pub fn draw_labels(&self, scene: &mut Scene, path: &[usize]) {
        for label in &self.labels.placed {
            let colour = if path.contains(&label.link) {
                THEME.goal
            } else {
                MUTED.toward(THEME.ink, 0.5)
            };
            label.area.fill(scene, THEME.background);
            scene.text(
                label.area.centre,
                TEXT_SIZE,
                Align::Centre,
                colour,
                &label.text,
            );
        }
    }
}
