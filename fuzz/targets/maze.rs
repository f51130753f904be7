//! Whatever is read as a maze can be solved, and the kernels agree with the engine on it.
#![no_main]

use breadth_maze::{Algorithm, Answer, Maze, Moves, read_scenarios, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read_scenarios(bytes, drop);
    for walls in ["", "X2 "] {
        let read = Maze::read_with_walls(bytes, walls).map_err(|error| format!("{error:#}"));
        let Some(maze) = read.ok().filter(|maze| maze.grid().rows() * maze.grid().cols() < 10_000) else { continue };
        let Ok(ends) = maze.ends(&[], &[]) else { continue };
        for moves in [Moves::Four, Moves::Eight] {
            let [fast, plain] = [Algorithm::Auto, Algorithm::Bfs].map(|algorithm| {
                match solve(maze.grid(), &ends.starts, &ends.goals, moves, algorithm, Default::default()).answer {
                    Answer::Found(route) => Some(route.length()),
                    _ => None,
                }
            });
            assert_eq!(fast, plain);
        }
    }
});
