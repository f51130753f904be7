//! Whatever is read as a maze can be solved, and the kernels agree with the engine on it.
#![no_main]

use breadth_maze::{Algorithm, Answer, Cases, Maze, Moves, ReadOptions, read_scenarios, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read_scenarios(bytes, drop);
    let named = ReadOptions::new()
        .open("1.")
        .start("2")
        .goal("é")
        .to_centre(true);
    for options in [ReadOptions::new(), ReadOptions::new().walls("X2 "), named] {
        Cases::new(bytes, options.clone()).for_each(drop);
        if Maze::memory_to_read(bytes) > 20 << 20 {
            return;
        }
        let read = Maze::read_with(bytes, &options).map_err(|error| format!("{error:#}"));
        let Some(maze) = read
            .ok()
            .filter(|maze| maze.grid().rows() * maze.grid().cols() < 10_000)
        else {
            continue;
        };
        let Ok(ends) = maze.ends(&[], &[]) else {
            continue;
        };
        for moves in [Moves::Four, Moves::Eight] {
            let [fast, plain] = [Algorithm::Auto, Algorithm::Bfs].map(|algorithm| {
                match solve(
                    maze.grid(),
                    &ends.starts,
                    &ends.goals,
                    moves,
                    algorithm,
                    Default::default(),
                )
                .answer
                {
                    Answer::Found(route) => Some(route.length()),
                    _ => None,
                }
            });
            assert_eq!(fast, plain);
        }
    }
});
