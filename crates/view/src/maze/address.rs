//! The keys of an address that describe the maze and its moves.

use breadth_maze::Movement;

use super::model::{Draft, KINDS, MAX_SIDE, Opened, Recipe};
use super::view::MazeView;
use crate::address::{Query, values};

pub(super) const MOVES: [(Movement, &str); 4] = [
    (Movement::Four, "4"),
    (Movement::Eight, "8"),
    (Movement::King, "King"),
    (Movement::Knight, "Knight"),
];

impl MazeView {
    pub(super) fn write_maze(&self, query: &mut Query) {
        let draft = &self.editor.draft;
        match draft.recipe {
            Some(recipe) => write_recipe(recipe, query),
            None => query.add("cells", self.packed.get_or_init(|| draft.packed())),
        }
        if self.movement != Movement::Four {
            query.add("moves", values::name_of(self.movement, &MOVES));
        }
    }

    pub(super) fn read_maze(&mut self, query: &mut Query) {
        let movement = query.take("moves", |name| values::one_of(name, &MOVES));
        self.movement = movement.unwrap_or_default();

        // An address cannot hold a line break as it is.
        let read_text = |text: &str| Opened::read_text(&text.replace('/', "\n"));
        if let Some(draft) = query.take("cells", Draft::unpacked) {
            self.replace(draft, String::new());
        } else if let Some(opened) = query.take("maze", read_text) {
            query.note = opened.has_guesses().then(|| opened.about.clone());
            self.replace(opened.draft, opened.about);
        } else {
            let recipe = read_recipe(query);
            self.size = recipe.size;
            self.seed = recipe.seed;
            self.replace(recipe.generate(), String::new());
        }
    }
}

fn write_recipe(recipe: Recipe, query: &mut Query) {
    if recipe.kind != Recipe::EXAMPLE.kind {
        query.add("kind", values::name_of(recipe.kind, &KINDS));
    }
    if recipe.size != Recipe::EXAMPLE.size {
        let [rows, cols] = recipe.size;
        query.add("size", format!("{rows}x{cols}"));
    }
    if recipe.seed != Recipe::EXAMPLE.seed && recipe.kind.is_some() {
        query.add("seed", recipe.seed);
    }
}

fn read_recipe(query: &mut Query) -> Recipe {
    let kind = query.take("kind", |name| values::one_of(name, &KINDS));
    let size = query.take("size", size);
    let seed = query.take("seed", values::whole_number);
    Recipe {
        kind: kind.unwrap_or(Recipe::EXAMPLE.kind),
        size: size.unwrap_or(Recipe::EXAMPLE.size),
        seed: seed.unwrap_or(Recipe::EXAMPLE.seed),
    }
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (2..=MAX_SIDE).contains(side))
    };
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (side(rows), side(cols)) {
        (Some(rows), Some(cols)) => Ok([rows, cols]),
        _ => Err(format!(
            "expected rows and columns from 2 to {MAX_SIDE}, as in 15x31"
        )),
    }
}
