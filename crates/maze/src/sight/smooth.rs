//! Pulling a route taut, into a few straight lines.

use crate::{Cell, Movement, Route, Terrain};

/// A pass may bring into sight of each other two waypoints that the one before did not try. Hardly
/// any are left after so many.
const PASSES: usize = 3;

#[derive(Clone, Copy)]
struct Waypoint {
    cell: Cell,
    /// The cost of the cheapest cell that the route enters from the waypoint before to this one.
    least_cost: u32,
}

impl Terrain {
    /// A few of the cells of `route`, from its start to its end, each in
    /// [line of sight](Self::has_line_of_sight) of the next. Going straight from one to the next is
    /// never longer than the route. It is not always the shortest way at any angle.
    ///
    /// A shortcut enters no cell that is dearer than the cheapest of those that it replaces, so a
    /// route that keeps to a road still does. A knight's jumps are not smoothed: all its cells are
    /// given. For n steps the time is about n log n.
    ///
    /// ```
    /// use breadth_maze::{Algorithm, Answer, Cell, Grid, Limits, Movement, Terrain};
    ///
    /// let field = Terrain::new(Grid::from_fn(20, 50, |_| true)?, Movement::Four);
    /// let [start, goal] = [Cell::new(0, 0), Cell::new(19, 49)];
    /// let solution = field.solve(&[start], &[goal], Algorithm::Auto, Limits::new());
    /// let Answer::Found(route) = solution.answer else { panic!("no way through") };
    /// assert_eq!(field.smooth(&route), [start, goal]);
    /// # Ok::<(), breadth_maze::SizeError>(())
    /// ```
    pub fn smooth(&self, route: &Route) -> Vec<Cell> {
        if self.movement() == Movement::Knight {
            return route.cells().collect();
        }
        let waypoint = |cell| Waypoint {
            cell,
            least_cost: self.cost(cell),
        };
        let mut waypoints: Vec<Waypoint> = route.cells().map(waypoint).collect();
        for _ in 0..PASSES {
            waypoints = with_shortcuts(self, &waypoints);
        }
        turns(waypoints.iter().map(|waypoint| waypoint.cell))
    }
}

/// Goes from the first waypoint straight to a far one, and so on from there.
fn with_shortcuts(terrain: &Terrain, mut ahead: &[Waypoint]) -> Vec<Waypoint> {
    let mut kept = vec![ahead[0]];
    while ahead.len() > 1 {
        let shortcut_to = |index: usize| {
            let replaced = ahead[1..=index].iter().map(|it| it.least_cost);
            Waypoint {
                cell: ahead[index].cell,
                least_cost: replaced.fold(u32::MAX, u32::min),
            }
        };
        let far = far_index(ahead.len() - 1, |index| {
            let end = shortcut_to(index);
            terrain.is_line_free(ahead[0].cell, end.cell, end.least_cost)
        });
        kept.push(shortcut_to(far));
        ahead = &ahead[far..];
    }
    kept
}

/// An index from 1 to `last` that is free, and is the last or followed by one that is not. Index 1
/// counts as free.
///
/// Trying a line takes time for its length, so trying each index in turn would be quadratic. This
/// is exponential search: the index doubles until it is blocked, and then the gap is halved.
fn far_index(last: usize, is_free: impl Fn(usize) -> bool) -> usize {
    let mut free = 1;
    let mut blocked = None;
    while free < last && blocked != Some(free + 1) {
        let index = match blocked {
            None => last.min(2 * free),
            Some(blocked) => free.midpoint(blocked),
        };
        if is_free(index) {
            free = index;
        } else {
            blocked = Some(index);
        }
    }
    free
}

/// Leaves out the cells at which the way goes straight on. Those are left where the cost changes.
fn turns(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let offset = |from: Cell, to: Cell| {
        let down = i64::from(to.row) - i64::from(from.row);
        let right = i64::from(to.col) - i64::from(from.col);
        (down, right)
    };
    let mut kept = Vec::new();
    for cell in cells {
        if let [.., before, last] = kept[..] {
            let (down, right) = offset(before, last);
            let (next_down, next_right) = offset(last, cell);
            let is_parallel = down * next_right == right * next_down;
            let is_onward = down * next_down + right * next_right > 0;
            if is_parallel && is_onward {
                kept.pop();
            }
        }
        kept.push(cell);
    }
    kept
}
