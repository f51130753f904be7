//! A leg: a part of a route that is as short as if there were no walls.
//!
//! Of all the ways to walk a leg, one is taken. With eight moves it goes diagonally first, and with
//! four vertically first. Then it bends, and goes straight to its end.

use super::point::{Offset, Point};
use crate::{Direction, Length, Moves};

/// The point at which a leg bends.
pub fn bend(from: Point, to: Point, moves: Moves) -> Point {
    match moves {
        Moves::Four => Point {
            row: to.row,
            col: from.col,
        },
        Moves::Eight => {
            let diagonal_steps = (to.row - from.row).abs().min((to.col - from.col).abs());
            from + Offset::toward(from, to) * diagonal_steps
        }
    }
}

/// Adds the steps of a leg.
pub fn push_leg(from: Point, to: Point, moves: Moves, steps: &mut Vec<Direction>) {
    let bend = bend(from, to, moves);
    push_line(from, bend, steps);
    push_line(bend, to, steps);
}

/// Adds the steps between two points that lie on one row, column or diagonal.
fn push_line(from: Point, to: Point, steps: &mut Vec<Direction>) {
    if let Some(step) = from.cell().direction_to(to.cell()) {
        let count = Length::unobstructed(from.cell(), to.cell(), Moves::Eight).steps();
        steps.extend(std::iter::repeat_n(step, count as usize));
    }
}
