//! Whatever is read as a maze can be solved, and the kernels agree with the engine on it.
#![no_main]

use breadth_maze::{
    Algorithm, Answer, Cases, Ends, Grid, Length, Limits, Maze, Moves, ReadOptions, read_scenarios,
    solve,
};

// Larger inputs would only slow the fuzzer down.
const MAX_MEMORY_TO_READ: usize = 20 << 20;
const MAX_CELLS: u32 = 10_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read_scenarios(bytes, drop);
    let named = ReadOptions::new()
        .open("1.")
        .start("2")
        .goal("é")
        .to_centre(true);
    let all_options = [
        ReadOptions::new(),
        ReadOptions::new().walls("X2 "),
        named,
        ReadOptions::new().digit_costs(true).walls("-1,X,99"),
        ReadOptions::new().costs(&[('.', 0), ('#', 1), (',', 2), ('1', 7), ('T', 5)]),
        ReadOptions::new().empty_board(1),
    ];
    for options in all_options {
        for _case in Cases::new(bytes, options.clone()) {}
        if Maze::memory_to_read(bytes) > MAX_MEMORY_TO_READ {
            return;
        }
        match Maze::read_with(bytes, &options) {
            Ok(maze) => compare_searches(&maze),
            // Showing the place of an error must not panic either.
            Err(error) => drop(format!("{error:#}")),
        }
    }
});

fn compare_searches(maze: &Maze) {
    let grid = maze.grid();
    if grid.rows() * grid.cols() >= MAX_CELLS {
        return;
    }
    let _ = maze.starts();
    // This panics unless every cell has a cost, or none.
    drop(maze.clone().into_terrain(Moves::Four));
    let Ok(ends) = maze.ends(&[], &[]) else {
        return;
    };
    for moves in [Moves::Four, Moves::Eight] {
        let fast = length(grid, &ends, moves, Algorithm::Auto);
        let plain = length(grid, &ends, moves, Algorithm::Bfs);
        assert_eq!(fast, plain);
    }
}

fn length(grid: &Grid, ends: &Ends, moves: Moves, algorithm: Algorithm) -> Option<Length> {
    let Ends { starts, goals, .. } = ends;
    match solve(grid, starts, goals, moves, algorithm, Limits::new()).answer {
        Answer::Found(route) => Some(route.length()),
        _ => None,
    }
}
