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
/// Among more links than this, only the strong ones can be followed to a label.
const MAX_LINKS: usize = 1200;
/// Among so few, a label that another line touches is still clear enough.
const FEW_LINKS: usize = 40;
/// The places that are tried along a line, as shares of its length.
const PLACES: [f32; 11] = [
    0.5, 0.6, 0.4, 0.68, 0.32, 0.75, 0.25, 0.82, 0.18, 0.88, 0.12,
];
/// A line as short as a loop may have its label beside it.
const SHORT_LINE: f32 = 52.0;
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
    let mean = widths.clone().sum::<f32>() / texts.len().max(1) as f32;
    let widest = widths.fold(0.0, f32::max);
    (2.0 * mean).max(widest - HEIGHT)
}

impl Labels {
    /// Finds room for as many as it can, and first for the links that are `strong`.
    pub fn place(mut texts: Vec<String>, layout: &Layout, strong: &[usize]) -> Self {
        let all: Vec<usize> = (0..texts.len()).collect();
        let mut labels = Self {
            placed: Vec::new(),
            left_out: texts.iter().filter(|text| !text.is_empty()).count(),
        };
        // Each round is for some links, and names the lines that their labels must keep off. A
        // label on a strong line is not taken for that of a thin one, so it may cover those.
        let mut rounds = vec![(strong, strong)];
        if all.len() <= MAX_LINKS {
            rounds = vec![(strong, &all), (strong, strong), (&all, &all)];
        }
        if all.len() <= FEW_LINKS {
            rounds.push((&all, &[]));
        }
        for (links, avoided) in rounds {
            for &link in links {
                if let Some(area) = labels.room_for(&texts[link], link, avoided, layout) {
                    let text = std::mem::take(&mut texts[link]);
                    labels.placed.push(Label { link, text, area });
                    labels.left_out -= 1;
                }
            }
        }
        labels
    }

    fn room_for(
        &self,
        text: &str,
        link: usize,
        avoided: &[usize],
        layout: &Layout,
    ) -> Option<Pill> {
        let line = layout.curves[link].as_ref().filter(|_| !text.is_empty())?;
        let is_clear = |area: &Pill| {
            let others = avoided.iter().filter(|&&other| other != link);
            let mut lines = others.filter_map(|&other| layout.curves[other].as_ref());
            !lines.any(|line| area.is_crossed_by(line))
        };
        let areas = areas_on(line, text).into_iter();
        areas
            .filter(|&area| self.is_free(area, layout))
            .find(is_clear)
    }

    fn is_free(&self, area: Pill, layout: &Layout) -> bool {
        let nodes = layout.nodes.iter().map(|node| node.grown(NODE_CLEARANCE));
        let labels = self.placed.iter().map(|label| label.area);
        !nodes.chain(labels).any(|other| other.overlaps(area))
    }
}

/// Where a label may stand, the best place first.
fn areas_on(line: &[Point], text: &str) -> Vec<Pill> {
    let width = (text_width(text, TEXT_SIZE) + 2.0 * PADDING).max(HEIGHT);
    let length = length(line);
    let mut centres = PLACES
        .map(|share| point_along(line, length * share))
        .to_vec();
    if length < SHORT_LINE {
        let [x, y] = centres[0];
        centres.push([x + width / 2.0 + PADDING, y - HEIGHT / 2.0]);
    }
    let size = [width, HEIGHT];
    centres
        .into_iter()
        .map(|centre| Pill { centre, size })
        .collect()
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
            label
                .area
                .fill(scene, self.ground_colour(label.area.centre));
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
