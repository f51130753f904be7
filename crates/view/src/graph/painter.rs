//! Drawing the graph in a pane.

use std::rc::Rc;

use breadth_draw::graph::sketch::{Figure, Sketch};
use breadth_draw::{Align, Placement, Scene, Theme};

const HINT_TEXT_SIZE: f32 = 15.0;

/// Keeps the last figure, since laying out a large graph takes longer than a frame.
#[derive(Default)]
pub struct Painter {
    last: Option<(Sketch, Placement, Rc<Figure>)>,
}

impl Painter {
    pub fn figure(&mut self, sketch: &Sketch, placement: Placement) -> Rc<Figure> {
        if let Some((known_sketch, known_placement, figure)) = &self.last
            && known_sketch == sketch
            && *known_placement == placement
        {
            return Rc::clone(figure);
        }
        let figure = Rc::new(Figure::new(sketch, &placement));
        self.last = Some((sketch.clone(), placement, Rc::clone(&figure)));
        figure
    }
}

/// Tells how to go on with a graph that has no edge yet.
pub fn draw_hint(scene: &mut Scene, sketch: &Sketch, theme: &Theme) {
    let hint = match sketch.nodes().len() {
        0 => "Click or tap to add a node.",
        1 => "Add another node.",
        _ if sketch.edges().is_empty() => "Drag a node onto another to join them.",
        _ => return,
    };
    let [width, height] = scene.size;
    let mut at = [width / 2.0, height / 2.0];
    if !sketch.nodes().is_empty() {
        at[1] = height - HINT_TEXT_SIZE;
    }
    let pale = theme.ink.toward(theme.background, 0.25);
    scene.text(at, HINT_TEXT_SIZE, Align::Centre, pale, hint);
}
