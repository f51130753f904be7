//! The connected components of a grid, found by a breadth-first search of each.

use breadth::Stop;

use crate::search::pass_budget::PassBudget;
use crate::{Direction, Grid};

/// What finding the components takes: a root and a visit.
pub const BYTES_PER_CELL: usize = size_of::<u32>() + size_of::<Visit>();

const UNSEEN: u32 = u32::MAX;

pub struct Components {
    /// For each open cell, the first cell of its component.
    roots: Vec<u32>,
}

/// What the searches saw on their way.
pub struct Traversal {
    /// Every open cell, each after its parent.
    pub visits: Vec<Visit>,
    pub has_loop: bool,
}

/// A cell, and the one from which it was reached. A root is its own parent.
#[derive(Clone, Copy)]
pub struct Visit {
    pub cell: u32,
    pub parent: u32,
}

impl Components {
    pub fn find(grid: &Grid, budget: &mut PassBudget) -> Result<(Self, Traversal), Stop> {
        let mut roots = budget.filled(UNSEEN, grid.area())?;
        // The visits are the queue too: those from `head` on are the frontier.
        let mut visits = Vec::new();
        let mut head = 0;
        let mut has_loop = false;
        for first_cell in grid.cells() {
            budget.advance(1)?;
            let root = grid.index(first_cell) as u32;
            if !grid.is_open(first_cell) || roots[root as usize] != UNSEEN {
                continue;
            }
            roots[root as usize] = root;
            visits.push(Visit {
                cell: root,
                parent: root,
            });
            while let Some(&visit) = visits.get(head) {
                budget.advance(1)?;
                head += 1;
                let cell = grid.cell_at(visit.cell);
                for direction in Direction::STRAIGHT {
                    let Some(successor) = grid.step(cell, direction) else {
                        continue;
                    };
                    let successor = grid.index(successor) as u32;
                    if roots[successor as usize] == UNSEEN {
                        roots[successor as usize] = root;
                        visits.push(Visit {
                            cell: successor,
                            parent: visit.cell,
                        });
                    } else {
                        // In a tree, the parent is the only neighbour that has been seen.
                        has_loop |= successor != visit.parent;
                    }
                }
            }
        }
        Ok((Self { roots }, Traversal { visits, has_loop }))
    }

    pub fn bytes(&self) -> usize {
        self.roots.len() * size_of::<u32>()
    }

    /// Whether there is a route between two open cells.
    pub fn connect(&self, from: usize, to: usize) -> bool {
        self.roots[from] == self.roots[to]
    }
}
