//! The panel under a film: the pseudocode on the left, and on the right what has just happened and
//! the frontier in its order.

use breadth::Side;
use breadth_graph::Node;
use breadth_record::{FrontierKind, Moment};

use super::Film;
use super::frames::Frame;
use crate::graph::geometry::Pill;
use crate::graph::layout::Spacing;
use crate::graph::look::{MARGIN, MUTED, NodeStyle, THEME, draw_node, node_width};
use crate::numbers::grouped;
use crate::scene::{Align, Point, Scene, text_width};
use crate::search::{current_line, frontiers, pseudocode};

/// Its least width, and its height with the gap below it.
pub(super) const SIZE: Point = [760.0, CARD_HEIGHT + 8.0];
const CARD_HEIGHT: f32 = 144.0;
const CODE_WIDTH: f32 = 236.0;
const PADDING: f32 = 9.0;
const LINE_HEIGHT: f32 = 18.0;
const TEXT_SIZE: f32 = 12.0;
const NARRATION_SIZE: f32 = 14.0;
/// From the top of the card to the first frontier.
const FRONTIER_TOP: f32 = 34.0;
const CHIP: Spacing = Spacing::TIGHT;
const CHIP_GAP: f32 = 5.0;
/// For the number of the nodes that find no room.
const REST_WIDTH: f32 = 44.0;

/// A node on a frontier: its name, and its cost or an empty text.
type Chip<'a> = [&'a str; 2];

impl Film<'_> {
    pub(super) fn panel(&self, frame: &Frame, width: f32) -> Scene {
        let mut scene = Scene::new([width, SIZE[1]], THEME.background);
        self.draw_pseudocode(&mut scene, frame);

        let left = 2.0 * MARGIN + CODE_WIDTH;
        let card = [width - left - MARGIN, CARD_HEIGHT];
        scene.rect([left, 0.0], card, PADDING, THEME.open);
        let room = card[0] - 2.0 * PADDING;
        let narration = self.narration(frame);
        let size = NARRATION_SIZE.min(room / text_width(&narration, 1.0));
        let at = [left + PADDING, PADDING + LINE_HEIGHT / 2.0];
        scene.text(at, size, Align::Left, THEME.ink, narration);

        let moment = self.recording.trace.at(frame.position);
        let frontiers = frontiers(self.recording.algorithm);
        let height = (CARD_HEIGHT - FRONTIER_TOP) / frontiers.len() as f32;
        for (index, &(side, title)) in frontiers.iter().enumerate() {
            let corner = [left + PADDING, FRONTIER_TOP + index as f32 * height];
            scene.embed(
                corner,
                frontier(title, &self.chips(&moment, side), [room, height]),
            );
        }
        scene
    }

    /// A frame that shows whole expansions has no current line.
    fn draw_pseudocode(&self, scene: &mut Scene, frame: &Frame) {
        scene.rect(
            [MARGIN, 0.0],
            [CODE_WIDTH, CARD_HEIGHT],
            PADDING,
            THEME.open,
        );
        let is_between = frame.position > 0.0 && frame.position < self.recording.trace.end();
        let has_current = frame.is_one_event || !is_between;
        let current = current_line(self.recording, frame.position);
        for (index, &(line, text)) in pseudocode(self.recording.algorithm).iter().enumerate() {
            let top = PADDING + index as f32 * LINE_HEIGHT;
            if has_current && line == current {
                let size = [CODE_WIDTH - PADDING, LINE_HEIGHT];
                scene.rect([MARGIN + PADDING / 2.0, top], size, 4.0, THEME.tile);
            }
            let at = [MARGIN + PADDING, top + LINE_HEIGHT / 2.0];
            scene.text(at, TEXT_SIZE, Align::Left, THEME.ink, text);
        }
    }

    fn chips(&self, moment: &Moment<Node>, side: Side) -> Vec<Chip<'_>> {
        let kind = self.recording.algorithm.frontier_kind();
        let (_, mut waiting) = moment.frontier(side, usize::MAX, kind);
        if kind == FrontierKind::PriorityQueue {
            // The trace orders by hundredths, and weights may be finer.
            waiting.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        }
        let mut costs = vec![""; self.look.names.len()];
        for (visit, cost) in moment.nodes().iter().zip(&self.costs) {
            costs[visit.state.index()] = cost;
        }
        let nodes = waiting.into_iter().map(|visit| visit.state);
        nodes
            .map(|node| [self.name(node), costs[node.index()]])
            .collect()
    }
}

/// A title, and under it as many chips as there is room for.
fn frontier(title: &str, chips: &[Chip], [width, height]: Point) -> Scene {
    let mut scene = Scene::new([width, height], THEME.open);
    let title = format!("{title} ({})", grouped(chips.len()));
    scene.text(
        [0.0, LINE_HEIGHT / 2.0],
        TEXT_SIZE,
        Align::Left,
        MUTED,
        title,
    );

    let row_pitch = CHIP.node_height + CHIP_GAP;
    let mut x = 0.0;
    let mut y = LINE_HEIGHT + row_pitch / 2.0;
    for (index, &[name, cost]) in chips.iter().enumerate() {
        let size = [node_width(name, cost, CHIP), CHIP.node_height];
        if x > 0.0 && x + size[0] > width - REST_WIDTH {
            if y + 1.5 * row_pitch > height {
                let rest = format!("+{}", grouped(chips.len() - index));
                scene.text([x, y], TEXT_SIZE, Align::Left, MUTED, rest);
                break;
            }
            x = 0.0;
            y += row_pitch;
        }
        let centre = [x + size[0] / 2.0, y];
        draw_node(
            &mut scene,
            Pill { centre, size },
            [name, cost],
            NodeStyle::WAITING,
            CHIP,
        );
        x += size[0] + CHIP_GAP;
    }
    scene
}
