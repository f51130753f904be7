//! Solving as people do: put the top row or the left column in place, and never touch it again.

use breadth::{Budget, Limits, Stats, Stop};

use crate::problem::{Geometry, Problem};
use crate::{Move, Size};

/// A board on its way to a goal whose blank is in the bottom-right corner.
pub(crate) struct Placing {
    geometry: Geometry,
    homes: Vec<u16>,
    /// For each tile, its cell.
    cells: Vec<usize>,
    locked: Vec<bool>,
    /// How many rows and columns are in place.
    done: [usize; 2],
    pub moves: Vec<Move>,
}

impl Placing {
    pub fn new(Problem { geometry, homes }: Problem) -> Self {
        let mut cells = vec![0; homes.len()];
        homes
            .iter()
            .enumerate()
            .for_each(|(cell, &tile)| cells[usize::from(tile)] = cell);
        Self {
            geometry,
            locked: vec![false; homes.len()],
            homes,
            cells,
            done: [0; 2],
            moves: Vec::new(),
        }
    }

    pub fn size_left(&self) -> Size {
        let size = self.geometry.size;
        Size::new(size.rows() - self.done[0], size.cols() - self.done[1])
            .expect("at least 2×2 is left")
    }

    /// What is not in place yet, as a board of its own.
    pub fn problem_left(&self) -> Problem {
        let size = self.size_left();
        let renamed = |tile: u16| {
            let [row, col] = self.geometry.lines(tile.into()).map(usize::from);
            ((row - self.done[0]) * size.cols() + col - self.done[1]) as u16
        };
        let homes = self
            .homes
            .iter()
            .zip(&self.locked)
            .filter(|(_, locked)| !**locked)
            .map(|(&tile, _)| renamed(tile));
        Problem {
            geometry: Geometry::new(size, size.cells() - 1),
            homes: homes.collect(),
        }
    }

    /// Places the line that leaves the squarer rest. More than 2×2 must be left. Each move counts as one state.
    pub fn place_line(&mut self, limits: &Limits, spent: &mut Stats) -> Result<(), Stop> {
        let (left, cols, done) = (self.size_left(), self.geometry.size.cols(), self.done);
        let is_row = left.rows() >= left.cols();
        let at = |inward: usize, along: usize| {
            let (row, col) = if is_row {
                (inward, along)
            } else {
                (along, inward)
            };
            (done[0] + row) * cols + done[1] + col
        };
        let len = left.rows().min(left.cols());
        let mut budget = Budget::new(limits.left_after(spent));
        let placed = (0..len).try_for_each(|along| {
            budget.check()?;
            let (home, before) = (at(0, along), self.moves.len());
            if along + 1 < len {
                self.bring(home, home, |cell| cell == home);
                self.locked[home] = true;
            } else {
                self.place_last(
                    home,
                    at(0, along - 1),
                    &[0, 1, 2]
                        .map(|inward| [at(inward, along - 1), at(inward, along)])
                        .concat(),
                );
            }
            let made = (self.moves.len() - before) as u64;
            budget.spend(made, made);
            Ok(())
        });
        *spent += budget.stats();
        self.done[usize::from(!is_row)] += 1;
        placed
    }

    /// The last tile of a line can only go in together with its neighbour. A search of a 3×2 window finds out how.
    fn place_last(&mut self, last: usize, neighbour: usize, window: &[usize]) {
        if self.cells[last] != last {
            self.bring(last, window[window.len() - 1], |cell| {
                window.contains(&cell)
            });
            self.walk_by_search(self.cells[last], |cell| window.contains(&cell));
            let next = |&[blank, a, b]: &[usize; 3]| {
                let cells = self
                    .geometry
                    .moves(blank)
                    .map(|(_, cell)| cell)
                    .filter(|cell| window.contains(cell));
                cells.map(move |cell| {
                    [
                        cell,
                        if a == cell { blank } else { a },
                        if b == cell { blank } else { b },
                    ]
                })
            };
            let way = breadth::bfs([self.blank(), neighbour, self.cells[last]], next, |state| {
                state[1..] == [neighbour, last]
            });
            for state in &way
                .into_path()
                .expect("any two tiles can be placed in a 3×2 window")
                .states()[1..]
            {
                self.move_blank(state[0]);
            }
        }
        self.locked[last] = true;
    }

    /// Moves `tile` toward `target` until it has `arrived`.
    fn bring(&mut self, tile: usize, target: usize, arrived: impl Fn(usize) -> bool) {
        while !arrived(self.cells[tile]) {
            let cell = self.cells[tile];
            // Taking the step nearer to the blank makes a staircase, at three moves a step instead of five.
            let next = self
                .steps_toward(cell, target)
                .min_by_key(|&next| self.distance(next, self.blank()));
            let next = next.expect("what is locked lies beyond the target");
            let nearer = |placing: &Self| {
                placing
                    .steps_toward(placing.blank(), next)
                    .find(|&step| step != cell)
            };
            while let Some(step) = nearer(self) {
                self.move_blank(step);
            }
            self.walk_by_search(cell, |blank| blank == next);
            self.move_blank(cell);
        }
    }

    /// Moves the blank until it has `arrived`, round the cell `avoided`.
    fn walk_by_search(&mut self, avoided: usize, arrived: impl Fn(usize) -> bool) {
        if !arrived(self.blank()) {
            let next = |&cell: &usize| {
                self.geometry
                    .moves(cell)
                    .map(|(_, next)| next)
                    .filter(|&next| next != avoided && !self.locked[next])
            };
            let way = breadth::bfs(self.blank(), next, |&cell| arrived(cell)).into_path();
            way.expect("two free lines leave a way round any tile")
                .states()[1..]
                .iter()
                .for_each(|&cell| self.move_blank(cell));
        }
    }

    fn steps_toward(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.geometry.moves(cell).map(|(_, next)| next);
        neighbours.filter(move |&next| {
            !self.locked[next] && self.distance(next, target) < self.distance(cell, target)
        })
    }

    fn distance(&self, a: usize, b: usize) -> u8 {
        let ([a_row, a_col], [b_row, b_col]) = (self.geometry.lines(a), self.geometry.lines(b));
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    fn blank(&self) -> usize {
        self.cells[self.geometry.blank_home]
    }

    fn move_blank(&mut self, to: usize) {
        let from = self.blank();
        self.moves.extend(
            self.geometry
                .moves(from)
                .find(|&(_, cell)| cell == to)
                .map(|(step, _)| step),
        );
        self.cells
            .swap(self.homes[from].into(), self.homes[to].into());
        self.homes.swap(from, to);
    }
}
