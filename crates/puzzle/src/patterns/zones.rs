//! How a pattern's placings are numbered: by zone, and then by the order of the tiles.
//!
//! A zone is a set of occupied cells together with the region of the others that holds the blank. The order is the
//! rank of the tiles' permutation, read row by row. A sideways move leaves it alone, and a vertical one takes one tile
//! out of the sequence and puts it back elsewhere, which a small table answers.

use crate::{Move, Size};

pub const MAX_TILES: usize = 6;

/// A pattern's placing, and what its table says of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    occupied: u16,
    order: u16,
    tiles: u8,
    pub distance: u8,
}

/// The zones and orders of patterns with one number of tiles.
#[derive(Default)]
pub struct Family {
    /// The occupied cells and the blank's region.
    pub zones: Vec<(u16, u16)>,
    pub orders: usize,
    /// By the place that a tile leaves in the sequence, the place that it takes, and the order before.
    reorderings: Vec<u16>,
}

impl Family {
    /// The order after the tile in cell `from` of `occupied` slides to `to`, for each order before.
    #[inline(always)]
    pub fn reordering(&self, occupied: u16, from: usize, to: usize) -> &[u16] {
        let (leaves, takes) = places(occupied, from, to);
        &self.reorderings[(leaves * MAX_TILES + takes) * self.orders..][..self.orders]
    }
}

/// The places in the sequence that a sliding tile leaves and takes.
#[inline(always)]
pub fn places(occupied: u16, from: usize, to: usize) -> (usize, usize) {
    const BITS_IN: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    let before = |cell: usize| {
        let [low, high] = (occupied & !(1 << from) & ((1 << cell) - 1)).to_le_bytes();
        usize::from(BITS_IN[usize::from(low)] + BITS_IN[usize::from(high)])
    };
    (before(from), before(to))
}

pub struct Zones {
    pub size: Size,
    /// By number of tiles.
    pub families: [Family; MAX_TILES + 1],
    /// By occupied cells: its first zone in the top 16 bits, and below them three bits a cell for the cell's region.
    numbers: Box<[u64; 1 << 16]>,
}

impl Zones {
    /// The numbering for patterns of the given numbers of tiles.
    pub fn new(size: Size, tile_counts: [usize; 3]) -> Self {
        let numbers = vec![0; 1 << 16].try_into().expect("the length is right");
        let mut zones = Self {
            size,
            families: Default::default(),
            numbers,
        };
        let all = ((1_u32 << size.cells()) - 1) as u16;
        for occupied in
            (0..=all).filter(|occupied| tile_counts.contains(&(occupied.count_ones() as usize)))
        {
            let family = &mut zones.families[occupied.count_ones() as usize];
            let first = family.zones.len();
            let (mut number, mut left) = ((first as u64) << 48, all & !occupied);
            while left != 0 {
                let region = flood(size, left.trailing_zeros() as usize, left);
                number |= cells_of(region)
                    .map(|cell| ((family.zones.len() - first) as u64) << (3 * cell))
                    .sum::<u64>();
                family.zones.push((occupied, region));
                left &= !region;
            }
            zones.numbers[usize::from(occupied)] = number;
        }
        for tiles in tile_counts {
            let family = &mut zones.families[tiles];
            family.orders = (1..=tiles).product();
            family.reorderings = reorderings(tiles, family.orders);
        }
        zones
    }

    #[inline(always)]
    pub fn zone(&self, occupied: u16, blank: usize) -> usize {
        let number = self.numbers[usize::from(occupied)];
        ((number >> 48) + (number >> (3 * blank) & 7)) as usize
    }

    /// The entry of the tiles in `placed`, each as its cell and its home.
    pub fn entry(&self, mut placed: Vec<(u8, u8)>, blank: usize, distances: &[u8]) -> Entry {
        placed.sort_unstable();
        let occupied = placed.iter().map(|&(cell, _)| 1 << cell).sum();
        let order = rank(&placed.iter().map(|&(_, home)| home).collect::<Vec<_>>());
        let distance = distances
            [self.zone(occupied, blank) * self.families[placed.len()].orders + usize::from(order)];
        Entry {
            occupied,
            order,
            tiles: placed.len() as u8,
            distance,
        }
    }

    /// The entry after the tile in `from` slides to `to`.
    #[inline(always)]
    pub fn slide(&self, entry: Entry, from: usize, to: usize, distances: &[u8]) -> Entry {
        let family = &self.families[usize::from(entry.tiles)];
        let order = family.reordering(entry.occupied, from, to)[usize::from(entry.order)];
        let occupied = entry.occupied ^ 1 << from ^ 1 << to;
        Entry {
            occupied,
            order,
            distance: distances[self.zone(occupied, from) * family.orders + usize::from(order)],
            ..entry
        }
    }
}

pub fn cells_of(cells: u16) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| cells >> cell & 1 == 1)
}

/// The cells of `free` that are connected to `cell`.
fn flood(size: Size, cell: usize, free: u16) -> u16 {
    let neighbours = Move::ALL
        .into_iter()
        .filter_map(|step| size.neighbour(cell, step));
    neighbours.fold(1 << cell, |region, next| {
        match (free & !region) >> next & 1 {
            1 => region | flood(size, next, free & !region),
            _ => region,
        }
    })
}

/// The place of a sequence among the orders of its items, sorted.
fn rank(sequence: &[u8]) -> u16 {
    let smaller_after = |at: usize| {
        sequence[at..]
            .iter()
            .filter(|&&later| later < sequence[at])
            .count()
    };
    (0..sequence.len()).fold(0, |rank, at| {
        rank * (sequence.len() - at) + smaller_after(at)
    }) as u16
}

fn reorderings(tiles: usize, orders: usize) -> Vec<u16> {
    let mut table = vec![0; MAX_TILES * MAX_TILES * orders];
    for order in 0..orders {
        let (mut unused, mut weight): (Vec<u8>, _) = ((0..tiles as u8).collect(), orders);
        let next_tile = |left: usize| {
            weight /= left;
            unused.remove(order / weight % left)
        };
        let sequence: Vec<u8> = (1..=tiles).rev().map(next_tile).collect();
        for (leaves, takes) in (0..tiles * tiles).map(|both| (both / tiles, both % tiles)) {
            let mut moved = sequence.clone();
            let tile = moved.remove(leaves);
            moved.insert(takes, tile);
            table[(leaves * MAX_TILES + takes) * orders + order] = rank(&moved);
        }
    }
    table
}
