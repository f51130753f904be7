//! One frame of the tree: where its nodes are, which are in sight, and what has become of them.

use std::ops::Range;

use breadth::Side;
use breadth_puzzle::Board;
use breadth_record::{Moment, Node};

use super::layers::{Layers, Slot, Source};
use super::sizes::{Captions, Detail};
use crate::camera::Placement;
use crate::scene::{Colour, Point};
use crate::theme::Theme;

/// What has become of a node that has been found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Waiting,
    Expanded,
    /// A* has found a cheaper way to its board.
    Replaced,
    /// It is known only from the path.
    Unrecorded,
}

pub(super) struct View<'a> {
    pub layers: &'a Layers,
    pub moment: Moment<'a, Board>,
    /// The nodes found by that moment.
    pub found: &'a [Node<Board>],
    pub path: &'a [Board],
    pub placement: Placement,
    /// The size of the scene.
    pub size: Point,
    /// How boards are drawn, unless they are dots.
    pub detail: Option<Detail>,
    pub captions: Captions,
    pub theme: Theme,
}

impl View<'_> {
    /// The distance from one column to the next, and from one row to the next.
    pub fn pitch(&self) -> Point {
        let extent = self.layers.extent();
        [0, 1].map(|axis| (self.placement.size[axis] / extent[axis]) as f32)
    }

    /// The middle of a node. With its caption it is centred on its column and its row.
    pub fn point(&self, column: f64, row: usize) -> Point {
        let [columns, rows] = self.layers.extent();
        let spot = [column / columns, (row as f64 + 0.5) / rows];
        let point = self.placement.point(spot);
        let room = self.captions.room();
        [0, 1].map(|axis| point[axis] - room[axis] / 2.0)
    }

    /// The line between two nodes, each a column and a row. Between boards it joins the sides that
    /// face each other, so that it passes behind none of their neighbours.
    pub fn edge(&self, from: (f64, usize), to: (f64, usize)) -> [Point; 2] {
        let [upper, lower] = if from.1 < to.1 {
            [from, to]
        } else {
            [to, from]
        };
        let [upper_x, upper_y] = self.point(upper.0, upper.1);
        let [lower_x, lower_y] = self.point(lower.0, lower.1);
        let half = self.detail.map_or(0.0, |detail| detail.size[1] / 2.0);
        let [_, caption] = self.captions.room();
        [
            [upper_x, upper_y + half + caption],
            [lower_x, lower_y - half],
        ]
    }

    /// The columns (on axis 0) or the rows (on axis 1) in sight, and one more at each end.
    pub fn span(&self, axis: usize) -> Range<f64> {
        let count = self.layers.extent()[axis];
        let first = self.placement.spot([0.0; 2])[axis] * count;
        let last = self.placement.spot(self.size)[axis] * count;
        first - 1.0..last + 1.0
    }

    pub fn visible_rows(&self) -> Range<usize> {
        let span = self.span(1);
        span.start as usize..(span.end.ceil() as usize).min(self.layers.rows.len())
    }

    /// The slots of `row` that are in sight and have been found.
    pub fn visible_slots(&self, row: usize) -> impl Iterator<Item = &Slot> {
        let span = self.span(0);
        let slots = &self.layers.rows[row].slots;
        let first = slots.partition_point(|slot| slot.column < span.start);
        let end = slots.partition_point(|slot| slot.column < span.end);
        slots[first..end].iter().filter(|slot| self.is_found(slot))
    }

    pub fn is_found(&self, slot: &Slot) -> bool {
        match slot.source {
            Source::Node(index) => index < self.found.len(),
            Source::Path(_) => true,
        }
    }

    /// The trace's node in a slot that has been found.
    pub fn node(&self, slot: &Slot) -> Option<&Node<Board>> {
        match slot.source {
            Source::Node(index) => Some(&self.found[index]),
            Source::Path(_) => None,
        }
    }

    pub fn status(&self, slot: &Slot) -> Status {
        match self.node(slot) {
            None => Status::Unrecorded,
            Some(node) if self.moment.is_waiting(node) => Status::Waiting,
            Some(node) if self.moment.is_replaced(node) => Status::Replaced,
            Some(_) => Status::Expanded,
        }
    }

    pub fn colour(&self, status: Status, side: Side) -> Colour {
        let [_, visited] = self.theme.visited[side as usize];
        match status {
            Status::Waiting => self.theme.frontier_of(side),
            Status::Expanded => visited,
            Status::Replaced | Status::Unrecorded => self.theme.faint,
        }
    }
}
