//! Breadth's benchmarks. Each checks its answers, and runs its peer in the same run.

mod census;
mod engine;
mod graphs;
mod judge;
mod limits;
mod maps;
mod measure;
mod pilots;
mod program;
mod puzzles;
mod terrain;

use std::path::PathBuf;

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
    Maps(maps::Arguments),
    /// A door that changes before every ten short queries, against `pathfinding`'s astar
    Doors,
    /// Terrain costs against `pathfinding`'s dijkstra; two starts and distances against one start
    Terrain,
    /// A Kronecker graph and a grid, from text to distances and pairs, against `petgraph`
    Graphs {
        /// Leaves the two edge lists in this folder, for other programs to read
        #[arg(long, value_name = "FOLDER")]
        keep: Option<PathBuf>,
    },
    /// The time and memory of whole processes, from 10 to 100 million edges
    GraphSizes,
    /// Korf's 100 fifteen-puzzles, beside `pathfinding`'s idastar
    Fifteen {
        /// A folder with korf100.tsv
        folder: PathBuf,
    },
    /// 15-puzzles of 80 moves as whole processes, on one thread and two
    HardestFifteen,
    /// A batch of 8-puzzles from the table, against IDA*
    SmallPuzzles,
    /// `--quick` on boards of many shapes, as whole processes
    QuickPuzzles,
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
    /// The census on two processes against one: time, disk and traffic
    CensusMachines {
        /// A folder with layers.tsv
        folder: PathBuf,
    },
    /// The pilots of Brick on the same levels
    Pilots(pilots::Options),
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
        Benchmark::CensusMachines { folder } => census::machines::run(&folder),
        Benchmark::Maps(arguments) => maps::run(&arguments),
        Benchmark::Doors => maps::doors::run(),
        Benchmark::Terrain => terrain::run(),
        Benchmark::Graphs { keep } => graphs::compare::run(keep.as_deref()),
        Benchmark::GraphSizes => graphs::sizes::run(),
        Benchmark::Fifteen { folder } => puzzles::fifteen(&folder),
        Benchmark::HardestFifteen => puzzles::hardest::run(),
        Benchmark::SmallPuzzles => puzzles::shapes::batch(),
        Benchmark::QuickPuzzles => puzzles::shapes::quick(),
        Benchmark::LargePuzzles { folder } => puzzles::large(&folder),
        Benchmark::Pilots(options) => pilots::run(&options),
        Benchmark::EngineMemory { case, method } => engine::bfs::print_memory(case, method),
    }
}
