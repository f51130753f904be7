//! Good solutions without a proof. Each is replayed.

use breadth_puzzle::{
    Answer, Board, Cancel, Goal, Limits, Size, Solution, Solver, Stop, Strategy, scrambles,
};
use breadth_random::Random;

const THIN: &str = "9 5 46 37 47 40 21 35 32 14 43 38 6 23 15 26 33 2 29 31 45 36 18 42/\
                    24 16 34 30 8 28 39 4 25 7 10 17 1 20 27 3 12 44 22 0 41 19 11 13";

fn quick(board: &Board, goal: &Board, limits: Limits) -> (usize, Solution) {
    let solution = Solver::new().solve(board, goal, Strategy::Quick, limits);
    let Answer::Solved { moves, .. } = &solution.answer else {
        panic!("{board}: {:?}", solution.answer);
    };
    let mut played = board.clone();
    assert!(moves.iter().all(|&step| played.slide(step)) && played == *goal);
    (moves.len(), solution)
}

fn any_goal(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut tiles: Vec<u16> = (0..(rows * cols) as u16).collect();
    random.shuffle(&mut tiles);
    Board::new(Size::new(rows, cols).unwrap(), tiles).unwrap()
}

#[test]
fn any_shape_and_goal_is_solved_in_bounded_states_and_memory() {
    let mut random = Random::new(5);
    for (rows, cols) in [
        (2, 30),
        (30, 2),
        (3, 17),
        (17, 3),
        (5, 5),
        (8, 8),
        (7, 12),
        (13, 5),
        (20, 20),
        (2, 12),
        (1, 100),
    ] {
        let goal = any_goal(rows, cols, &mut random);
        let board = scrambles(&goal, 1).next().unwrap();
        let stats = quick(&board, &goal, Limits::new()).1.stats;
        assert!(
            stats.generated < 14_000_000 && stats.memory < 90_000_000,
            "{stats:?}"
        );
    }
}

#[test]
fn placing_alone_solves_every_shape_when_there_is_no_memory() {
    let mut random = Random::new(6);
    for rows in 2..12 {
        for cols in 2..12 {
            let goal = any_goal(rows, cols, &mut random);
            for board in scrambles(&goal, 1).take(5) {
                quick(&board, &goal, Limits::new().memory(0));
            }
        }
    }
}

#[test]
fn a_limit_loses_only_what_was_still_to_be_gained() {
    let board: Board = THIN.parse().unwrap();
    let goal = Goal::Standard.board(board.size());
    let (placed, _) = quick(&board, &goal, Limits::new().states(5_000));
    let (narrow, solution) = quick(&board, &goal, Limits::new().memory(2 << 20));
    let (wide, _) = quick(&board, &goal, Limits::new());
    assert!(solution.stats.memory <= 2 << 20);
    assert!(
        narrow < placed && wide * 4 < placed * 3,
        "{placed} {narrow} {wide}"
    );

    // Whoever cancels wants no answer.
    let cancel = Cancel::new();
    let limits = Limits::new().cancel(cancel.clone()).progress(move |stats| {
        if stats.generated > 50_000 {
            cancel.cancel();
        }
    });
    let cancelled = Solver::new().solve(&board, &goal, Strategy::Quick, limits);
    assert_eq!(cancelled.answer, Answer::Stopped(Stop::Cancelled));
}

#[test]
fn small_boards_come_near_the_shortest() {
    let goal = Goal::Standard.board(Size::new(4, 4).unwrap());
    let solver = Solver::new();
    let (mut found, mut shortest) = (0, 0);
    for board in scrambles(&goal, 3).take(8) {
        found += quick(&board, &goal, Limits::new()).0;
        let proven = solver.solve(&board, &goal, Strategy::Auto, Limits::new());
        shortest += proven.stats.depth as usize;
    }
    assert!(
        shortest <= found && found * 100 <= shortest * 102,
        "{found} {shortest}"
    );
}
