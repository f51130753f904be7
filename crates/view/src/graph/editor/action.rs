//! What the user can do on the picture, by any means.

use breadth_draw::graph::sketch::{Position, Progress, Sketch, TooBig};
use breadth_graph::Weight;

use super::{Editor, Item, names, words};
use crate::graph::draft::Draft;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// With nothing, it also gives up an edge that was begun.
    Choose(Option<Item>),
    AddNodeAt(Position),
    /// Adds a node where there is room, and chooses it. An edge that was begun ends there.
    AddNode,
    MoveNode(usize, Position),
    /// Begins an edge at the chosen node, or ends one there.
    Join,
    AddEdge([usize; 2]),
    MakeStart(usize),
    /// Makes a node the goal, or a plain node if it is the goal.
    ToggleGoal(usize),
    Reverse(usize),
    Delete(Item),
}

impl Editor {
    /// Says what was done, or why nothing was.
    pub(super) fn perform(
        &mut self,
        action: Action,
        draft: &mut Draft,
        progress: &Progress,
    ) -> Result<String, String> {
        let mut sketch = draft.sketch().clone();
        let result = match action {
            Action::Choose(item) => self.choose(item, &sketch, progress),
            Action::AddNodeAt(position) => {
                let node = add_node(&mut sketch)?;
                sketch.move_node(node, position);
                format!("Added {}.", sketch.shown_name(node))
            }
            Action::AddNode => self.add_and_choose_node(&mut sketch)?,
            Action::MoveNode(node, position) => {
                sketch.move_node(node, position);
                words::moved(&sketch, node)
            }
            Action::Join => self.join(&mut sketch)?,
            Action::AddEdge(ends) => self.add_edge(ends, &mut sketch)?,
            Action::MakeStart(node) => {
                sketch.start = node;
                format!("{} is the start.", sketch.shown_name(node))
            }
            Action::ToggleGoal(node) if sketch.goal == Some(node) => {
                sketch.goal = None;
                "There is no goal.".into()
            }
            Action::ToggleGoal(node) => {
                sketch.goal = Some(node);
                format!("{} is the goal.", sketch.shown_name(node))
            }
            Action::Reverse(edge) => {
                sketch.reverse_edge(edge);
                format!("It is now the {}.", words::edge(&sketch, edge))
            }
            Action::Delete(item) => self.delete(item, &mut sketch),
        };
        draft.replace(sketch);
        Ok(result)
    }

    fn choose(&mut self, item: Option<Item>, sketch: &Sketch, progress: &Progress) -> String {
        self.chosen = item;
        match item {
            Some(Item::Node(node)) => {
                self.last_node = Some(node);
                words::node(sketch, node, progress)
            }
            Some(Item::Edge(edge)) => {
                self.joining = None;
                format!("The {}.", words::edge(sketch, edge))
            }
            None => {
                self.joining = None;
                "Nothing is chosen.".into()
            }
        }
    }

    fn add_and_choose_node(&mut self, sketch: &mut Sketch) -> Result<String, String> {
        let node = add_node(sketch)?;
        let mut result = format!("Added {}.", sketch.shown_name(node));
        if let Some(from) = self.joining {
            result = self.add_edge([from, node], sketch)?;
        }
        sketch.find_room_for(node);
        self.chosen = Some(Item::Node(node));
        self.last_node = Some(node);
        Ok(result)
    }

    fn join(&mut self, sketch: &mut Sketch) -> Result<String, String> {
        let Some(Item::Node(node)) = self.chosen else {
            return Err("Choose a node first.".into());
        };
        if let Some(from) = self.joining {
            return self.add_edge([from, node], sketch);
        }
        self.joining = Some(node);
        let name = sketch.shown_name(node);
        Ok(format!("Choose the node to join {name} to."))
    }

    /// An edge that gets a weight is chosen, so that the weight can be typed.
    fn add_edge(&mut self, ends: [usize; 2], sketch: &mut Sketch) -> Result<String, String> {
        self.joining = None;
        if let Some(known) = sketch.edge_between(ends) {
            return Err(format!(
                "There is an {} already.",
                words::edge(sketch, known)
            ));
        }
        let weight = sketch.is_weighted().then_some(Weight::ONE);
        sketch.add_edge(ends, weight).map_err(refusal)?;
        let edge = sketch.edges().len() - 1;
        self.chosen = weight.map(|_| Item::Edge(edge));
        self.last_node = Some(ends[1]);
        Ok(format!("Added the {}.", words::edge(sketch, edge)))
    }

    fn delete(&mut self, item: Item, sketch: &mut Sketch) -> String {
        self.chosen = None;
        self.joining = None;
        match item {
            Item::Node(node) => {
                let result = format!("Deleted {}.", sketch.shown_name(node));
                sketch.remove_node(node);
                self.last_node = None;
                result
            }
            Item::Edge(edge) => {
                let result = format!("Deleted the {}.", words::edge(sketch, edge));
                sketch.remove_edge(edge);
                result
            }
        }
    }
}

fn add_node(sketch: &mut Sketch) -> Result<usize, String> {
    let name = names::next(sketch);
    sketch.add_node(&name).map_err(refusal)
}

pub fn refusal(limit: TooBig) -> String {
    format!("There is no room: {limit}.")
}
