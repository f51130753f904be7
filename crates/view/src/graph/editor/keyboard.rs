//! The keys. The arrows and Enter are the picture's while it has the focus, and the others work
//! wherever the focus is.

use breadth_draw::graph::sketch::{Figure, Sketch};
use eframe::egui::{Key, Pos2, Ui, Vec2};

use super::action::Action;
use super::{Editor, Item, Picture};
use crate::widgets::keys;

const KEYS: [Key; 12] = [
    Key::N,
    Key::J,
    Key::E,
    Key::S,
    Key::G,
    Key::R,
    Key::F2,
    Key::Delete,
    Key::Backspace,
    Key::PageDown,
    Key::PageUp,
    Key::Escape,
];
/// How far Shift and an arrow move a node, where the whole picture is [`Sketch::SIDE`].
const MOVE_STEP: f32 = 50.0;

impl Editor {
    pub(super) fn follow_keys(
        &mut self,
        ui: &Ui,
        picture: &Picture,
        sketch: &Sketch,
    ) -> Option<Action> {
        let response = &picture.surface.response;
        if let Some(&(arrow, with_shift)) = keys::presses_on(response, &keys::ARROWS).first() {
            return if with_shift {
                self.move_node(keys::direction_of(arrow), sketch)
            } else {
                self.choose_toward(keys::direction_of(arrow), &picture.figure, sketch)
            };
        }
        let enters = !keys::presses_on(response, &[Key::Enter]).is_empty();
        if enters && self.joining.is_some() {
            return Some(Action::Join);
        }
        let key = KEYS.into_iter().find(|&key| keys::pressed(ui, key));
        if (enters || key == Some(Key::F2)) && self.chosen.is_some() {
            self.bar.focus_field();
        }

        match (key?, self.chosen) {
            (Key::N, _) => Some(Action::AddNode),
            (Key::J, _) => Some(Action::Join),
            (Key::E, _) => self.choose_next_edge(sketch),
            (Key::PageDown, _) => self.choose_next_of(sketch.nodes_by_name().into_iter()),
            (Key::PageUp, _) => self.choose_next_of(sketch.nodes_by_name().into_iter().rev()),
            (Key::S, Some(Item::Node(node))) => Some(Action::MakeStart(node)),
            (Key::G, Some(Item::Node(node))) => Some(Action::ToggleGoal(node)),
            (Key::R, Some(Item::Edge(edge))) if sketch.is_directed => Some(Action::Reverse(edge)),
            (Key::Delete | Key::Backspace, Some(item)) => Some(Action::Delete(item)),
            (Key::Escape, Some(_)) => Some(Action::Choose(None)),
            _ => None,
        }
    }

    fn move_node(&self, direction: Vec2, sketch: &Sketch) -> Option<Action> {
        let Item::Node(node) = self.chosen? else {
            return None;
        };
        let position = Pos2::from(sketch.nodes()[node].position.map(f32::from));
        let moved = position + direction * MOVE_STEP;
        Some(Action::MoveNode(node, [moved.x as u16, moved.y as u16]))
    }

    /// Chooses the nearest node in a direction, where a way to the side counts double.
    fn choose_toward(&self, direction: Vec2, figure: &Figure, sketch: &Sketch) -> Option<Action> {
        let count = sketch.nodes().len();
        let Some(Item::Node(from)) = self.chosen else {
            let first = Item::Node(self.last_node.unwrap_or(sketch.start));
            return (count > 0).then_some(Action::Choose(Some(first)));
        };
        let origin = Pos2::from(figure.centre_of(from));
        let remoteness = |node: usize| {
            let way = Pos2::from(figure.centre_of(node)) - origin;
            let ahead = way.dot(direction);
            let aside = way.dot(direction.rot90()).abs();
            (ahead > 0.0).then_some((node, ahead + 2.0 * aside))
        };
        let candidates = (0..count).filter_map(remoteness);
        let (nearest, _) = candidates.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Action::Choose(Some(Item::Node(nearest))))
    }

    fn choose_next_of(&self, nodes: impl Iterator<Item = usize>) -> Option<Action> {
        let next = after(
            self.last_node.map(Item::Node),
            nodes.map(Item::Node).collect(),
        )?;
        Some(Action::Choose(Some(next)))
    }

    /// Goes round the edges of the node that was chosen last.
    fn choose_next_edge(&self, sketch: &Sketch) -> Option<Action> {
        let node = self.last_node.unwrap_or(sketch.start);
        let is_own = |&edge: &usize| sketch.edges()[edge].ends.contains(&node);
        let edges = (0..sketch.edges().len()).filter(is_own);
        let next = after(self.chosen, edges.map(Item::Edge).collect())?;
        Some(Action::Choose(Some(next)))
    }
}

/// The item that follows `current` in a circle, or else the first.
fn after(current: Option<Item>, items: Vec<Item>) -> Option<Item> {
    let index = items.iter().position(|&item| Some(item) == current);
    let next = index.and_then(|index| items.get(index + 1));
    next.or(items.first()).copied()
}
