//! What the pictures and films of mazes say, read back from their scenes.

use breadth_draw::{Scene, Shading, Shape, maze_film, maze_picture};
use breadth_maze::{Answer, Cell, Costs, Grid, Limits, Movement, Regions, Route, Terrain};
use breadth_record::{Algorithm, Recording};

const START: &[Cell] = &[Cell::new(0, 0)];

fn open_field(rows: u32, cols: u32, movement: Movement) -> Terrain {
    Terrain::new(Grid::from_fn(rows, cols, |_| true).unwrap(), movement)
}

fn corridor(costs: &[u32]) -> Terrain {
    let cols = costs.len() as u32;
    let costs = Costs::from_fn(1, cols, |cell| costs[cell.col as usize]).unwrap();
    open_field(1, cols, Movement::Four)
        .with_costs(costs)
        .unwrap()
}

/// In the order in which they are drawn, with a bar between them.
fn texts(scene: &Scene) -> String {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect::<Vec<_>>().join("|")
}

fn discs(scene: &Scene) -> usize {
    let is_disc = |shape: &&Shape| matches!(shape, Shape::Rect { size, radius, .. } if size[0] == 2.0 * radius);
    scene.shapes.iter().filter(is_disc).count()
}

fn last_frame(terrain: &Terrain, goals: &[Cell], algorithm: Algorithm) -> String {
    let ends = [START, goals];
    let mut recording = Recording::terrain(terrain, ends, algorithm, Limits::new(), 1000);
    recording.advance(u64::MAX);
    let (scene, _) = maze_film(terrain, ends, &recording).last().unwrap();
    texts(&scene)
}

/// Without markers on its ends.
fn route_picture(terrain: &Terrain, goal: Cell) -> Scene {
    let algorithm = breadth_maze::Algorithm::Auto;
    let Answer::Found(route) = terrain
        .solve(START, &[goal], algorithm, Limits::new())
        .answer
    else {
        panic!("no route");
    };
    maze_picture(
        terrain,
        &Shading::Plain,
        Route::cells(&route),
        [&[], &[]],
        "Title".into(),
        1.0,
    )
}

fn shaded_picture(terrain: &Terrain, shading: &Shading, starts: &[Cell]) -> Scene {
    maze_picture(
        terrain,
        shading,
        std::iter::empty(),
        [starts, &[]],
        "Title".into(),
        1.0,
    )
}

#[test]
fn a_film_names_the_algorithm_that_ran_and_what_its_numbers_are() {
    let goal = [Cell::new(0, 2)];
    let shows = |costs: &[u32], algorithm, expected: &str| {
        let frame = last_frame(&corridor(costs), &goal, algorithm);
        assert!(frame.starts_with(expected), "{frame}");
    };
    shows(
        &[9, 2, 9],
        Algorithm::Bfs,
        "0|2|11|S|G|Cost:|2|9|Numbers: cost so far|Dijkstra: cost 11 in 2 steps, cheapest",
    );
    shows(
        &[1, 0, 1],
        Algorithm::Bfs,
        "0|0|1|S|G|Cost:|0|1|Numbers: cost so far|0-1 BFS: cost 1 in 2 steps, cheapest",
    );
    shows(
        &[9, 2, 9],
        Algorithm::Dfs,
        "0|1|2|S|G|Cost:|2|9|Numbers: steps so far|DFS: cost 11 in 2 steps, not proven",
    );
}

#[test]
fn a_film_without_a_goal_does_not_speak_of_a_way_through() {
    let frame = last_frame(&open_field(1, 3, Movement::King), &[], Algorithm::Bfs);
    assert_eq!(frame, "0|1|2|S|BFS: nothing left to reach · 3 expanded");
}

#[test]
fn each_broken_wall_is_marked_but_not_the_one_that_is_started_on() {
    let scene = route_picture(&corridor(&[1, 0, 1, 1, 0]), Cell::new(0, 4));
    assert_eq!(texts(&scene), "Cost:|0|1|dearest cell entered|Title");
    let in_the_key = 1;
    assert_eq!(discs(&scene), 2 + in_the_key);
}

#[test]
fn the_key_has_no_cross_if_the_route_has_none() {
    let scene = route_picture(&corridor(&[1, 0, 0, 1]), Cell::new(0, 2));
    assert_eq!(texts(&scene), "Cost:|0|1|Title");
}

#[test]
fn a_cross_on_the_goal_is_drawn_over_its_marker() {
    let route = [Cell::new(0, 0), Cell::new(0, 1)];
    let ends = [&[][..], &route[1..]];
    let terrain = corridor(&[0, 1]);
    let mut scene = maze_picture(
        &terrain,
        &Shading::Plain,
        route.into_iter(),
        ends,
        "".into(),
        1.0,
    );
    let is_marker = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == "G");
    let marker = scene.shapes.iter().position(is_marker).unwrap();
    scene.shapes.drain(..marker);
    let in_the_key = 1;
    assert_eq!(discs(&scene), 1 + in_the_key);
}

#[test]
fn a_knights_route_has_a_disc_wherever_it_lands() {
    let scene = route_picture(&open_field(3, 5, Movement::Knight), Cell::new(2, 4));
    assert_eq!(discs(&scene), 3);
}

#[test]
fn distances_are_written_in_the_cells_unless_one_does_not_fit() {
    let written = |terrain: Terrain| {
        let distances = terrain.distances(START, Limits::new()).unwrap();
        texts(&shaded_picture(
            &terrain,
            &Shading::Distances(&distances),
            START,
        ))
    };
    assert_eq!(
        written(open_field(2, 2, Movement::Eight)),
        "0|1|1|1.4|S|Title"
    );
    assert_eq!(written(open_field(1, 500, Movement::Four)), "S|Title");
    assert_eq!(
        written(corridor(&[1, 1, u32::MAX])),
        "S|Cost:|1|4294967295|Title"
    );
}

#[test]
fn a_million_starts_are_no_million_shapes() {
    let terrain = open_field(1000, 1000, Movement::Four);
    let starts: Vec<Cell> = terrain.grid().cells().collect();
    let distances = terrain.distances(&starts, Limits::new()).unwrap();
    let scene = shaded_picture(&terrain, &Shading::Distances(&distances), &starts);
    assert!(scene.shapes.len() < 10);
}

#[test]
fn regions_are_numbered_from_one() {
    let grid = Grid::from_fn(2, 5, |cell| cell.col % 2 == 0).unwrap();
    let regions = Regions::new(&grid, Movement::Four, Limits::new()).unwrap();
    let scene = shaded_picture(
        &Terrain::new(grid, Movement::Four),
        &Shading::Regions(&regions),
        &[],
    );
    assert_eq!(texts(&scene), "1|2|3|Title");
}
