//! The engine against `pathfinding`'s `bfs`, with the same successor function for both.

use std::hash::Hash;
use std::hint::black_box;
use std::process::Command;

use breadth::{Bfs, Path, Space, Successors};

use crate::measure::{Result, fastest_of, geometric_mean, peak_bytes};

const METHODS: [&str; 4] = ["pathfinding", "bfs()", "reversible", "dense"];
/// The name, the number of states and the steps to the goal, which is as far away as a state can be.
const WORKLOADS: [(&str, usize, usize); 5] = [
    ("8-puzzle", 181_440, 31),
    ("2x5 puzzle", 1_814_400, 55),
    ("2000x2000 grid", 4_000_000, 3998),
    ("Hanoi, 4 pegs, 11 discs", 4_194_304, 65),
    ("30x30 grid", 900, 58),
];
const SMALL: usize = 4;

trait Workload {
    type State: Copy + Eq + Hash;

    fn ends(&self) -> (Self::State, Self::State);
    fn next(&self, state: Self::State) -> impl Iterator<Item = Self::State>;
    fn index_len(&self) -> usize;
    fn index(&self, state: Self::State) -> usize;
}

/// Up to six states, without allocating.
struct Few<S>([S; 6], usize);

impl<S: Copy> Few<S> {
    fn push(&mut self, state: S) {
        self.0[self.1] = state;
        self.1 += 1;
    }

    fn finish(self) -> impl Iterator<Item = S> {
        self.0.into_iter().take(self.1)
    }
}

/// Four bits a tile, with the blank's cell in the top four.
struct Puzzle<const ROWS: u64, const COLS: u64>(&'static [u64]);

impl<const ROWS: u64, const COLS: u64> Workload for Puzzle<ROWS, COLS> {
    type State = u64;

    fn ends(&self) -> (u64, u64) {
        let pack = |tiles: &[u64]| {
            let cells = tiles.iter().zip(0_u64..);
            cells
                .map(|(&tile, cell)| {
                    if tile == 0 {
                        cell << 60
                    } else {
                        tile << (4 * cell)
                    }
                })
                .sum()
        };
        (
            pack(&(1..ROWS * COLS).chain([0]).collect::<Vec<_>>()),
            pack(self.0),
        )
    }

    #[inline(always)]
    fn next(&self, board: u64) -> impl Iterator<Item = u64> {
        let blank = board >> 60;
        let mut few = Few([0; 6], 0);
        let mut slide = |cell: u64| {
            let tile = board >> (4 * cell) & 15;
            few.push(board ^ tile << (4 * cell) ^ tile << (4 * blank) ^ (blank ^ cell) << 60);
        };
        (blank >= COLS).then(|| slide(blank - COLS));
        (blank + COLS < ROWS * COLS).then(|| slide(blank + COLS));
        (!blank.is_multiple_of(COLS)).then(|| slide(blank - 1));
        (blank % COLS + 1 < COLS).then(|| slide(blank + 1));
        few.finish()
    }

    fn index_len(&self) -> usize {
        (1..=ROWS * COLS).product::<u64>() as usize
    }

    /// The rank of the permutation. Each nibble of `ranks` holds a tile's rank among those not yet passed.
    #[inline(always)]
    fn index(&self, board: u64) -> usize {
        let (mut index, mut ranks) = (0, 0xfedc_ba98_7654_3210_u64);
        for cell in 0..ROWS * COLS - 1 {
            let shift = (board >> (4 * cell) & 15) * 4;
            index = index * (ROWS * COLS - cell) + (ranks >> shift & 15);
            ranks -= 0x1111_1111_1111_1110 << shift;
        }
        index as usize
    }
}

struct OpenGrid(u32);

impl Workload for OpenGrid {
    type State = (u32, u32);

    fn ends(&self) -> (Self::State, Self::State) {
        ((0, 0), (self.0 - 1, self.0 - 1))
    }

    #[inline(always)]
    fn next(&self, (row, col): Self::State) -> impl Iterator<Item = Self::State> {
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        around
            .into_iter()
            .filter(|&(row, col)| row < self.0 && col < self.0)
    }

    fn index_len(&self) -> usize {
        (self.0 * self.0) as usize
    }

    #[inline(always)]
    fn index(&self, (row, col): Self::State) -> usize {
        (row * self.0 + col) as usize
    }
}

/// Two bits a disc name its peg, the smallest disc first.
struct Hanoi;

impl Hanoi {
    const ALL: u32 = (1 << 22) - 1;
    const LOW_BITS: u32 = Self::ALL / 3;
}

impl Workload for Hanoi {
    type State = u32;

    fn ends(&self) -> (u32, u32) {
        (0, Self::ALL)
    }

    #[inline(always)]
    fn next(&self, discs: u32) -> impl Iterator<Item = u32> {
        let tops = [0, 1, 2, 3].map(|peg| {
            let elsewhere = discs ^ (peg * Self::LOW_BITS);
            (!(elsewhere | elsewhere >> 1) & Self::LOW_BITS).trailing_zeros()
        });
        let mut few = Few([0; 6], 0);
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            if tops[a] != tops[b] {
                few.push(discs ^ ((a ^ b) as u32) << tops[a].min(tops[b]));
            }
        }
        few.finish()
    }

    fn index_len(&self) -> usize {
        1 << 22
    }

    #[inline(always)]
    fn index(&self, discs: u32) -> usize {
        discs as usize
    }
}

struct AsSpace<'a, W>(&'a W);

impl<W: Workload> Space for AsSpace<'_, W> {
    type State = W::State;
    type Action = ();

    #[inline]
    fn successors(&self, &state: &W::State, out: &mut Successors<W::State, ()>) {
        self.0.next(state).for_each(|next| out.push((), next));
    }
}

fn steps<W: Workload>(workload: &W, method: usize) -> Option<usize> {
    let (start, end) = black_box(workload.ends());
    let (next, goal) = (
        |state: &W::State| workload.next(*state),
        |state: &W::State| *state == end,
    );
    let bfs = Bfs::new(AsSpace(workload));
    let outcome = match method {
        0 => return pathfinding::prelude::bfs(&start, next, goal).map(|path| path.len() - 1),
        1 => breadth::bfs(start, next, goal),
        2 => bfs.reversible(true).start([start], goal).run(),
        _ => bfs
            .dense(workload.index_len(), |&state| workload.index(state))
            .start([start], goal)
            .run(),
    };
    outcome.path().map(Path::cost).map(|steps| steps as usize)
}

fn solve(workload: usize, method: usize) {
    let found = match workload {
        0 => steps(&Puzzle::<3, 3>(&[8, 6, 7, 2, 5, 4, 3, 0, 1]), method),
        1 => steps(&Puzzle::<2, 5>(&[0, 5, 3, 2, 1, 9, 4, 8, 7, 6]), method),
        2 => steps(&OpenGrid(2000), method),
        3 => steps(&Hanoi, method),
        _ => steps(&OpenGrid(30), method),
    };
    let (name, _, expected) = WORKLOADS[workload];
    assert_eq!(found, Some(expected), "{} on {name}", METHODS[method]);
}

pub fn print_memory(workload: usize, method: usize) -> Result {
    let before = peak_bytes()?;
    solve(workload, method);
    println!("{}", peak_bytes()? - before);
    Ok(())
}

fn memory(workload: usize, method: usize) -> Result<f64> {
    let arguments = [
        "engine-memory".to_owned(),
        workload.to_string(),
        method.to_string(),
    ];
    let output = Command::new(std::env::current_exe()?)
        .args(arguments)
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

pub fn run() -> Result {
    println!("Speed-up over pathfinding's bfs, and peak resident bytes a state\n");
    println!(
        "| Workload | {} |\n|---|---|---|---|---|",
        METHODS.join(" | ")
    );
    let (mut speeds, mut memories) = (
        vec![Vec::new(); METHODS.len()],
        vec![Vec::new(); METHODS.len()],
    );
    for (workload, (name, states, _)) in WORKLOADS[..SMALL].iter().enumerate() {
        let seconds = fastest_of(5, METHODS.len(), |method| solve(workload, method));
        let bytes = (0..METHODS.len())
            .map(|method| memory(workload, method))
            .collect::<Result<Vec<_>>>()?;
        print!(
            "| {name} | {:.1} ms / {:.0} |",
            seconds[0] * 1e3,
            bytes[0] / *states as f64
        );
        for method in 1..METHODS.len() {
            print!(
                " {:.1}× / {:.0} |",
                seconds[0] / seconds[method],
                bytes[method] / *states as f64
            );
            speeds[method].push(seconds[0] / seconds[method]);
            memories[method].push(bytes[method] / bytes[0]);
        }
        println!();
    }
    print!("| Geometric mean | |");
    for method in 1..METHODS.len() {
        print!(
            " {:.1}× / {:.0}% |",
            geometric_mean(&speeds[method]),
            geometric_mean(&memories[method]) * 100.0
        );
    }
    let seconds = fastest_of(2000, METHODS.len(), |method| solve(SMALL, method));
    print!("\n| {} | {:.1} µs |", WORKLOADS[SMALL].0, seconds[0] * 1e6);
    seconds[1..]
        .iter()
        .for_each(|ours| print!(" {:.1}× |", seconds[0] / ours));
    println!();
    Ok(())
}
