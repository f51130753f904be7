//! What one pass over a grid can tell every later query: the connected parts and, without loops, every distance.

use breadth::{Budget, Stop};

use crate::{Cell, Direction, Grid};

const UNSEEN: u32 = u32::MAX;

pub(crate) struct Index {
    /// For each open cell, the first cell of its part. Diagonals connect nothing more, since they cut no corner.
    roots: Vec<u32>,
    /// For each cell, if the grid has no loops.
    tree: Vec<Link>,
}

/// `jump` is an ancestor whose depth follows from this one's alone, as in Myers's skew-binary lists. Any ancestor is
/// then a logarithmic number of jumps and steps away.
#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    jump: u32,
    depth: u32,
}

impl Index {
    pub fn new(grid: &Grid, budget: &mut Budget) -> Result<Self, Stop> {
        budget.hold(grid.area().saturating_mul(12))?;
        let mut roots = vec![UNSEEN; grid.area()];
        // Each cell with its parent, parents first.
        let mut order: Vec<(u32, u32)> = Vec::new();
        let (mut head, mut has_loop) = (0, false);
        for root in grid
            .cells()
            .filter(|&cell| grid.is_open(cell))
            .map(|cell| grid.index(cell) as u32)
        {
            if roots[root as usize] == UNSEEN {
                roots[root as usize] = root;
                order.push((root, root));
            }
            while let Some(&(index, parent)) = order.get(head) {
                head += 1;
                let cell = grid.cell_at(index);
                for next in Direction::STRAIGHT
                    .into_iter()
                    .filter_map(|step| grid.step(cell, step))
                {
                    let next = grid.index(next);
                    if roots[next] == UNSEEN {
                        roots[next] = root;
                        order.push((next as u32, index));
                    } else {
                        has_loop |= next != parent as usize;
                    }
                }
            }
        }
        if has_loop {
            return Ok(Self {
                roots,
                tree: Vec::new(),
            });
        }
        budget.hold(grid.area().saturating_mul(12 + size_of::<Link>()))?;
        let mut tree = vec![Link::default(); grid.area()];
        for (cell, parent) in order {
            let above = tree[parent as usize];
            let once = tree[above.jump as usize];
            let twice = tree[once.jump as usize];
            tree[cell as usize] = match cell == parent {
                true => Link {
                    parent,
                    jump: parent,
                    depth: 0,
                },
                false => {
                    let jump = if above.depth - once.depth == once.depth - twice.depth {
                        once.jump
                    } else {
                        parent
                    };
                    Link {
                        parent,
                        jump,
                        depth: above.depth + 1,
                    }
                }
            };
        }
        Ok(Self { roots, tree })
    }

    pub fn bytes(&self) -> usize {
        self.roots.len() * 4 + self.tree.len() * size_of::<Link>()
    }

    pub fn is_forest(&self) -> bool {
        !self.tree.is_empty()
    }

    pub fn connects(&self, [a, b]: [usize; 2]) -> bool {
        self.roots[a] == self.roots[b]
    }

    /// The steps between two connected cells of a forest.
    pub fn distance(&self, ends: [usize; 2]) -> u32 {
        self.tree[ends[0]].depth + self.tree[ends[1]].depth - 2 * self.fork_depth(ends)
    }

    /// The depth of the lowest common ancestor.
    fn fork_depth(&self, ends: [usize; 2]) -> u32 {
        let link = |cell: u32| self.tree[cell as usize];
        let depth = self.tree[ends[0]].depth.min(self.tree[ends[1]].depth);
        let [mut a, mut b] = ends.map(|cell| {
            let mut cell = cell as u32;
            while link(cell).depth > depth {
                cell = if link(link(cell).jump).depth >= depth {
                    link(cell).jump
                } else {
                    link(cell).parent
                };
            }
            cell
        });
        while a != b {
            (a, b) = if link(a).jump == link(b).jump {
                (link(a).parent, link(b).parent)
            } else {
                (link(a).jump, link(b).jump)
            };
        }
        link(a).depth
    }

    /// Replaces `steps` with the route between two connected cells of a forest.
    pub fn trace(&self, grid: &Grid, ends: [Cell; 2], steps: &mut Vec<Direction>) {
        let ends = ends.map(|cell| grid.index(cell));
        let (fork, cols) = (self.fork_depth(ends), grid.cols() as usize);
        let climb = |mut cell: usize, steps: &mut Vec<Direction>| {
            while self.tree[cell].depth > fork {
                let parent = self.tree[cell].parent as usize;
                steps.push(match (parent.abs_diff(cell) == cols, parent < cell) {
                    (true, true) => Direction::Up,
                    (true, false) => Direction::Down,
                    (false, true) => Direction::Left,
                    (false, false) => Direction::Right,
                });
                cell = parent;
            }
        };
        steps.clear();
        climb(ends[0], steps);
        let climbed = steps.len();
        climb(ends[1], steps);
        super::turn_round(&mut steps[climbed..]);
    }
}
