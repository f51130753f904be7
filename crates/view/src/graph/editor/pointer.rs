//! The mouse and a finger. No tool has to be picked, since what is under them decides.
//!
//! | On | A click | A drag |
//! |---|---|---|
//! | A node | Chooses it | Moves it, or joins it to the node that it is dropped on |
//! | An edge | Chooses it | Pans |
//! | Nothing | Adds a node, or ends the choice | Pans |

use std::rc::Rc;

use breadth_draw::graph::sketch::{Figure, Position};
use breadth_draw::{Camera, Point};
use eframe::egui::Pos2;

use super::action::Action;
use super::{Editor, Item, Picture};
use crate::widgets::{Gesture, shift};

/// A finger that slips less than this has tapped.
const LEAST_DRAG: f32 = 8.0;

/// A press that has not ended.
pub struct Hold {
    /// As it was at the press. The figure that is drawn changes as a node moves.
    figure: Rc<Figure>,
    pressed_at: Point,
    node: Option<usize>,
    /// Where the pointer is, once it has moved far enough for a drag.
    dragged_to: Option<Point>,
}

impl Hold {
    fn is_drag(&self) -> bool {
        self.dragged_to.is_some()
    }

    /// The node that is held, and the other one that it is over.
    pub fn new_edge(&self) -> Option<[usize; 2]> {
        let from = self.node?;
        let to = self.figure.node_at(self.dragged_to?)?;
        (from != to).then_some([from, to])
    }

    /// The node that is held and its new position, unless it is over another.
    pub fn moved_node(&self) -> Option<(usize, Position)> {
        let node = self.node.filter(|_| self.new_edge().is_none())?;
        let centre = Pos2::from(self.figure.centre_of(node));
        let moved = centre + shift(self.pressed_at, self.dragged_to?);
        Some((node, self.figure.position_at(moved.into())))
    }

    fn dropped(&self) -> Option<Action> {
        if let Some(ends) = self.new_edge() {
            return Some(Action::AddEdge(ends));
        }
        let (node, position) = self.moved_node()?;
        Some(Action::MoveNode(node, position))
    }
}

impl Editor {
    pub(super) fn follow_pointer(
        &mut self,
        picture: &Picture,
        camera: &mut Camera,
    ) -> Option<Action> {
        let mut action = None;
        for &gesture in &picture.surface.gestures {
            match gesture {
                Gesture::Press(at) => {
                    self.hold = Some(Hold {
                        figure: Rc::clone(&picture.figure),
                        pressed_at: at,
                        node: picture.figure.node_at(at),
                        dragged_to: None,
                    });
                }
                Gesture::Drag(from, to) => {
                    let Some(hold) = &mut self.hold else { continue };
                    if hold.is_drag() || shift(hold.pressed_at, to).length() >= LEAST_DRAG {
                        hold.dragged_to = Some(to);
                    }
                    if hold.is_drag() && hold.node.is_none() {
                        camera.pan(shift(from, to).into(), &picture.framing);
                    }
                }
                Gesture::Release => match self.hold.take() {
                    Some(hold) if hold.is_drag() => action = hold.dropped(),
                    Some(hold) => action = Some(self.clicked(&hold)),
                    None => {}
                },
                Gesture::Cancel => self.hold = None,
            }
        }
        action
    }

    fn clicked(&self, hold: &Hold) -> Action {
        if let Some(from) = self.joining {
            return match hold.node {
                Some(to) => Action::AddEdge([from, to]),
                None => Action::Choose(None),
            };
        }
        let edge = hold.figure.edge_at(hold.pressed_at);
        let item = hold.node.map(Item::Node).or(edge.map(Item::Edge));
        if item.is_none() && self.chosen.is_none() {
            return Action::AddNodeAt(hold.figure.position_at(hold.pressed_at));
        }
        Action::Choose(item.filter(|_| item != self.chosen))
    }
}
