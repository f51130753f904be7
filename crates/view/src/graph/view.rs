//! The Graph tab's state, and how its parts work together in a frame.

use breadth_draw::counted;
use breadth_draw::graph::sketch::{NeighbourOrder, Sketch, sketch_framing};
use breadth_graph::Node;
use breadth_record::Algorithm;
use eframe::egui::{Context, Ui};

use super::address::Address;
use super::draft::Draft;
use super::edge_list::EdgeList;
use super::editor::{Editor, Picture};
use super::examples::{EXAMPLES, Example};
use super::painter::{Painter, draw_hint};
use super::searched::Searched;
use super::text;
use crate::address::{Query, values};
use crate::search::{Pane, SearchView};
use crate::snapshot::Snapshot;
use crate::tab::{Shared, Tab, Text};
use crate::widgets::layout::{self, Part};
use crate::widgets::style;

const ALGORITHMS: [Algorithm; 4] = [
    Algorithm::Bfs,
    Algorithm::Backtracking,
    Algorithm::Dijkstra,
    Algorithm::Bidirectional,
];
pub(super) const ORDERS: [(NeighbourOrder, &str); 2] = [
    (NeighbourOrder::ByName, "Sorted"),
    (NeighbourOrder::AsListed, "Listed"),
];
/// In expansions a second. A large graph plays faster, so that it takes about so long.
const LEAST_SPEED: f64 = 0.6;
const SECONDS_TO_WATCH: f64 = 25.0;
const NEEDS_GOAL: &str = "With no goal, Bidirectional is BFS. Choose a node, and then Goal.";

pub struct GraphView {
    pub(super) draft: Draft,
    pub(super) order: NeighbourOrder,
    pub(super) search: SearchView<Node>,
    pub(super) edge_list: EdgeList,
    /// What was guessed in reading a file, and the revision of the draft that it gave.
    pub(super) notes: Option<(u64, String)>,
    /// Until then, Undo must not bring back a graph that is replaced.
    was_shown: bool,
    /// Whether the last frame had a search that needs a goal, and no goal.
    lacked_goal: bool,
    editor: Editor,
    painter: Painter,
    address: Address,
    searched: Searched,
    /// The revision of the draft and the order that `searched` and `address` are about.
    followed: (u64, NeighbourOrder),
}

impl Default for GraphView {
    fn default() -> Self {
        let (address, sketch) = Address::of_example(&EXAMPLES[0]);
        let order = NeighbourOrder::default();
        let searched = Searched::new(&sketch, order);
        let draft = Draft::new(sketch);
        Self {
            followed: (draft.revision(), order),
            draft,
            order,
            search: SearchView::new(&ALGORITHMS, [ALGORITHMS[0], ALGORITHMS[1]], LEAST_SPEED),
            edge_list: EdgeList::default(),
            notes: None,
            was_shown: false,
            lacked_goal: false,
            editor: Editor::default(),
            painter: Painter::default(),
            address,
            searched,
        }
    }
}

impl GraphView {
    pub fn sketch(&self) -> &Sketch {
        self.draft.sketch()
    }

    pub(super) fn show_example(&mut self, example: &Example) {
        let (address, sketch) = Address::of_example(example);
        self.address = address;
        self.start_on(sketch);
    }

    /// Takes a whole new graph, and plays its search.
    fn start_on(&mut self, sketch: Sketch) {
        let speed = sketch.nodes().len() as f64 / SECONDS_TO_WATCH;
        self.search.playback.speed = speed.max(LEAST_SPEED);
        self.search.start_over();
        self.draft.replace(sketch);
        if !self.was_shown {
            self.draft.forget_history();
        }
        self.follow_draft();
    }

    /// Brings all that is made of the graph up to date.
    fn follow_draft(&mut self) {
        let current = (self.draft.revision(), self.order);
        if self.followed != current {
            self.followed = current;
            self.searched = Searched::new(self.draft.sketch(), self.order);
            self.address.follow(self.draft.sketch());
            self.editor.catch_up(&self.draft);
            self.search.restart();
        }
    }

    fn tell_of_missing_goal(&mut self, shared: &mut Shared) {
        let needs_goal = self.search.algorithms().contains(&Algorithm::Bidirectional);
        let lacks_goal = needs_goal && self.sketch().goal.is_none();
        // A note would take the place of an error in the address.
        if lacks_goal && !self.lacked_goal && shared.notices.error_text().is_none() {
            shared.notices.note(NEEDS_GOAL);
        }
        self.lacked_goal = lacks_goal;
    }

    fn show_searches(&mut self, ui: &mut Ui) -> Vec<Picture> {
        let sketch = self.draft.sketch();
        let preview = self.editor.preview(sketch);
        let drawn = preview.as_ref().unwrap_or(sketch);
        let start = |algorithm| self.searched.record(algorithm);
        let name = |node: &Node| sketch.shown_name(node.index());

        let mut pictures = Vec::new();
        self.search
            .show(ui, start, name, |ui, mut pane: Pane<Node>| {
                let framing = sketch_framing(sketch, pane.size());
                let surface = pane.viewport.editable(ui, pane.room, "The graph", &framing);
                let figure = self.painter.figure(drawn, surface.placement);
                let progress = self
                    .searched
                    .progress(sketch, pane.recording, pane.position);
                let highlight = self.editor.highlight(&figure, &surface);
                let theme = style::theme(ui);
                let mut scene = figure.scene(pane.size(), drawn, &progress, highlight, &theme);
                draw_hint(&mut scene, sketch, &theme);
                pane.paint(ui, scene);
                pictures.push(Picture {
                    surface,
                    framing,
                    figure,
                    progress,
                });
            });
        pictures
    }
}

impl Tab for GraphView {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.was_shown = true;
        self.draft.follow_keys(ui);
        layout::panels(ui, |ui, part| match part {
            Part::Controls => self.controls(ui, shared),
            Part::Bar => self.search.bar(ui),
        });
        self.follow_draft();
        self.tell_of_missing_goal(shared);

        let pictures = self.show_searches(ui);
        let camera = &mut self.search.viewport.camera;
        self.editor
            .show(ui, &pictures, &mut self.draft, camera, &mut shared.notices);
        self.follow_draft();
    }

    fn title(&self) -> String {
        let sketch = self.sketch();
        let nodes = counted(sketch.nodes().len(), "node");
        let edges = counted(sketch.edges().len(), "edge");
        format!("{} · {nodes}, {edges}", self.search.status())
    }

    fn open(&mut self, _: &Context, bytes: &[u8]) -> Result<Option<String>, String> {
        let text::Reading { mut sketch, notes } = text::read(bytes)?;
        if sketch.nodes().is_empty() {
            return Err("there is no graph in it".into());
        }
        sketch.tidy();
        self.start_on(sketch);
        let notes = (!notes.is_empty()).then(|| notes.join("\n"));
        self.notes = notes.clone().map(|notes| (self.draft.revision(), notes));
        Ok(notes)
    }

    fn write_address(&self, query: &mut Query) {
        self.address.write(self.sketch(), query);
        if self.order != NeighbourOrder::default() {
            query.add_detail("neighbours", values::name_of(self.order, &ORDERS));
        }
        self.search.write_address(query);
    }

    fn read_address(&mut self, query: &mut Query) {
        let order = query.take("neighbours", |name| values::one_of(name, &ORDERS));
        self.order = order.unwrap_or_default();
        let (address, sketch) = Address::read(query);
        self.address = address;
        self.start_on(sketch);
        self.search.read_address(query);
    }

    fn as_text(&self) -> Option<Text> {
        Some(Text {
            text: text::write_for_command(self.sketch()),
            caveat: Some("The positions, the start and the goal are only in a link."),
        })
    }

    fn forget_history(&mut self) {
        self.draft.forget_history();
    }

    fn picture(&self) -> Option<Snapshot> {
        self.search.picture()
    }
}
