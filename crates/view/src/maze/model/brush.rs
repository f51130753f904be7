//! How a stroke changes a maze.

use std::rc::Rc;

use breadth_maze::Cell;

use super::draft::Draft;

/// The cost of entering each kind of ground that can be painted.
pub const TERRAINS: [(u32, &str); 3] = [(2, "Sand"), (5, "Mud"), (9, "Swamp")];

/// A row and a column with their fractions. It may lie outside the maze.
pub type GridPoint = [f32; 2];

/// What the user has chosen to draw with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// Builds walls, or erases them if the stroke begins on one.
    Wall,
    /// Removes walls and terrain.
    Erase,
    Terrain(u32),
    /// Puts the start (0) or the goal (1).
    End(usize),
    /// Changes nothing, and moves the view.
    Pan,
}

/// What one stroke does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Build,
    Demolish,
    Erase,
    Terrain(u32),
    /// Moves `ends[side][index]`.
    MoveEnd {
        side: usize,
        index: usize,
    },
}

impl Draft {
    /// The tool for a stroke that begins at `cell`. An end within `reach` cells is picked up, except
    /// by the eraser, which has to reach a wall under it.
    pub fn tool_at(&self, brush: Brush, cell: Option<Cell>, reach: u32) -> Option<Tool> {
        let picked_up = cell.and_then(|cell| self.end_near(cell, reach));
        let is_on_wall = cell.is_some_and(|cell| !self.grid().is_open(cell));
        match brush {
            Brush::Pan => None,
            Brush::Erase => Some(Tool::Erase),
            _ if picked_up.is_some() => picked_up,
            Brush::Wall if is_on_wall => Some(Tool::Demolish),
            Brush::Wall => Some(Tool::Build),
            Brush::Terrain(cost) => Some(Tool::Terrain(cost)),
            Brush::End(side) => Some(Tool::MoveEnd { side, index: 0 }),
        }
    }

    fn end_near(&self, cell: Cell, reach: u32) -> Option<Tool> {
        let is_near =
            |end: &Cell| end.row.abs_diff(cell.row).max(end.col.abs_diff(cell.col)) <= reach;
        self.ends.iter().enumerate().find_map(|(side, ends)| {
            let index = ends.iter().position(is_near)?;
            Some(Tool::MoveEnd { side, index })
        })
    }

    /// Drags `tool` in a straight line, and says whether that changed anything.
    pub fn drag(&mut self, tool: Tool, from: GridPoint, to: GridPoint) -> bool {
        // An end only goes where the pointer is now.
        let from = if matches!(tool, Tool::MoveEnd { .. }) {
            to
        } else {
            from
        };
        let mut has_changed = false;
        for [row, col] in squares_crossed(from, to) {
            if let (Ok(row), Ok(col)) = (u32::try_from(row), u32::try_from(col)) {
                has_changed |= self.apply(tool, Cell::new(row, col));
            }
        }
        has_changed
    }

    /// Says whether that changed anything.
    pub fn apply(&mut self, tool: Tool, cell: Cell) -> bool {
        let is_open = self.grid().is_open(cell);
        let is_an_end = self.ends.iter().any(|ends| ends.contains(&cell));
        let has_changed = match tool {
            _ if !self.grid().contains(cell) => false,
            Tool::Build => !is_an_end && self.set_ground(cell, false, 1),
            Tool::Demolish => !is_open && self.set_ground(cell, true, 1),
            Tool::Erase => self.set_ground(cell, true, 1),
            // It leaves walls alone, so that a part of a maze can be flooded.
            Tool::Terrain(cost) => is_open && self.set_ground(cell, true, cost),
            Tool::MoveEnd { side, index } => {
                let can_move = is_open && !is_an_end;
                if can_move {
                    self.ends[side][index] = cell;
                }
                can_move
            }
        };
        if has_changed {
            self.recipe = None;
        }
        has_changed
    }

    fn set_ground(&mut self, cell: Cell, open: bool, cost: u32) -> bool {
        let opens_or_closes = self.grid().is_open(cell) != open;
        if opens_or_closes {
            Rc::make_mut(&mut self.terrain).set_open(cell, open);
        }
        let changes_cost = self.terrain.cost(cell) != cost;
        if changes_cost {
            Rc::make_mut(&mut self.terrain).set_cost(cell, cost);
        }
        opens_or_closes || changes_cost
    }
}

/// The squares that a straight line passes through. Each shares a side with the one before, so a
/// wall has no gap for a king, and a tunnel can be walked with four moves.
fn squares_crossed(from: GridPoint, to: GridPoint) -> Vec<[i64; 2]> {
    let mut square = from.map(|at| at.floor() as i64);
    let last = to.map(|at| at.floor() as i64);
    let mut squares = vec![square];
    while square != last {
        // How far along the line it leaves this square through a row's or a column's edge.
        let leaves_at = |axis: usize| {
            if square[axis] == last[axis] {
                return f32::INFINITY;
            }
            let edge = square[axis] + i64::from(last[axis] > square[axis]);
            (edge as f32 - from[axis]) / (to[axis] - from[axis])
        };
        let axis = if leaves_at(0) < leaves_at(1) { 0 } else { 1 };
        square[axis] += (last[axis] - square[axis]).signum();
        squares.push(square);
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_goes_from_side_to_side_and_also_outside() {
        let diagonal = squares_crossed([0.5, 0.5], [2.5, 2.5]);
        assert_eq!(diagonal, [[0, 0], [0, 1], [1, 1], [1, 2], [2, 2]]);
        let across_a_corner = squares_crossed([-0.9, 1.5], [1.1, -0.5]);
        assert_eq!(
            across_a_corner,
            [[-1, 1], [-1, 0], [0, 0], [0, -1], [1, -1]]
        );
    }
}
