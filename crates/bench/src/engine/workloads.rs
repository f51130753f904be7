//! State spaces for breadth-first search, with successors as cheap as they can be made.

use std::hash::Hash;

pub trait Workload: Sync {
    type State: Copy + Eq + Hash + Send + Sync;

    /// The start, and a goal that is as far away as a state can be.
    fn ends(&self) -> (Self::State, Self::State);
    fn next(&self, state: Self::State) -> impl Iterator<Item = Self::State>;
    fn index_len(&self) -> usize;
    fn index(&self, state: Self::State) -> usize;
}

/// Something to do with any workload. It stands in for a closure, which cannot be generic.
pub trait Job {
    /// Returns the steps to the goal.
    fn steps_in(&self, workload: &impl Workload) -> Option<usize>;
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Case {
    EightPuzzle,
    TenPuzzle,
    LargeGrid,
    Hanoi,
    SmallGrid,
}

impl Case {
    pub fn name(self) -> &'static str {
        match self {
            Self::EightPuzzle => "8-puzzle",
            Self::TenPuzzle => "2×5 puzzle",
            Self::LargeGrid => "2000×2000 grid",
            Self::Hanoi => "Hanoi, 4 pegs, 11 discs",
            Self::SmallGrid => "30×30 grid",
        }
    }

    pub fn states(self) -> usize {
        match self {
            Self::EightPuzzle => 181_440,
            Self::TenPuzzle => 1_814_400,
            Self::LargeGrid => 4_000_000,
            Self::Hanoi => 4_194_304,
            Self::SmallGrid => 900,
        }
    }

    /// Does `job`, and checks its answer.
    pub fn solve(self, job: &impl Job) {
        let eight = Puzzle::<3, 3>(&[8, 6, 7, 2, 5, 4, 3, 0, 1]);
        let ten = Puzzle::<2, 5>(&[0, 5, 3, 2, 1, 9, 4, 8, 7, 6]);
        let (found, expected) = match self {
            Self::EightPuzzle => (job.steps_in(&eight), 31),
            Self::TenPuzzle => (job.steps_in(&ten), 55),
            Self::LargeGrid => (job.steps_in(&OpenGrid(2000)), 3998),
            Self::Hanoi => (job.steps_in(&Hanoi), 65),
            Self::SmallGrid => (job.steps_in(&OpenGrid(30)), 58),
        };
        assert_eq!(found, Some(expected), "{}", self.name());
    }
}

/// Up to six states, without allocating.
struct Few<S> {
    states: [S; 6],
    len: usize,
}

impl<S: Copy + Default> Few<S> {
    fn new() -> Self {
        Self {
            states: [S::default(); 6],
            len: 0,
        }
    }

    fn push(&mut self, state: S) {
        self.states[self.len] = state;
        self.len += 1;
    }

    fn finish(self) -> impl Iterator<Item = S> {
        self.states.into_iter().take(self.len)
    }
}

/// A sliding puzzle with the tiles of its goal. A state has four bits for the tile in each cell,
/// the first cell lowest, and the blank's cell in its top four bits.
struct Puzzle<const ROWS: u64, const COLS: u64>(&'static [u64]);

const BLANK_SHIFT: u64 = 60;

fn pack(tiles: &[u64]) -> u64 {
    let bits_of = |(&tile, cell): (&u64, u64)| match tile {
        0 => cell << BLANK_SHIFT,
        _ => tile << (4 * cell),
    };
    tiles.iter().zip(0..).map(bits_of).sum()
}

impl<const ROWS: u64, const COLS: u64> Workload for Puzzle<ROWS, COLS> {
    type State = u64;

    fn ends(&self) -> (u64, u64) {
        let sorted: Vec<u64> = (1..ROWS * COLS).chain([0]).collect();
        (pack(&sorted), pack(self.0))
    }

    #[inline(always)]
    fn next(&self, board: u64) -> impl Iterator<Item = u64> {
        let blank = board >> BLANK_SHIFT;
        let mut boards = Few::new();
        let mut slide_from = |cell: u64| {
            // An exclusive or clears the tile where it was, and sets it where there were zeros.
            let tile = board >> (4 * cell) & 15;
            let moved = board ^ tile << (4 * cell) ^ tile << (4 * blank);
            boards.push(moved ^ (blank ^ cell) << BLANK_SHIFT);
        };
        if blank >= COLS {
            slide_from(blank - COLS);
        }
        if blank + COLS < ROWS * COLS {
            slide_from(blank + COLS);
        }
        if !blank.is_multiple_of(COLS) {
            slide_from(blank - 1);
        }
        if blank % COLS + 1 < COLS {
            slide_from(blank + 1);
        }
        boards.finish()
    }

    fn index_len(&self) -> usize {
        (1..=ROWS * COLS).product::<u64>() as usize
    }

    /// The rank of the permutation, by its Lehmer code. The t-th four bits of `ranks` count the
    /// tiles below t that are not yet passed, so passing a tile takes one from all those above it.
    #[inline(always)]
    fn index(&self, board: u64) -> usize {
        let mut index = 0;
        let mut ranks = 0xfedc_ba98_7654_3210_u64;
        for cell in 0..ROWS * COLS - 1 {
            let shift = (board >> (4 * cell) & 15) * 4;
            index = index * (ROWS * COLS - cell) + (ranks >> shift & 15);
            ranks -= 0x1111_1111_1111_1110 << shift;
        }
        index as usize
    }
}

/// A square of this side with no walls.
struct OpenGrid(u32);

/// The four cells beside one, as far as they lie in a square of this `side`.
#[inline(always)]
pub fn neighbours((row, col): (u32, u32), side: u32) -> impl Iterator<Item = (u32, u32)> {
    let around = [
        (row.wrapping_sub(1), col),
        (row + 1, col),
        (row, col.wrapping_sub(1)),
        (row, col + 1),
    ];
    around
        .into_iter()
        .filter(move |&(row, col)| row < side && col < side)
}

impl Workload for OpenGrid {
    type State = (u32, u32);

    fn ends(&self) -> (Self::State, Self::State) {
        ((0, 0), (self.0 - 1, self.0 - 1))
    }

    #[inline(always)]
    fn next(&self, cell: Self::State) -> impl Iterator<Item = Self::State> {
        neighbours(cell, self.0)
    }

    fn index_len(&self) -> usize {
        (self.0 * self.0) as usize
    }

    #[inline(always)]
    fn index(&self, (row, col): Self::State) -> usize {
        (row * self.0 + col) as usize
    }
}

/// Two bits for each disc name its peg, the smallest disc lowest.
struct Hanoi;

impl Hanoi {
    const BITS: u32 = 2 * 11;
    const ALL_ON_LAST_PEG: u32 = (1 << Self::BITS) - 1;
    /// 01 01 … 01: the low bit of each disc.
    const LOW_BITS: u32 = Self::ALL_ON_LAST_PEG / 3;

    /// The position of the bits of the smallest disc on `peg`, or 32 if the peg is empty.
    #[inline(always)]
    fn top_of(discs: u32, peg: u32) -> u32 {
        // After the exclusive or, just the discs on this peg are 00.
        let elsewhere = discs ^ (peg * Self::LOW_BITS);
        (!(elsewhere | elsewhere >> 1) & Self::LOW_BITS).trailing_zeros()
    }
}

impl Workload for Hanoi {
    type State = u32;

    fn ends(&self) -> (u32, u32) {
        (0, Self::ALL_ON_LAST_PEG)
    }

    /// Between two pegs there is one move: the smaller top disc goes onto the other peg.
    #[inline(always)]
    fn next(&self, discs: u32) -> impl Iterator<Item = u32> {
        let tops = [0, 1, 2, 3].map(|peg| Self::top_of(discs, peg));
        let mut states = Few::new();
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            if tops[a] != tops[b] {
                let swap_pegs = (a ^ b) as u32;
                states.push(discs ^ swap_pegs << tops[a].min(tops[b]));
            }
        }
        states.finish()
    }

    fn index_len(&self) -> usize {
        1 << Self::BITS
    }

    #[inline(always)]
    fn index(&self, discs: u32) -> usize {
        discs as usize
    }
}
