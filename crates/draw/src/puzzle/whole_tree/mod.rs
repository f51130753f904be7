//! The whole tree of a search, to be zoomed into.
//!
//! `layers` sorts the nodes into rows and `columns` places them along those, which is done once for
//! many frames. For each frame, a `view` says what is in sight and in which `sizes`. The scene has
//! the `edges`, then the nodes as `dots` or as `boards`, the `path`, A*'s `captions`, the `rings`,
//! and a `gutter` with numbers and `pointers`.

mod boards;
mod captions;
mod columns;
mod dots;
mod edges;
mod gutter;
mod layers;
mod path;
mod pointers;
mod rings;
mod sizes;
mod view;

use breadth_puzzle::Board;
use breadth_record::{Algorithm, Recording};

use self::layers::Layers;
use self::sizes::{Captions, Sizes};
use self::view::View;
use crate::camera::{Framing, Placement};
use crate::scene::{Point, Scene};
use crate::theme::Theme;

/// The nodes that are laid out at first.
const FIRST_HORIZON: usize = 4;
/// Around the tree, for the marks on its outermost nodes.
const MARGIN: f32 = 9.0;
/// A deep and narrow tree is not stretched across the room: its columns are at most so many times
/// as far apart as its rows.
const MAX_STRETCH: f64 = 4.0;
const NARROW_COLUMN: f64 = 8.0;
/// Beside a far wider tree, a tree keeps this share of the room, or its path would hide the rest.
const MIN_SHARE_BESIDE: f64 = 0.2;

/// What a layout depends on.
#[derive(PartialEq)]
struct Subject {
    algorithm: Algorithm,
    /// The number of nodes that are laid out. It doubles as the search grows, so the first boards
    /// are large, and none moves between two doublings.
    horizon: usize,
    /// The first and the last of them, which tell one search from another.
    boards: [Option<Board>; 2],
    path_length: usize,
}

impl Subject {
    fn of(recording: &Recording<Board>, position: f64) -> Self {
        let recorded = recording.trace.nodes();
        let found = recording.trace.at(position).nodes().len();
        let wanted = found.next_power_of_two().max(FIRST_HORIZON);
        let nodes = &recorded[..wanted.min(recorded.len())];
        Self {
            algorithm: recording.algorithm,
            horizon: nodes.len(),
            boards: [nodes.first(), nodes.last()].map(|node| Some(node?.state.clone())),
            path_length: recording.path_at(position).len(),
        }
    }
}

/// The layout of a search's tree, with every layer to the goal.
pub struct SearchTree {
    subject: Subject,
    layers: Layers,
    sizes: Sizes,
}

impl SearchTree {
    /// Lays out the tree for `position`, and for the positions near it.
    pub fn new(recording: &Recording<Board>, position: f64) -> Self {
        let subject = Subject::of(recording, position);
        let nodes = &recording.trace.nodes()[..subject.horizon];
        let start = nodes.first().map(|node| &node.state);
        Self {
            layers: Layers::new(nodes, recording.path_at(position)),
            sizes: Sizes::new(start, recording.algorithm == Algorithm::AStar),
            subject,
        }
    }

    /// Whether the layout will do for `recording` at `position`.
    pub fn is_for(&self, recording: &Recording<Board>, position: f64) -> bool {
        self.subject == Subject::of(recording, position)
    }

    /// The room for the tree in a scene of `size`, and how large the tree can be.
    pub fn framing(&self, size: Point) -> Framing {
        let corner = gutter::CORNER.map(|at| at + MARGIN);
        let room = [0, 1].map(|axis| (size[axis] - corner[axis] - MARGIN).max(1.0));
        let [columns, rows] = self.layers.extent();
        let [widest, tallest] = self.sizes.greatest_pitch().map(f64::from);

        let down = tallest.min(f64::from(room[1]) / rows);
        let across = widest.min(f64::from(room[0]) / columns);
        let across = across.min((down * MAX_STRETCH).max(NARROW_COLUMN));
        Framing {
            corner,
            room,
            least: [across * columns, down * rows],
            most: [widest * columns, tallest * rows],
        }
    }

    /// The [`framing`](Self::framing) beside an `other` tree in a scene of the same size. The
    /// columns of both are equally far apart, so the smaller search looks smaller, down to a fifth
    /// of the room.
    pub fn framing_beside(&self, other: &Self, size: Point) -> Framing {
        let mut framing = self.framing(size);
        let room = f64::from(framing.room[0]);
        let [columns, _] = self.layers.extent();
        let [other_columns, _] = other.layers.extent();
        let share = (columns / other_columns).max(MIN_SHARE_BESIDE);
        framing.least[0] = framing.least[0].min(room * share);
        framing
    }

    /// The tree at `position`. The board that is `marked` gets a ring, if it is on the path.
    pub fn scene(
        &self,
        recording: &Recording<Board>,
        position: f64,
        size: Point,
        placement: &Placement,
        marked: Option<&Board>,
        theme: Theme,
    ) -> Scene {
        if !self.is_for(recording, position) {
            let tree = Self::new(recording, position);
            return tree.scene(recording, position, size, placement, marked, theme);
        }
        let moment = recording.trace.at(position);
        let mut view = View {
            layers: &self.layers,
            found: moment.nodes(),
            moment,
            path: recording.path_at(position),
            placement: *placement,
            size,
            detail: None,
            captions: Captions::Nowhere,
            theme,
        };
        view.captions = self.sizes.captions_at(view.pitch());
        view.detail = self.sizes.detail_at(view.pitch(), view.captions);

        let mut scene = Scene::new(size, theme.background);
        edges::draw(&mut scene, &view);
        if let Some(detail) = view.detail {
            path::draw_line(&mut scene, &view);
            boards::draw(&mut scene, &view, detail);
        } else {
            dots::draw(&mut scene, &view);
            path::draw_line(&mut scene, &view);
            path::draw_ends(&mut scene, &view);
        }
        captions::draw(&mut scene, &view);
        rings::draw(&mut scene, &view, marked);
        gutter::draw(&mut scene, &view, recording.trace.is_beyond(position));
        scene
    }
}
