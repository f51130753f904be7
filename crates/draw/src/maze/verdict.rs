//! Saying why a maze has no route.

use breadth_maze::{Cell, Movement, Terrain};

/// The usual reason.
pub const WALLS_SEPARATE: &str = "walls separate the start from the goal";

/// The reason, for starts and goals that a search has proven to have no route.
pub fn why_no_route(terrain: &Terrain, [starts, goals]: [&[Cell]; 2]) -> &'static str {
    let any_is_open = |cells: &[Cell]| cells.iter().any(|&cell| terrain.grid().is_open(cell));
    if !any_is_open(starts) {
        "the start is a wall"
    } else if !any_is_open(goals) {
        "the goal is a wall"
    } else if terrain.movement() == Movement::Knight {
        "no jumps lead from the start to the goal"
    } else {
        WALLS_SEPARATE
    }
}
