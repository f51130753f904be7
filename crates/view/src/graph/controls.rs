//! The Graph tab's controls.

use breadth_draw::graph::sketch::Sketch;
use breadth_graph::Weight;
use eframe::egui::{Button, Checkbox, Ui};

use super::examples::EXAMPLES;
use super::legend::legend;
use super::view::{GraphView, ORDERS};
use crate::tab::Shared;
use crate::widgets;

const HOW_TO_DRAW: &str = "Click a free spot to add a node. Drag a node to move it, or onto \
    another to join them. Click a node or an edge to change it.";
const KEYS: &str = "Page Down, or the arrows once Tab has reached the graph, choose a node, and E \
    its edges. Shift and an arrow move it. N adds a node. J begins an edge, and ends it. S and G \
    set the start and the goal, F2 renames, and Delete deletes.";

impl GraphView {
    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &Shared) {
        widgets::section(ui, "Draw");
        widgets::help(ui, HOW_TO_DRAW);
        ui.horizontal_wrapped(|ui| self.drawing_buttons(ui));
        ui.horizontal_wrapped(|ui| self.switches(ui));

        widgets::section(ui, "Examples");
        ui.horizontal_wrapped(|ui| {
            for example in &EXAMPLES {
                if ui.button(example.name).clicked() {
                    self.show_example(example);
                }
            }
        });
        widgets::help(ui, &shared.how_to_open("a graph"));
        if let Some((revision, notes)) = &self.notes
            && *revision == self.draft.revision()
        {
            widgets::help(ui, notes);
        }

        widgets::section(ui, "Edges");
        self.edge_list.show(ui, &mut self.draft);

        widgets::section(ui, "Search");
        ui.horizontal_wrapped(|ui| {
            ui.label("Neighbours");
            for (order, name) in ORDERS {
                widgets::option(ui, &mut self.order, order, name);
            }
        });
        self.search.controls(ui);

        widgets::section(ui, "Key");
        legend(ui, self.search.algorithms());

        widgets::section(ui, "Keyboard");
        widgets::help(ui, KEYS);
    }

    fn drawing_buttons(&mut self, ui: &mut Ui) {
        self.draft.history_buttons(ui);
        let has_nodes = !self.draft.sketch().nodes().is_empty();
        let tidy = ui.add_enabled(has_nodes, Button::new("Tidy"));
        if tidy
            .on_hover_text("Finds new places for the nodes")
            .clicked()
        {
            self.draft.change(Sketch::tidy);
        }
        if ui.add_enabled(has_nodes, Button::new("Clear")).clicked() {
            let mut empty = Sketch::default();
            empty.is_directed = self.draft.sketch().is_directed;
            self.draft.replace(empty);
            self.search.viewport.reset();
            // The graph is drawn before it is searched.
            self.search.playback.wait_at(0.0);
        }
    }

    fn switches(&mut self, ui: &mut Ui) {
        let mut is_directed = self.draft.sketch().is_directed;
        if ui.checkbox(&mut is_directed, "Directed").changed() {
            if is_directed {
                self.draft.change(|sketch| sketch.is_directed = true);
            } else {
                self.draft.change(Sketch::make_undirected);
            }
        }

        let edge_count = self.draft.sketch().edges().len();
        let mut is_weighted = self.draft.sketch().is_weighted();
        let weights = Checkbox::new(&mut is_weighted, "Weights");
        if ui.add_enabled(edge_count > 0, weights).changed() {
            let weight = is_weighted.then_some(Weight::ONE);
            self.draft.change(|sketch| {
                for edge in 0..edge_count {
                    sketch.set_weight(edge, weight);
                }
            });
        }
    }
}
