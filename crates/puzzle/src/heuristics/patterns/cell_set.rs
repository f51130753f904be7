//! Sets of cells as bits.

use crate::model::Size;

/// A set of cells, in which bit `i` stands for cell `i`.
///
/// ```text
/// . # . .
/// # # . .      cell 15 ............ 0
/// . . . .         0000 0000 0011 0010
/// . . . .
/// ```
pub type CellSet = u32;

/// The most cells of a board that has pattern databases.
pub const MAX_CELLS: usize = 25;

/// Every cell of a board.
pub fn all_cells(size: Size) -> CellSet {
    (1 << size.cells()) - 1
}

pub fn contains(set: CellSet, cell: usize) -> bool {
    (set >> cell) & 1 == 1
}

/// The cells of `set`, in increasing order.
pub fn cells_of(mut set: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros())?;
        set ^= 1 << lowest;
        Some(lowest as usize)
    })
}

/// `set` with its cell `from` replaced by `to`, which it must not have yet.
#[inline(always)]
pub fn moved(set: CellSet, from: usize, to: usize) -> CellSet {
    set ^ (1 << from) ^ (1 << to)
}

/// Tables about sets are indexed by half a set, since one with 2²⁵ entries would not fit the cache.
const HALF_BITS: usize = MAX_CELLS.div_ceil(2);
const HALVES: usize = 1 << HALF_BITS;

/// The low and the high half of `set`.
#[inline(always)]
fn halves(set: CellSet) -> (usize, usize) {
    let set = set as usize;
    (set % HALVES, (set >> HALF_BITS) % HALVES)
}

/// How many cells of `set` come before `cell`.
///
/// Subtracting 1 from a single bit gives all the bits below it (`0100 - 1` is `0011`). Those of the
/// set are counted with a table, because the default x86-64 target has no instruction for
/// `count_ones`.
#[inline(always)]
pub fn count_before(set: CellSet, cell: usize) -> usize {
    static ONES: [u8; HALVES] = {
        let mut counts = [0; HALVES];
        let mut half = 0;
        while half < HALVES {
            counts[half] = half.count_ones() as u8;
            half += 1;
        }
        counts
    };
    let earlier_cells = (1 << cell) - 1;
    let (low, high) = halves(set & earlier_cells);
    usize::from(ONES[low] + ONES[high])
}

/// The cells of `free` that are connected to `cell`, by flood fill.
///
/// Shifting a set moves all its cells at once: by one bit sideways, and by a row's length up or
/// down. A cell that would wrap around into the next row is masked out.
pub fn region_of(size: Size, cell: usize, free: CellSet) -> CellSet {
    let cols = size.cols();
    let first_column: CellSet = (0..size.rows()).map(|row| 1 << (row * cols)).sum();
    let mut region: CellSet = 1 << cell;
    loop {
        let left = (region & !first_column) >> 1;
        let right = (region << 1) & !first_column;
        let up = region >> cols;
        let down = region << cols;
        let grown = region | ((left | right | up | down) & free);
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// All sets of one number of cells, in increasing order.
///
/// Sets that share their high half follow each other, and their low halves all have the same number
/// of cells. So a set's rank is that of the first with its high half, plus the rank of its low half
/// among those with as many cells.
pub struct Combinations {
    pub sets: Vec<CellSet>,
    first_with_high_half: Box<[u32; HALVES]>,
    rank_of_low_half: Box<[u16; HALVES]>,
}

impl Combinations {
    /// The sets of `count` of the cells of a board.
    pub fn new(size: Size, count: usize) -> Self {
        let mut rank_of_low_half = Box::new([0; HALVES]);
        let mut low_halves_by_count = vec![Vec::new(); MAX_CELLS];
        for low in 0..HALVES as CellSet {
            let alike = &mut low_halves_by_count[low.count_ones() as usize];
            rank_of_low_half[low as usize] = alike.len() as u16;
            alike.push(low);
        }

        let mut sets = Vec::new();
        let mut first_with_high_half = Box::new([0; HALVES]);
        for high in 0..=all_cells(size) >> HALF_BITS {
            first_with_high_half[high as usize] = sets.len() as u32;
            let Some(missing) = count.checked_sub(high.count_ones() as usize) else {
                continue;
            };
            let lows = low_halves_by_count[missing].iter();
            let whole_sets = lows.map(|low| (high << HALF_BITS) | low);
            sets.extend(whole_sets.filter(|&set| set <= all_cells(size)));
        }
        Self {
            sets,
            first_with_high_half,
            rank_of_low_half,
        }
    }

    /// How many sets there will be: the binomial coefficient.
    pub fn count(size: Size, count: usize) -> usize {
        (0..count).fold(1, |sets, chosen| {
            sets * (size.cells() - chosen) / (chosen + 1)
        })
    }

    /// Where `set` is in `sets`.
    #[inline(always)]
    pub fn rank(&self, set: CellSet) -> usize {
        let (low, high) = halves(set);
        self.first_with_high_half[high] as usize + usize::from(self.rank_of_low_half[low])
    }
}
