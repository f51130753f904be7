//! Draws mazes of each shape, spoils the pictures, and checks the routes against the mazes that
//! were drawn.

mod plan;
mod sheet;

use breadth::Limits;
use breadth_maze::{Algorithm, Answer, Cell, CentreLine, Maze, Moves, solve};
use plan::{Ends, Plan, Point, Shape, below, distance};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use sheet::{Sheet, Spoiling};

const SHAPES: [Shape; 5] = [
    Shape::Box,
    Shape::Round,
    Shape::Hexagon,
    Shape::Triangle,
    Shape::Ragged,
];

fn mazes() -> impl Strategy<Value = (Shape, Ends)> {
    let ends = prop::sample::select(&[Ends::TwoOpenings, Ends::OpeningAndCentre, Ends::Marks]);
    prop_oneof![12 => (prop::sample::select(&SHAPES), ends), 1 => Just((Shape::Box, Ends::Corners))]
}

fn spoilings() -> impl Strategy<Value = Spoiling> {
    let build = |[shadow, blur, jpeg, tilt, colours, inversion, text]: [bool; 7]| Spoiling {
        shadow,
        blur,
        jpeg,
        tilt,
        colours,
        inversion,
        text,
    };
    prop::array::uniform7(prop::bool::weighted(0.35)).prop_map(build)
}

fn on_plan(sheet: &Sheet, [row, col]: [f32; 2]) -> Point {
    let mut point = tiny_skia::Point::from_xy(col + 0.5, row + 0.5);
    sheet.placing.invert().unwrap().map_point(&mut point);
    [point.x, point.y]
}

fn cell_on_plan(sheet: &Sheet, cell: Cell) -> Point {
    on_plan(sheet, [cell.row as f32, cell.col as f32])
}

fn distance_to_wall(point: Point, [a, b]: [Point; 2]) -> f32 {
    let along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]))
        / distance(a, b).powi(2);
    distance(
        point,
        [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * along.clamp(0.0, 1.0)),
    )
}

fn check_route(plan: &Plan, sheet: &Sheet) -> Result<(), String> {
    let maze = Maze::read(&sheet.file).map_err(|error| error.to_string())?;
    let ends = maze.ends(&[], &[]).map_err(|error| error.to_string())?;
    let solution = solve(
        maze.grid(),
        &ends.starts,
        &ends.goals,
        Moves::Four,
        Algorithm::Auto,
        Limits::new(),
    );
    let Answer::Found(route) = solution.answer else {
        return Err("no route".into());
    };

    let found = [route.start(), route.end()].map(|cell| cell_on_plan(sheet, cell));
    let are_near = |found: [Point; 2]| {
        found
            .into_iter()
            .zip(plan.ends)
            .all(|(found, drawn)| distance(found, drawn) < 1.0)
    };
    if !are_near(found) && !are_near([found[1], found[0]]) {
        return Err(format!(
            "the ends are {found:?}, but {:?} were drawn",
            plan.ends
        ));
    }
    let rooms: Vec<usize> = route
        .cells()
        .filter_map(|cell| plan.room_at(cell_on_plan(sheet, cell)))
        .collect();
    if let Some(missed) = plan.way[1..plan.way.len() - 1]
        .iter()
        .find(|room| !rooms.contains(room))
    {
        return Err(format!("the route takes a short cut past room {missed}"));
    }

    let line = CentreLine::new(maze.grid(), &route).points;
    let room_at = |&point: &[f32; 2]| {
        plan.walls
            .iter()
            .map(|&wall| distance_to_wall(on_plan(sheet, point), wall))
            .fold(9.0, f32::min)
    };
    let near_walls = line.iter().map(room_at).filter(|&room| room < 0.24).count();
    if near_walls * 20 > line.len() {
        return Err(format!(
            "{near_walls} of the centre line's {} points hug a wall",
            line.len()
        ));
    }
    Ok(())
}

fn random_from(seed: u64) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, [seed.to_le_bytes(); 4].as_flattened())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn the_route_is_that_of_the_maze_that_was_drawn(
        (shape, ends) in mazes(),
        spoiling in spoilings(),
        seed: u64,
    ) {
        let mut random = random_from(seed);
        let plan = Plan::new(shape, ends, &mut random);
        let sheet = sheet::draw(&plan, ends == Ends::Marks, &spoiling, &mut random);
        prop_assert_eq!(check_route(&plan, &sheet), Ok(()));
    }

    #[test]
    fn a_maze_that_is_walled_off_gets_no_route(
        (shape, ends) in mazes(),
        spoiling in spoilings(),
        seed: u64,
    ) {
        let mut random = random_from(seed);
        let mut plan = Plan::new(shape, ends, &mut random);
        // A wall in the first door would only make a notch in the outline.
        prop_assume!(plan.doors.len() > 2);
        let door = plan.doors[1 + below(&mut random, plan.doors.len() - 2)].clone();
        plan.walls.extend(door);
        let sheet = sheet::draw(&plan, ends == Ends::Marks, &spoiling, &mut random);
        let maze = Maze::read(&sheet.file).unwrap();
        // It may be refused, and must be if its ends were guessed.
        if let Ok(found) = maze.ends(&[], &[]) {
            let solution = solve(
                maze.grid(),
                &found.starts,
                &found.goals,
                Moves::Four,
                Algorithm::Auto,
                Limits::new(),
            );
            prop_assert_eq!(solution.answer, Answer::Unreachable);
            prop_assert!(matches!(ends, Ends::TwoOpenings | Ends::Marks));
        }
    }
}
