//! Solvable boards numbered without gaps: by the order of the tiles, and then by the blank's cell.
//!
//! Read row by row without the blank, the tiles form a permutation. Its Lehmer code has a digit for
//! each tile: how many smaller tiles follow it. The digits are indexed from the last tile, so digit
//! `k` is at most `k`, and with the weights `k!` they would number all permutations.
//!
//! Only half of those can be solved. The sum of the digits is the number of inversions, and the
//! blank's cell says whether that must be odd or even. So digit 1, which is 0 or 1, follows from
//! the others. It is left out, and the weights are halved:
//!
//! ```text
//! 4 1 2      tile     4   1   2   5   3
//! 5 _ 3      k        4   3   2   1   0
//!            digit    3   0   0   1   0
//!            weight  12   3   1   -   -      order = 3 × 12 = 36
//! ```
//!
//! Moves are made on the digits, without the board. A sideways move leaves them alone. A vertical
//! move carries one tile past the others of a row's length, which is a few swaps of neighbours. For
//! those to be few, a wide board is first turned upright; the example leaves that out.
//!
//! Where an index is written as `index % SLOTS`, it is below `SLOTS` already. The remainder by a
//! power of two is a single AND, and it shows the compiler that no bounds check is needed.

use breadth::{Ranked, Space, Successors};

use crate::model::{Board, Size};

/// Beyond this the orders need more than 32 bits, and a table of them 160 GB.
pub(super) const MAX_CELLS: usize = 14;
const MAX_TILES: usize = MAX_CELLS - 1;
/// The length of the arrays here.
const SLOTS: usize = MAX_CELLS.next_power_of_two();

/// A Lehmer code, from the last tile to the first.
type Digits = [u32; SLOTS];

/// What each digit counts for: `k! / 2` from digit 2 on.
const WEIGHTS: Digits = {
    let mut weights = [0; SLOTS];
    weights[2] = 1;
    let mut k = 3;
    while k < MAX_TILES {
        weights[k] = weights[k - 1] * k as u32;
        k += 1;
    }
    weights
};

/// A solvable board.
#[derive(Clone, Copy)]
pub(super) struct RankedBoard {
    /// The sum of the digits times their weights.
    order: u32,
    /// The blank's cell.
    blank: u32,
}

/// What follows from the blank's cell.
#[derive(Clone, Copy)]
struct BlankCell {
    col: u32,
    /// 1 if the sum of the digits must be odd.
    parity: u32,
}

/// The state space of the boards of one size. Its cells are those of the upright board.
pub(super) struct RankedSlides {
    /// The real size.
    size: Size,
    /// The width of the upright board.
    cols: u32,
    cells: u32,
    blank_cells: [BlankCell; SLOTS],
}

impl RankedSlides {
    pub fn new(size: Size) -> Self {
        let cols = size.rows().min(size.cols()) as u32;
        let cells = size.cells() as u32;
        let blank_cells = std::array::from_fn(|cell| {
            let cell = cell as u32;
            // The goal has no inversions, and each row that the blank climbs from there takes a
            // tile past `cols - 1` others.
            let rows_climbed = (cells - 1).saturating_sub(cell) / cols;
            BlankCell {
                col: cell % cols,
                parity: rows_climbed * (cols - 1) % 2,
            }
        });
        Self {
            size,
            cols,
            cells,
            blank_cells,
        }
    }

    pub fn goal(&self) -> RankedBoard {
        RankedBoard {
            order: 0,
            blank: self.cells - 1,
        }
    }

    /// The board that `state` stands for.
    pub fn board(&self, state: RankedBoard) -> Board {
        let cells = self.cells as usize;
        let digits = self.digits(state);
        let digits_from_first = digits[..cells - 1].iter().rev();
        let tile_cells = (0..cells).filter(|&cell| cell != state.blank as usize);

        // A digit says how many of the tiles that are left are smaller, so it picks one of them.
        let mut unused_homes: Vec<usize> = (0..cells - 1).collect();
        let mut tiles = vec![0; cells];
        for (cell, &digit) in tile_cells.zip(digits_from_first) {
            let home = unused_homes.remove(digit as usize);
            tiles[self.real_cell(cell)] = self.real_cell(home) as u16 + 1;
        }
        Board::of_permutation(self.size, tiles)
    }

    /// Where a cell of the upright board lies on the real one.
    fn real_cell(&self, cell: usize) -> usize {
        let cols = self.cols as usize;
        if cols == self.size.cols() {
            return cell;
        }
        let (real_row, real_col) = (cell % cols, cell / cols);
        real_row * self.size.cols() + real_col
    }

    #[inline]
    fn digits(&self, state: RankedBoard) -> Digits {
        let mut digits = [0; SLOTS];
        let mut rest = state.order;
        let mut sum = self.blank_cells[state.blank as usize % SLOTS].parity;
        // The loop has the same length for every size. So the compiler unrolls it, and divides only
        // by constants, which is much quicker.
        for (k, digit) in (2..).zip(&mut digits[2..MAX_TILES]) {
            *digit = rest % (k + 1);
            rest /= k + 1;
            sum += *digit;
        }
        digits[1] = sum % 2;
        digits
    }
}

/// The digits of two neighbours, `front` before `back`, after they change places: the new front's
/// and the new back's.
///
/// The same tiles follow both, so the front tile is the larger exactly if its digit is. If so, it
/// now has one smaller tile less after it. If not, the other tile has one more.
#[inline]
fn swapped(front: u32, back: u32) -> (u32, u32) {
    let front_is_larger = u32::from(front > back);
    (back + 1 - front_is_larger, front - front_is_larger)
}

/// `order` with digit `k` changed from `old` to `new`. The difference may be negative, and wrapping
/// arithmetic still gives the right sum.
#[inline]
fn with_digit(order: u32, k: usize, old: u32, new: u32) -> u32 {
    let change = new.wrapping_sub(old).wrapping_mul(WEIGHTS[k % SLOTS]);
    order.wrapping_add(change)
}

/// `order` after the tile at digit `from` is carried toward the end, to the lower digit `to`.
#[inline(always)]
fn carry_backward(mut order: u32, digits: &Digits, from: usize, to: usize) -> u32 {
    let mut carried = digits[from % SLOTS];
    for k in (to + 1..from + 1).rev() {
        let (passed, still_carried) = swapped(carried, digits[(k - 1) % SLOTS]);
        order = with_digit(order, k, digits[k % SLOTS], passed);
        carried = still_carried;
    }
    with_digit(order, to, digits[to % SLOTS], carried)
}

/// `order` after the tile at digit `from` is carried toward the start, to the higher digit `to`.
#[inline(always)]
fn carry_forward(mut order: u32, digits: &Digits, from: usize, to: usize) -> u32 {
    let mut carried = digits[from % SLOTS];
    for k in from..to {
        let (still_carried, passed) = swapped(digits[(k + 1) % SLOTS], carried);
        order = with_digit(order, k, digits[k % SLOTS], passed);
        carried = still_carried;
    }
    with_digit(order, to, digits[to % SLOTS], carried)
}

impl Space for RankedSlides {
    type State = RankedBoard;
    type Action = ();

    #[inline]
    fn successors(&self, &state: &RankedBoard, out: &mut Successors<RankedBoard, ()>) {
        let RankedBoard { order, blank } = state;
        let mut push = |order, blank| out.push((), RankedBoard { order, blank });
        let cols = self.cols as usize;
        let digits = self.digits(state);
        let col = self.blank_cells[blank as usize % SLOTS].col;
        // The number of tiles after the blank. It is also the `k` of the tile just before it.
        let after = (self.cells - 1 - blank) as usize;

        if col > 0 {
            push(order, blank - 1);
        }
        if col + 1 < self.cols {
            push(order, blank + 1);
        }
        if blank >= self.cols {
            // The tile above the blank slides down.
            let order = carry_backward(order, &digits, after + cols - 1, after);
            push(order, blank - self.cols);
        }
        if after >= cols {
            // The tile below the blank slides up.
            let order = carry_forward(order, &digits, after - cols, after - 1);
            push(order, blank + self.cols);
        }
    }
}

impl Ranked for RankedSlides {
    /// Half of all permutations: the factorial without its factor 2.
    fn ranks(&self) -> u64 {
        (3..=u64::from(self.cells)).product()
    }

    #[inline]
    fn rank(&self, state: &RankedBoard) -> u64 {
        u64::from(state.order) * u64::from(self.cells) + u64::from(state.blank)
    }

    #[inline]
    fn unrank(&self, rank: u64) -> RankedBoard {
        RankedBoard {
            order: (rank / u64::from(self.cells)) as u32,
            blank: (rank % u64::from(self.cells)) as u32,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use breadth_random::Random;

    use super::*;
    use crate::{Goal, Slides};

    #[test]
    fn moves_on_ranks_are_the_moves_on_boards() {
        for (rows, cols) in [
            (2, 2),
            (2, 3),
            (3, 2),
            (3, 3),
            (2, 5),
            (3, 4),
            (4, 3),
            (2, 7),
            (7, 2),
        ] {
            let space = RankedSlides::new(Size::new(rows, cols).unwrap());
            let mut random = Random::new(1);
            assert_eq!(space.board(space.goal()), Goal::Standard.board(space.size));
            for _ in 0..2000 {
                let state = space.unrank(random.below(space.ranks() as usize) as u64);
                let mut ranked = Successors::new();
                let mut plain = Successors::new();
                space.successors(&state, &mut ranked);
                Slides.successors(&space.board(state), &mut plain);
                let ranked: HashSet<Board> =
                    ranked.drain().map(|((), next)| space.board(next)).collect();
                assert_eq!(ranked, plain.drain().map(|(_, next)| next).collect());
            }
        }
    }
}
