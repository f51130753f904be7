//! Solvable boards numbered without gaps: by the order of the tiles, and then by the blank's cell.
//!
//! An order is written as a Lehmer code: for each tile, how many smaller ones follow it. A sideways move leaves it
//! alone, and a vertical move carries one tile past a row's worth of others.

use breadth::{Ranked, Space, Successors};

use crate::{Board, Size};

/// Beyond this the orders need more than 32 bits, and a table of them 160 GB.
pub(crate) const MAX_CELLS: usize = 14;

/// A code's digits from the last tile to the first, so that digit `k` is at most `k`.
type Digits = [u32; 16];

/// What each digit counts for. Digit 1 is left out, because on a solvable board the others decide it.
const WEIGHTS: Digits = [
    0,
    0,
    1,
    3,
    12,
    60,
    360,
    2520,
    20_160,
    181_440,
    1_814_400,
    19_958_400,
    239_500_800,
    0,
    0,
    0,
];

#[derive(Clone, Copy)]
pub(crate) struct Place {
    order: u32,
    blank: u32,
}

/// The boards of a size, turned upright if it is wide, so that vertical moves pass few tiles.
pub(crate) struct Orders {
    size: Size,
    cols: u32,
    cells: u32,
    /// For each cell of the blank: its column, and the parity of the digits' sum.
    blanks: [(u32, u32); 16],
}

impl Orders {
    pub fn new(size: Size) -> Self {
        let (cols, cells) = (size.rows().min(size.cols()) as u32, size.cells() as u32);
        let rows_up = |cell: u32| (cells - 1).saturating_sub(cell) / cols;
        let blanks =
            std::array::from_fn(|cell| (cell as u32 % cols, rows_up(cell as u32) * (cols - 1) % 2));
        Self {
            size,
            cols,
            cells,
            blanks,
        }
    }

    pub fn goal(&self) -> Place {
        Place {
            order: 0,
            blank: self.cells - 1,
        }
    }

    #[inline]
    fn digits(&self, Place { mut order, blank }: Place) -> Digits {
        let (mut digits, mut sum) = ([0; 16], self.blanks[blank as usize % 16].1);
        for (k, digit) in (2..).zip(&mut digits[2..MAX_CELLS - 1]) {
            (*digit, order) = (order % (k + 1), order / (k + 1));
            sum += *digit;
        }
        digits[1] = sum % 2;
        digits
    }

    pub fn board(&self, place: Place) -> Board {
        let (cells, cols) = (self.cells as usize, self.cols as usize);
        // Where a cell of the upright board lies on the real one.
        let real = |cell: usize| {
            if cols == self.size.cols() {
                cell
            } else {
                cell % cols * self.size.cols() + cell / cols
            }
        };
        let (mut homes, mut tiles): (Vec<usize>, _) = ((0..cells - 1).collect(), vec![0; cells]);
        for (cell, &digit) in (0..cells)
            .filter(|&cell| cell != place.blank as usize)
            .zip(self.digits(place)[..cells - 1].iter().rev())
        {
            tiles[real(cell)] = real(homes.remove(digit as usize)) as u16 + 1;
        }
        Board::of_permutation(self.size, tiles)
    }
}

/// The digits of two neighbours, `front` before `back`, after they change places.
#[inline]
fn swapped(front: u32, back: u32) -> (u32, u32) {
    let front_is_larger = u32::from(front > back);
    (back + 1 - front_is_larger, front - front_is_larger)
}

/// `order` with digit `k` changed from `old` to `new`.
#[inline]
fn with_digit(order: u32, k: usize, old: u32, new: u32) -> u32 {
    order.wrapping_add(new.wrapping_sub(old).wrapping_mul(WEIGHTS[k % 16]))
}

impl Space for Orders {
    type State = Place;
    type Action = ();

    #[inline]
    fn successors(&self, &place: &Place, out: &mut Successors<Place, ()>) {
        let (Place { order, blank }, cols) = (place, self.cols as usize);
        let (digits, col) = (self.digits(place), self.blanks[blank as usize % 16].0);
        // The number of tiles after the blank, which is also the digit of the tile before it.
        let after = (self.cells - 1 - blank) as usize;
        if col > 0 {
            out.push(
                (),
                Place {
                    order,
                    blank: blank - 1,
                },
            );
        }
        if col + 1 < self.cols {
            out.push(
                (),
                Place {
                    order,
                    blank: blank + 1,
                },
            );
        }
        if blank >= self.cols {
            let (mut order, mut carried) = (order, digits[(after + cols - 1) % 16]);
            for k in (after + 1..after + cols).rev() {
                let front;
                (front, carried) = swapped(carried, digits[(k - 1) % 16]);
                order = with_digit(order, k, digits[k % 16], front);
            }
            out.push(
                (),
                Place {
                    order: with_digit(order, after, digits[after % 16], carried),
                    blank: blank - self.cols,
                },
            );
        }
        if after >= cols {
            let (mut order, mut carried) = (order, digits[(after - cols) % 16]);
            for k in after - cols..after - 1 {
                let back;
                (carried, back) = swapped(digits[(k + 1) % 16], carried);
                order = with_digit(order, k, digits[k % 16], back);
            }
            out.push(
                (),
                Place {
                    order: with_digit(order, after - 1, digits[(after - 1) % 16], carried),
                    blank: blank + self.cols,
                },
            );
        }
    }
}

impl Ranked for Orders {
    fn ranks(&self) -> u64 {
        (3..=u64::from(self.cells)).product()
    }

    #[inline]
    fn rank(&self, place: &Place) -> u64 {
        u64::from(place.order) * u64::from(self.cells) + u64::from(place.blank)
    }

    #[inline]
    fn unrank(&self, rank: u64) -> Place {
        Place {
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
            let (orders, mut random) =
                (Orders::new(Size::new(rows, cols).unwrap()), Random::new(1));
            assert_eq!(
                orders.board(orders.goal()),
                Goal::Standard.board(orders.size)
            );
            for _ in 0..2000 {
                let place = orders.unrank(random.below(orders.ranks() as usize) as u64);
                let (mut ranked, mut plain) = (Successors::new(), Successors::new());
                orders.successors(&place, &mut ranked);
                Slides.successors(&orders.board(place), &mut plain);
                let ranked: HashSet<Board> = ranked
                    .drain()
                    .map(|((), next)| orders.board(next))
                    .collect();
                assert_eq!(ranked, plain.drain().map(|(_, next)| next).collect());
            }
        }
    }
}
