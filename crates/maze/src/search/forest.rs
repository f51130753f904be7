//! Routes in a grid without loops, whose regions are trees.
//!
//! The only route between two cells of a tree climbs from one to their lowest common ancestor and
//! descends to the other. So its length follows from three depths, and the work is to find that
//! ancestor without climbing step by step.
//!
//! For that each cell has one jump pointer beside its parent, as in Myers's skew-binary lists. If
//! the parent's jump and the jump after that are equally long, a cell's jump spans the step to the
//! parent and both of them. Otherwise it goes to the parent. The jumps are then 1, 3, 7, 15, …
//! steps long:
//!
//! ```text
//! depth       1  2  3  4  5  6  7  8  9  10
//! jumps to    0  1  0  3  4  3  0  7  8  7
//! length      1  1  3  1  1  3  7  1  1  3
//! ```
//!
//! Any ancestor is reached in a logarithmic number of moves, by jumping unless that goes too far,
//! and stepping to the parent if it does.
//!
//! Only straight steps are looked at. A diagonal needs an open square of 2×2 cells, which is a loop.

use breadth::Stop;

use crate::route::reverse_steps;
use crate::search::pass_budget::PassBudget;
use crate::{Cell, Direction, Grid};

/// The depth of a wall, and of a cell that has not been linked yet.
const UNLINKED: u32 = u32::MAX;

pub struct Forest {
    /// One for each cell.
    links: Vec<Link>,
}

/// A root is its own parent, and jumps to itself.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    jump: u32,
    depth: u32,
}

impl Forest {
    /// The trees of a grid that has so many `regions`, unless it has a loop.
    pub fn new(grid: &Grid, regions: usize, budget: &mut PassBudget) -> Result<Option<Self>, Stop> {
        if count_loops(grid, regions, budget)? > 0 {
            return Ok(None);
        }
        // The stack holds each cell at most once.
        budget.hold(
            grid.area()
                .saturating_mul(size_of::<Link>() + size_of::<u32>()),
        )?;
        let unlinked = Link {
            parent: 0,
            jump: 0,
            depth: UNLINKED,
        };
        let links = budget.filled(unlinked, grid.area())?;
        let mut forest = Self { links };
        let mut stack = Vec::new();
        for cell in grid.cells() {
            budget.advance(1)?;
            let index = grid.index(cell) as u32;
            if grid.is_open(cell) && forest.link(index).depth == UNLINKED {
                forest.link_tree(grid, index, &mut stack, budget)?;
            }
        }
        Ok(Some(forest))
    }

    /// Links all cells that can be reached from `root`, each after its parent.
    fn link_tree(
        &mut self,
        grid: &Grid,
        root: u32,
        stack: &mut Vec<u32>,
        budget: &mut PassBudget,
    ) -> Result<(), Stop> {
        self.links[root as usize] = Link {
            parent: root,
            jump: root,
            depth: 0,
        };
        stack.push(root);
        while let Some(parent) = stack.pop() {
            budget.advance(1)?;
            let link = self.link_below(parent);
            let cell = grid.cell_at(parent);
            for direction in Direction::STRAIGHT {
                let Some(child) = grid.step(cell, direction) else {
                    continue;
                };
                let child = grid.index(child);
                if self.links[child].depth == UNLINKED {
                    self.links[child] = link;
                    stack.push(child as u32);
                }
            }
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..])
    }

    fn link(&self, cell: u32) -> Link {
        self.links[cell as usize]
    }

    /// The link for a child of `parent`.
    fn link_below(&self, parent: u32) -> Link {
        let above = self.link(parent);
        let after_one_jump = self.link(above.jump);
        let after_two_jumps = self.link(after_one_jump.jump);
        let first_length = above.depth - after_one_jump.depth;
        let second_length = after_one_jump.depth - after_two_jumps.depth;
        let jump = if first_length == second_length {
            after_one_jump.jump
        } else {
            parent
        };
        Link {
            parent,
            jump,
            depth: above.depth + 1,
        }
    }

    /// The steps between two connected cells.
    pub fn distance(&self, grid: &Grid, from: Cell, to: Cell) -> u32 {
        let from = grid.index(from);
        let to = grid.index(to);
        self.links[from].depth + self.links[to].depth - 2 * self.common_ancestor_depth(from, to)
    }

    /// The depth of the lowest common ancestor.
    fn common_ancestor_depth(&self, from: usize, to: usize) -> u32 {
        let depth = self.links[from].depth.min(self.links[to].depth);
        let mut one = self.ancestor_at(depth, from as u32);
        let mut other = self.ancestor_at(depth, to as u32);
        // A jump's length depends on the depth alone, so the two stay level as they climb.
        while one != other {
            let one_link = self.link(one);
            let other_link = self.link(other);
            if one_link.jump == other_link.jump {
                // That is a common ancestor, but there may be a lower one.
                one = one_link.parent;
                other = other_link.parent;
            } else {
                one = one_link.jump;
                other = other_link.jump;
            }
        }
        self.link(one).depth
    }

    fn ancestor_at(&self, depth: u32, mut cell: u32) -> u32 {
        while self.link(cell).depth > depth {
            let Link { parent, jump, .. } = self.link(cell);
            let is_too_far = self.link(jump).depth < depth;
            cell = if is_too_far { parent } else { jump };
        }
        cell
    }

    /// Replaces `steps` with the route between two connected cells.
    pub fn trace(&self, grid: &Grid, from: Cell, to: Cell, steps: &mut Vec<Direction>) {
        let from = grid.index(from);
        let to = grid.index(to);
        let depth = self.common_ancestor_depth(from, to);
        steps.clear();
        self.climb(grid, from, depth, steps);
        let climbed = steps.len();
        self.climb(grid, to, depth, steps);
        reverse_steps(&mut steps[climbed..]);
    }

    /// Adds the steps from `cell` to its ancestor at `depth`.
    fn climb(&self, grid: &Grid, mut cell: usize, depth: u32, steps: &mut Vec<Direction>) {
        let cols = grid.cols() as usize;
        while self.links[cell].depth > depth {
            let parent = self.links[cell].parent as usize;
            let is_vertical = parent.abs_diff(cell) == cols;
            steps.push(match (is_vertical, parent < cell) {
                (true, true) => Direction::Up,
                (true, false) => Direction::Down,
                (false, true) => Direction::Left,
                (false, false) => Direction::Right,
            });
            cell = parent;
        }
    }
}

/// A tree has one edge fewer than it has cells, and each further edge closes a loop.
fn count_loops(grid: &Grid, regions: usize, budget: &mut PassBudget) -> Result<usize, Stop> {
    let mut cells = 0;
    let mut edges = 0;
    for row in 0..grid.rows() {
        for col in (0..grid.cols()).step_by(64) {
            budget.advance(64)?;
            let open = grid.window(Cell::new(row, col));
            let open_right = grid.window(Cell::new(row, col + 1));
            let open_below = grid.window(Cell::new(row + 1, col));
            cells += open.count_ones() as usize;
            edges += (open & open_right).count_ones() as usize;
            edges += (open & open_below).count_ones() as usize;
        }
    }
    Ok(edges + regions - cells)
}
