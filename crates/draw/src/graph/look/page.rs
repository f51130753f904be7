//! A graph with a margin round it, and under it a key and a caption.

use breadth::Side;

use super::{Look, NodeStyle, Stroke, THEME, draw_node, node_width};
use crate::caption::captioned;
use crate::graph::geometry::Pill;
use crate::graph::layout::Spacing;
use crate::key::{Entry, Key, SIGN_SIDE};
use crate::marker::Marker;
use crate::numbers::counted;
use crate::scene::{Point, Scene};

pub(in crate::graph) const MARGIN: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 30.0;
/// A sign is this wide, with a little air on its left that sets it off from the entry before.
const SIGN_WIDTH: f32 = 30.0;
const SIGN_AIR: f32 = 6.0;

impl Stroke {
    pub fn explained(self, text: &str) -> Entry {
        Entry::sign(text, SIGN_WIDTH, move |scene, [x, y]| {
            let half = SIGN_WIDTH / 2.0 - self.width() / 2.0 - 1.0;
            let line = [[x - half + SIGN_AIR, y], [x + half, y]];
            scene.line(line, self.width(), self.colour());
        })
    }
}

impl NodeStyle {
    pub fn explained(self, text: &str) -> Entry {
        Entry::sign(text, SIGN_WIDTH, move |scene, [x, y]| {
            let pill = Pill {
                centre: [x + SIGN_AIR / 2.0, y],
                size: [SIGN_WIDTH - SIGN_AIR - 2.0, SIGN_SIDE],
            };
            self.draw_body(scene, pill);
        })
    }
}

/// A node that says what its name and its number are.
fn sample_node(number: &'static str) -> Entry {
    let spacing = Spacing::TIGHT;
    let size = [node_width("name", number, spacing), spacing.node_height];
    Entry::sign("", size[0] + SIGN_AIR, move |scene, [x, y]| {
        let centre = [x + SIGN_AIR / 2.0, y];
        let style = NodeStyle::visited(Side::Forward, 0.5);
        draw_node(
            scene,
            Pill { centre, size },
            ["name", number],
            style,
            spacing,
        );
    })
}

impl Look {
    fn end_signs(&self) -> Vec<Entry> {
        let kinds = [(Marker::Start, "start"), (Marker::Goal, "goal")];
        let shown = kinds
            .into_iter()
            .zip(&self.ends)
            .filter(|it| !it.1.is_empty());
        let entries = shown.map(|((marker, text), _)| {
            Entry::sign(text, SIGN_SIDE + SIGN_AIR, move |scene, [x, y]| {
                marker.draw(scene, [x + SIGN_AIR / 2.0, y], SIGN_SIDE, &THEME);
            })
        });
        entries.collect()
    }

    /// What the columns and the labels mean, and what is missing.
    fn remarks(&self) -> Vec<String> {
        let mut remarks = vec![if self.is_weighted {
            "Columns: steps on the shortest path.".into()
        } else {
            "Columns: distance from the start.".into()
        }];
        if self.links.all.iter().any(|link| link.edges > 1) {
            let lightest = if self.is_weighted {
                ", the lightest shown"
            } else {
                ""
            };
            remarks.push(format!("×2: a double edge{lightest}."));
        }
        if self.labels.left_out > 0 {
            let labels = counted(self.labels.left_out, "edge label");
            remarks.push(format!("No room for {labels}."));
        }
        let lines = self.links.all.iter().zip(&self.layout.curves);
        let missing = lines.filter(|(_, curve)| curve.is_none());
        let missing: usize = missing.map(|(link, _)| link.edges).sum();
        if missing > 0 {
            remarks.push(format!(
                "Not drawn: the {}.",
                counted(missing, "longest edge")
            ));
        }
        remarks
    }
}

pub(in crate::graph) struct Page {
    pub size: Point,
    /// Where the room that was asked for begins.
    pub panel_top: f32,
    drawing_corner: Point,
    key: Key,
}

impl Page {
    /// A page for `look` drawn at the size `drawing`, with a `panel` of at least this size below
    /// it. The key explains `signs`, and the `numbers` in the nodes if there are any.
    pub fn new(
        look: &Look,
        drawing: Point,
        panel: Point,
        signs: Vec<Entry>,
        numbers: Option<&'static str>,
    ) -> Self {
        let width = drawing[0].max(panel[0]);
        let mut all_signs = look.end_signs();
        all_signs.extend(signs);
        all_signs.extend(numbers.map(sample_node));
        let mut key = Key::default();
        key.add_lines(all_signs, width - 2.0 * MARGIN);
        let remarks = look.remarks().into_iter().map(Entry::words);
        key.add_lines(remarks.collect(), width - 2.0 * MARGIN);

        let panel_top = MARGIN + drawing[1] + MARGIN;
        Self {
            size: [width, panel_top + panel[1] + key.height() + CAPTION_HEIGHT],
            panel_top,
            drawing_corner: [((width - drawing[0]) / 2.0).floor(), MARGIN],
            key,
        }
    }

    /// The page with `drawing`, the key and `caption`.
    pub fn finished(&self, drawing: Scene, caption: String) -> Scene {
        let mut scene = Scene::new(self.size, THEME.background);
        scene.embed(self.drawing_corner, drawing);
        let key_top = self.size[1] - CAPTION_HEIGHT - self.key.height();
        self.key.draw(&mut scene, key_top, &THEME);
        captioned(scene, caption)
    }
}
