//! The maze being worked on.

use std::rc::Rc;

use breadth_maze::{Cell, Costs, Grid, Movement, Terrain};

use super::recipe::Recipe;

/// Larger mazes could not be redrawn within a frame.
pub const MAX_CELLS: u64 = 1 << 24;

#[derive(Clone, Debug)]
pub struct Draft {
    /// It is shared with the searches and the undo history, and copied when it is changed.
    pub terrain: Rc<Terrain>,
    /// The starts and the goals. There is at least one of each.
    pub ends: [Vec<Cell>; 2],
    /// What generates it, as long as it is not changed.
    pub recipe: Option<Recipe>,
}

impl Draft {
    /// `costs` must have the size of `grid`.
    pub fn new(grid: Grid, costs: Option<Costs>, ends: [Vec<Cell>; 2]) -> Self {
        Self {
            terrain: terrain_of(grid, costs, Movement::Four),
            ends,
            recipe: None,
        }
    }

    pub fn grid(&self) -> &Grid {
        self.terrain.grid()
    }

    pub fn cell_count(&self) -> u64 {
        u64::from(self.grid().rows()) * u64::from(self.grid().cols())
    }

    /// About the memory that it takes: a bit for each cell, and four bytes for each cost.
    pub fn bytes(&self) -> u64 {
        let cells = self.cell_count();
        let costs = self.terrain.costs().map_or(0, |_| 4 * cells);
        cells / 8 + costs
    }

    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends[0], &self.ends[1]]
    }

    pub fn set_movement(&mut self, movement: Movement) {
        if movement != self.terrain.movement() {
            let costs = self.terrain.costs().cloned();
            self.terrain = terrain_of(self.grid().clone(), costs, movement);
        }
    }

    /// Drops costs that are all 1, so that results are told in steps again.
    pub fn drop_plain_costs(&mut self) -> bool {
        let is_plain = |cell| self.terrain.cost(cell) == 1;
        let can_drop = self.terrain.costs().is_some() && self.grid().cells().all(is_plain);
        if can_drop {
            self.terrain = terrain_of(self.grid().clone(), None, self.terrain.movement());
        }
        can_drop
    }

    /// What is at `cell`, for a screen reader.
    pub fn describe(&self, cell: Cell) -> String {
        let ground = match self.terrain.cost(cell) {
            _ if !self.grid().is_open(cell) => "wall".into(),
            1 => "open".into(),
            cost => format!("cost {cost}"),
        };
        let mut words = format!("Row {}, column {}: {ground}", cell.row, cell.col);
        for (ends, name) in self.ends.iter().zip([", start", ", goal"]) {
            if ends.contains(&cell) {
                words += name;
            }
        }
        words
    }
}

/// Two drafts are equal if they are the same maze, whatever the moves are.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.ends == other.ends
            && self.grid() == other.grid()
            && self.terrain.costs() == other.terrain.costs()
    }
}

fn terrain_of(grid: Grid, costs: Option<Costs>, movement: Movement) -> Rc<Terrain> {
    let terrain = Terrain::new(grid, movement);
    Rc::new(match costs {
        Some(costs) => terrain.with_costs(costs).expect("the sizes are the same"),
        None => terrain,
    })
}
