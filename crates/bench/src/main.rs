//! Breadth's benchmarks. Each checks its answers, and runs its peer in the same run.

mod census;
mod engine;
mod judge;
mod limits;
mod maps;
mod measure;
mod pilots;
mod program;
mod puzzles;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use breadth_maze::Moves;
use clap::{Parser, Subcommand};

/// Breadth's benchmarks: `cargo run --release -p breadth-bench -- NAME`.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(Subcommand)]
enum Benchmark {
    /// The engine against `pathfinding`'s bfs
    Engine,
    /// `dijkstra`, `astar` and `all_shortest` against `pathfinding`'s
    Costs,
    /// Klotski, keys and doors, and flooding regions, against `pathfinding`
    Tasks,
    /// `par_bfs` on two threads against `bfs`
    Parallel,
    /// Contest problems as whole processes, against the textbook solutions in C++
    Judge,
    /// The time and memory that whole processes take under a limit, and the memory of a large batch
    Limits,
    /// Queries on Moving AI maps, against a flat-array queue or `pathfinding`'s astar
    Maps {
        /// A folder with NAME.map, NAME.map.scen and NAME.map.len4 (each row's four-move length)
        folder: PathBuf,
        /// Eight moves instead of four
        #[arg(long)]
        diagonal: bool,
        /// Only every Nth row, for a quick look
        #[arg(long, default_value = "1")]
        every: NonZeroUsize,
    },
    /// Korf's 100 and the hardest 15-puzzles, beside `pathfinding`'s idastar
    Fifteen {
        /// A folder with korf100.tsv
        folder: PathBuf,
    },
    /// The 24-puzzle and larger boards
    LargePuzzles {
        /// A folder with korf-felner-24.tsv
        folder: PathBuf,
    },
    /// The census on one thread and two, on disk, and killed at random moments
    Census {
        /// A folder with layers.tsv
        folder: PathBuf,
    },
    /// The pilots of Brick on the same levels
    Pilots {
        #[arg(long, default_value_t = 100)]
        games: u64,
        #[arg(long, default_value_t = 200)]
        gates: u32,
        /// Only the pilots whose names hold this text
        #[arg(long, default_value = "")]
        only: String,
    },
    /// One engine run in a process of its own, which prints its peak memory
    #[command(hide = true)]
    EngineMemory {
        case: engine::bfs::Case,
        method: engine::bfs::Method,
    },
}

fn main() -> measure::Result {
    match Arguments::parse().benchmark {
        Benchmark::Engine => engine::bfs::run(),
        Benchmark::Costs => engine::costs::run(),
        Benchmark::Tasks => engine::tasks::run(),
        Benchmark::Parallel => engine::parallel::run(),
        Benchmark::Judge => judge::run(),
        Benchmark::Limits => limits::run(),
        Benchmark::Census { folder } => census::run(&folder),
        Benchmark::Maps {
            folder,
            diagonal,
            every,
        } => maps::run(
            &folder,
            if diagonal { Moves::Eight } else { Moves::Four },
            every.get(),
        ),
        Benchmark::Fifteen { folder } => puzzles::fifteen(&folder),
        Benchmark::LargePuzzles { folder } => puzzles::large(&folder),
        Benchmark::Pilots { games, gates, only } => pilots::run(games, gates, &only),
        Benchmark::EngineMemory { case, method } => engine::bfs::print_memory(case, method),
    }
}
