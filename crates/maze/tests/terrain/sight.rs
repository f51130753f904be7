//! Line of sight and smoothing, against plain geometry.

use breadth_maze::{
    Algorithm, Answer, Cell, Costs, Direction, Grid, Limits, Movement, Route, Terrain,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::terrains::{config, open_cells, terrains};

/// A row and a column in half cells, so that centres are even and corners are odd.
type Point = (i64, i64);

const CORNERS: [Direction; 4] = [
    Direction::UpLeft,
    Direction::UpRight,
    Direction::DownRight,
    Direction::DownLeft,
];
/// Side `n` runs from corner `n` to the next.
const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

fn corner(cell: Cell, number: usize) -> Point {
    let (down, right) = CORNERS[number % 4].offset();
    (
        2 * i64::from(cell.row) + i64::from(down),
        2 * i64::from(cell.col) + i64::from(right),
    )
}

/// A line between two centres, which is tested against every cell and every thin wall by geometry.
struct Line(Cell, Cell);

impl Line {
    /// 1 on one side of the line, -1 on the other, and 0 on it.
    fn side_of(&self, (row, col): Point) -> i64 {
        let [from, to] = [self.0, self.1].map(|it| (2 * i64::from(it.row), 2 * i64::from(it.col)));
        ((to.0 - from.0) * (col - from.1) - (to.1 - from.1) * (row - from.0)).signum()
    }

    /// Whether `point` lies in the rectangle of which the line is a diagonal.
    fn spans(&self, (row, col): Point) -> bool {
        let is_between = |at: i64, one: u32, other: u32| {
            (2 * i64::from(one.min(other))..=2 * i64::from(one.max(other))).contains(&at)
        };
        is_between(row, self.0.row, self.1.row) && is_between(col, self.0.col, self.1.col)
    }

    fn touches(&self, point: Point) -> bool {
        self.side_of(point) == 0 && self.spans(point)
    }

    fn enters(&self, cell: Cell) -> bool {
        let sides = [0, 1, 2, 3].map(|number| self.side_of(corner(cell, number)));
        let centre = (2 * i64::from(cell.row), 2 * i64::from(cell.col));
        self.spans(centre) && sides.contains(&1) && sides.contains(&-1)
    }

    fn is_free(&self, terrain: &Terrain) -> bool {
        let grid = terrain.grid();
        let is_king = terrain.movement() == Movement::King;
        // The ends of thin walls that it touches, each with the side on which the wall stands.
        let mut touched = Vec::new();
        for cell in grid.cells() {
            let is_grazed = (0..4).any(|number| self.touches(corner(cell, number)));
            if !grid.is_open(cell) && (self.enters(cell) || is_grazed && !is_king) {
                return false;
            }
            for number in (0..4).filter(|&number| grid.is_fenced(cell, SIDES[number])) {
                let [one, other] = [corner(cell, number), corner(cell, number + 1)];
                let is_between = self.enters(cell) && self.enters(cell.toward(SIDES[number]));
                if is_between && self.side_of(one) * self.side_of(other) < 0 {
                    return false;
                }
                for (end, far_end) in [(one, other), (other, one)] {
                    touched.extend(self.touches(end).then_some((end, self.side_of(far_end))));
                }
            }
        }
        let blocks = |&(end, side): &(Point, i64)| !is_king || touched.contains(&(end, -side));
        grid.is_open(self.0) && !touched.iter().any(blocks)
    }
}

fn route_on(terrain: &Terrain, start: Cell, goal: Cell, algorithm: Algorithm) -> Option<Route> {
    match terrain
        .solve(&[start], &[goal], algorithm, Limits::new())
        .answer
    {
        Answer::Found(route) => Some(route),
        _ => None,
    }
}

fn straight_length(cells: &[Cell]) -> f64 {
    let between = |pair: &[Cell]| {
        let rows = f64::from(pair[0].row.abs_diff(pair[1].row));
        rows.hypot(f64::from(pair[0].col.abs_diff(pair[1].col)))
    };
    cells.windows(2).map(between).sum()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn sight_agrees_with_geometry_both_ways(terrain in terrains(1..12, 1..12), pick: Index) {
        let cells: Vec<Cell> = terrain.grid().cells().collect();
        let from = *pick.get(&cells);
        for to in cells {
            let expected = Line(from, to).is_free(&terrain);
            prop_assert_eq!(terrain.has_line_of_sight(from, to), expected, "{} to {}", from, to);
            prop_assert_eq!(terrain.has_line_of_sight(to, from), expected, "{} to {}", to, from);
        }
        prop_assert!(!terrain.has_line_of_sight(from, Cell::new(u32::MAX, u32::MAX)));
    }

    #[test]
    fn a_smoothed_route_is_free_no_longer_and_on_no_dearer_ground(
        terrain in terrains(1..20, 1..20),
        ends: [Index; 2],
        algorithm in prop::sample::select(vec![Algorithm::Auto, Algorithm::Dfs]),
    ) {
        let open = open_cells(terrain.grid());
        prop_assume!(!open.is_empty());
        let [start, goal] = ends.map(|pick| *pick.get(&open));
        let Some(route) = route_on(&terrain, start, goal, algorithm) else { return Ok(()) };
        let cells: Vec<Cell> = route.cells().collect();
        let waypoints = terrain.smooth(&route);
        if terrain.movement() == Movement::Knight {
            prop_assert_eq!(waypoints, cells);
            return Ok(());
        }
        prop_assert_eq!((waypoints[0], waypoints[waypoints.len() - 1]), (start, goal));
        prop_assert!(straight_length(&waypoints) <= straight_length(&cells) + 1e-9);

        let place = |cell: Cell| cells.iter().position(|&it| it == cell).unwrap();
        for pair in waypoints.windows(2) {
            let line = Line(pair[0], pair[1]);
            prop_assert!(line.is_free(&terrain));
            let replaced = &cells[place(pair[0])..=place(pair[1])];
            let dearest = replaced.iter().map(|&cell| terrain.cost(cell)).max().unwrap();
            for cell in terrain.grid().cells().filter(|&cell| line.enters(cell)) {
                prop_assert!(terrain.cost(cell) <= dearest);
            }
        }
    }
}

#[test]
fn a_route_round_a_swamp_keeps_to_the_road() {
    let is_road = |cell: Cell| cell.row == 0 || cell.col == 9;
    // The last cell is as dear as the swamp, which is no reason to cut across that.
    let [start, goal] = [Cell::new(0, 0), Cell::new(9, 9)];
    let cost_of = |cell| if is_road(cell) && cell != goal { 1 } else { 9 };
    let field = Terrain::new(Grid::from_fn(10, 10, |_| true).unwrap(), Movement::Four);
    let swamp = field
        .clone()
        .with_costs(Costs::from_fn(10, 10, cost_of).unwrap())
        .unwrap();
    let route = route_on(&swamp, start, goal, Algorithm::Auto).unwrap();
    let waypoints = swamp.smooth(&route);
    assert_eq!(field.smooth(&route), [start, goal]);
    for pair in waypoints.windows(2) {
        let mut entered = swamp
            .grid()
            .cells()
            .filter(|&cell| Line(pair[0], pair[1]).enters(cell));
        assert!(entered.all(is_road), "{waypoints:?}");
    }
    assert!(waypoints.len() <= 5, "{waypoints:?}");
}

/// Trying every cell from the one before would take a million million steps.
#[test]
fn a_route_of_a_million_steps_is_smoothed() {
    let last = 1_000_000;
    let corner = Grid::from_fn(3, last + 1, |cell| cell.row == 0 || cell.col == last).unwrap();
    let terrain = Terrain::new(corner, Movement::Four);
    let [start, goal] = [Cell::new(0, 0), Cell::new(2, last)];
    let route = route_on(&terrain, start, goal, Algorithm::Auto).unwrap();
    assert_eq!(terrain.smooth(&route), [start, Cell::new(0, last), goal]);
}
