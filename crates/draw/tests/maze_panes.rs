//! What a maze shows in a pane of the window, read back from its scene.

use breadth_draw::{
    Camera, CellLayout, Colour, Map, MazeLook, Measure, Point, Scene, Shading, Shape, Theme,
    draw_rulers, maze_framing,
};
use breadth_maze::{Cell, Costs, Grid, Limits, Movement, Terrain};
use breadth_record::{Algorithm, Recording, Stride};

const SIZE: Point = [374.0, 330.0];
const THEMES: [Theme; 2] = [Theme::LIGHT, Theme::DARK];
const START: Cell = Cell::new(0, 0);

fn terrain(rows: u32, cols: u32, is_open: impl Fn(Cell) -> bool) -> Terrain {
    Terrain::new(Grid::from_fn(rows, cols, is_open).unwrap(), Movement::Four)
}

/// A finished search, and how its maze looks when all of it is shown.
struct Pane {
    recording: Recording<'static, Cell>,
    look: MazeLook,
    goals: Vec<Cell>,
}

impl Pane {
    fn new(terrain: Terrain, goals: &[Cell], algorithm: Algorithm, theme: Theme) -> Self {
        let rows = terrain.grid().rows();
        let cols = terrain.grid().cols();
        let placement = Camera::default().placement(&maze_framing(rows, cols, SIZE));
        let layout = CellLayout::placed(rows, cols, &placement);
        let look = MazeLook::new(&Map::from(&terrain), SIZE, layout, theme);
        let ends = [&[START], goals];
        let mut recording =
            Recording::maze(terrain.into(), ends, algorithm, Limits::new(), usize::MAX);
        recording.advance(u64::MAX);
        Self {
            recording,
            look,
            goals: goals.to_vec(),
        }
    }

    fn scene(&self, position: f64) -> Scene {
        let shading = Shading::Search(self.recording.trace.at(position), Measure::Depth);
        let route = self.recording.path_at(position).iter().copied();
        self.look.scene(&shading, route, [&[START], &self.goals])
    }

    fn last_scene(&self) -> Scene {
        self.scene(self.recording.trace.end())
    }

    /// The cells with a ring round them.
    fn ringed(&self, position: f64) -> Vec<Cell> {
        let mut cells = Vec::new();
        for shape in self.scene(position).shapes {
            if let Shape::Line { points, .. } = shape
                && let [first, _, opposite, _, last] = points[..]
                && first == last
            {
                let middle = [0, 1].map(|axis| first[axis].midpoint(opposite[axis]));
                let (row, col) = self.look.layout.cell_at(middle).unwrap();
                cells.push(Cell::new(row, col));
            }
        }
        cells
    }
}

fn texts(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// The colour of the ground's image, which has `cells` to a pixel, at a cell.
fn ground_at(scene: &Scene, cell: Cell, cells: u32) -> Colour {
    let pixels = scene.shapes.iter().find_map(|shape| match shape {
        Shape::Pixels { pixels, .. } => Some(pixels),
        _ => None,
    });
    Colour(
        pixels
            .unwrap()
            .get_pixel(cell.col / cells, cell.row / cells)
            .0,
    )
}

/// The sum of the differences in red, green and blue.
fn contrast(one: Colour, other: Colour) -> u32 {
    let channels = one.0.into_iter().zip(other.0);
    channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

#[test]
fn a_neighbour_is_ringed_in_just_the_lines_that_are_about_it() {
    let [middle, goal] = [Cell::new(0, 1), Cell::new(0, 2)];
    let pane = Pane::new(
        terrain(1, 3, |_| true),
        &[goal],
        Algorithm::Bfs,
        Theme::LIGHT,
    );
    let mut position = 0.0;
    let mut rings = Vec::new();
    for _ in 0..7 {
        rings.push(pane.ringed(position));
        position = pane.recording.trace.moved(position, Stride::Line, true);
    }
    let both: &[Cell] = &[START, middle];
    let expected: [&[Cell]; 7] = [&[], &[], &[START], both, both, both, &[START]];
    assert_eq!(rings, expected);
}

#[test]
fn the_cell_where_two_sides_meet_has_one_number() {
    let goal = [Cell::new(0, 4)];
    let pane = Pane::new(
        terrain(1, 5, |_| true),
        &goal,
        Algorithm::Bidirectional,
        Theme::LIGHT,
    );
    let cells_and_markers = 5 + 2;
    assert_eq!(texts(&pane.last_scene()).len(), cells_and_markers);
}

#[test]
fn each_side_has_a_frontier_of_its_own_colour() {
    let goal = Cell::new(0, 9);
    for theme in THEMES {
        let pane = Pane::new(
            terrain(1, 10, |_| true),
            &[goal],
            Algorithm::Bidirectional,
            theme,
        );
        let scene = pane.scene(0.0);
        assert_eq!(ground_at(&scene, START, 1), theme.frontier);
        assert_eq!(ground_at(&scene, goal, 1), theme.goal_frontier);
    }
}

#[test]
fn a_wall_that_is_thinner_than_a_pixel_shows_under_a_search() {
    let cells_per_pixel = 4;
    let wall = Cell::new(20, 1200);
    let is_open = |cell: Cell| cell.col != wall.col || cell.row == 0;
    for theme in THEMES {
        let scene = Pane::new(terrain(40, 1300, is_open), &[], Algorithm::Bfs, theme).last_scene();
        let floor = ground_at(&scene, Cell::new(20, 1196), cells_per_pixel);
        assert!(contrast(floor, theme.open) > 100);
        assert!(contrast(floor, ground_at(&scene, wall, cells_per_pixel)) > 65);
    }
}

#[test]
fn the_kinds_of_terrain_stay_apart_under_a_search() {
    let kinds = [1, 2, 5, 9];
    for theme in THEMES {
        let costs = Costs::from_fn(60, 60, |cell| kinds[cell.col as usize % 4]).unwrap();
        let striped = terrain(60, 60, |_| true).with_costs(costs).unwrap();
        let scene = Pane::new(striped, &[], Algorithm::Bfs, theme).last_scene();
        // These are equally far from the start.
        let colours = [40, 41, 42, 43].map(|col| ground_at(&scene, Cell::new(70 - col, col), 1));
        for pair in colours.windows(2) {
            assert!(contrast(pair[0], pair[1]) >= 30, "{pair:?}");
        }
    }
}

#[test]
fn a_wall_shows_round_the_goal_on_it() {
    let goal = Cell::new(2, 2);
    for side in [5, 25, 300] {
        let walled = terrain(side, side, |cell| cell != goal);
        let scene = Pane::new(walled, &[goal], Algorithm::Bfs, Theme::LIGHT).scene(0.0);
        let width_in = |wanted: Colour| {
            let widths = scene.shapes.iter().filter_map(|shape| match shape {
                Shape::Rect { size, colour, .. } if *colour == wanted => Some(size[0]),
                _ => None,
            });
            widths.fold(0.0, f32::max)
        };
        assert!(width_in(Theme::LIGHT.wall) >= width_in(Theme::LIGHT.goal) + 4.0);
    }
}

#[test]
fn rows_and_then_columns_are_numbered_from_0_where_there_is_room() {
    let numbers = |rows, cols| {
        let framing = maze_framing(rows, cols, SIZE);
        let layout = CellLayout::placed(rows, cols, &Camera::default().placement(&framing));
        let mut scene = Scene::new(SIZE, Theme::LIGHT.background);
        draw_rulers(&mut scene, layout, &framing, &Theme::LIGHT);
        texts(&scene).join(" ")
    };
    assert_eq!(numbers(2, 3), "0 1 0 1 2");
    assert_eq!(
        numbers(500, 500),
        "0 50 100 150 200 250 300 350 400 450 0 100 200 300 400"
    );
}
