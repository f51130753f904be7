//! Solutions against a plain breadth-first search that shares nothing with the engine.

use std::collections::{HashMap, VecDeque};

use breadth_puzzle::{
    Answer, Board, Cancel, Goal, Limits, Method, Move, Size, Solver, Stop, Strategy,
    check_solvable, scrambles,
};
use breadth_random::Random;
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

fn plain_distances(goal: &Board) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal.clone()]);
    while let Some(board) = queue.pop_front() {
        for step in Move::ALL {
            let mut next = board.clone();
            if next.slide(step) && !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&board] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

fn shuffled(size: Size, random: &mut Random) -> Board {
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    random.shuffle(&mut tiles);
    Board::new(size, tiles).unwrap()
}

fn wandered(goal: &Board, moves: usize, random: &mut Random) -> Board {
    let mut board = goal.clone();
    for _ in 0..moves {
        board.slide(Move::ALL[random.below(4)]);
    }
    board
}

/// The length of a solution that has been replayed, whether it is called shortest, and its method.
fn solved(
    solver: &Solver,
    board: &Board,
    goal: &Board,
    strategy: Strategy,
) -> Option<(usize, bool, Method)> {
    let solution = solver.solve(board, goal, strategy, Limits::new());
    let Answer::Solved { moves, shortest } = solution.answer else {
        return None;
    };
    let mut board = board.clone();
    assert!(moves.iter().all(|&step| board.slide(step)) && board == *goal);
    Some((moves.len(), shortest, solution.method))
}

const SMALL_SHAPES: [(usize, usize); 9] = [
    (1, 1),
    (1, 3),
    (4, 1),
    (1, 5),
    (2, 2),
    (2, 3),
    (3, 2),
    (2, 4),
    (4, 2),
];
const PROVING_STRATEGIES: [Strategy; 5] = [
    Strategy::Auto,
    Strategy::Optimal,
    Strategy::Bfs,
    Strategy::Bidirectional,
    Strategy::AStar,
];

fn compare_with_plain_bfs(size: Size, seed: u64) {
    let mut random = Random::new(seed);
    let solver = Solver::new();
    let goal = shuffled(size, &mut random);
    let distances = plain_distances(&goal);
    let any_boards = (0..6).map(|_| shuffled(size, &mut random));
    for board in any_boards.chain(scrambles(&goal, seed).take(2)) {
        let distance = distances.get(&board);
        assert_eq!(check_solvable(&board, &goal).is_ok(), distance.is_some());
        for strategy in PROVING_STRATEGIES {
            let found = solved(&solver, &board, &goal, strategy);
            assert_eq!(
                found.map(|(length, shortest, _)| (length, shortest)),
                distance.map(|&length| (length, true))
            );
        }
        let quick = solved(&solver, &board, &goal, Strategy::Quick);
        assert_eq!(quick.is_some(), distance.is_some());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_strategy_agrees_with_plain_bfs(shape in 0..SMALL_SHAPES.len(), seed: u64) {
        let (rows, cols) = SMALL_SHAPES[shape];
        compare_with_plain_bfs(size(rows, cols), seed);
    }
}

#[test]
fn all_solvable_8_puzzles_agree_with_plain_bfs() {
    let goal = Goal::Standard.board(size(3, 3));
    let solver = Solver::new();
    let distances = plain_distances(&goal);
    assert_eq!(distances.len(), 181_440);
    // A debug build takes a sample.
    let in_sample = |board: &Board| !cfg!(debug_assertions) || board.tiles()[..2] == [8, 6];
    for (board, &length) in distances.iter().filter(|(board, _)| in_sample(board)) {
        assert_eq!(
            solved(&solver, board, &goal, Strategy::Auto),
            Some((length, true, Method::IdaStar))
        );
    }
}

#[test]
fn pattern_databases_agree_with_astar_wherever_the_blank_is() {
    let mut random = Random::new(4);
    for (rows, cols, wander) in [
        (4, 4, 260),
        (3, 4, 900),
        (4, 3, 900),
        (2, 6, 900),
        (6, 2, 900),
        (3, 5, 300),
    ] {
        let solver = Solver::new();
        let mut with_tables = 0;
        for blank in 0..rows * cols {
            let goal = std::iter::repeat_with(|| shuffled(size(rows, cols), &mut random))
                .find(|goal| goal.blank() == blank)
                .unwrap();
            let board = wandered(&goal, wander, &mut random);
            let (length, _, method) = solved(&solver, &board, &goal, Strategy::Optimal).unwrap();
            assert_eq!(
                solved(&solver, &board, &goal, Strategy::AStar).unwrap().0,
                length,
                "{board} to {goal}"
            );
            with_tables += usize::from(method == Method::Patterns);
        }
        assert!(
            with_tables >= 3,
            "{rows}×{cols}: only {with_tables} boards were hard enough"
        );
    }
}

#[test]
fn a_table_gives_the_moves_of_idastar() {
    let mut random = Random::new(6);
    let (searching, looking_up) = (Solver::new(), Solver::new().for_many_boards());
    for (rows, cols) in [(2, 2), (3, 2), (2, 4), (3, 3), (3, 3), (2, 5)] {
        let goal = shuffled(size(rows, cols), &mut random);
        for _ in 0..60 {
            let board = shuffled(goal.size(), &mut random);
            let solve =
                |solver: &Solver| solver.solve(&board, &goal, Strategy::Auto, Limits::new());
            let looked_up = solve(&looking_up);
            assert_eq!(looked_up.answer, solve(&searching).answer);
            assert!(matches!(looked_up.method, Method::Lookup | Method::Parity));
        }
    }

    let board: Board = "8672543x1".parse().unwrap();
    let goal = Goal::Standard.board(board.size());
    let solve = |strategy, limits| looking_up.solve(&board, &goal, strategy, limits);
    assert_eq!(solve(Strategy::Bfs, Limits::new()).method, Method::Bfs);
    let little_memory = Limits::new().memory(100_000);
    assert_eq!(solve(Strategy::Auto, little_memory).method, Method::IdaStar);
    let answer = |depth| solve(Strategy::Auto, Limits::new().depth(depth)).answer;
    assert_eq!(answer(30), Answer::Stopped(Stop::Depth));
    assert!(matches!(answer(31), Answer::Solved { .. }));
}

#[test]
fn threads_change_neither_the_answer_nor_what_a_limit_allows() {
    let board: Board = "15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4".parse().unwrap();
    let goal = Goal::BlankFirst.board(board.size());
    let solver = Solver::new();
    let solve = |threads, limits| {
        let solver = solver.clone().threads(threads);
        solver.solve(&board, &goal, Strategy::Optimal, limits)
    };
    let alone = solve(1, Limits::new());
    let states = alone.stats.generated;
    assert!(matches!(&alone.answer, Answer::Solved { moves, .. } if moves.len() == 65));
    assert!(states > 500_000, "too easy to be shared: {states}");
    for threads in [2, 7] {
        let shared = solve(threads, Limits::new().states(states + 1));
        assert_eq!(
            (&shared.answer, shared.stats.generated),
            (&alone.answer, states)
        );
    }
    for threads in [1, 3] {
        let stopped = solve(threads, Limits::new().states(states - 1));
        assert_eq!(stopped.answer, Answer::Stopped(Stop::States));
    }
    let too_shallow = solve(2, Limits::new().depth(64));
    assert_eq!(too_shallow.answer, Answer::Stopped(Stop::Depth));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes minutes without optimisation")]
fn a_long_search_builds_stronger_tables_if_they_fit() {
    let board: Board = "15 11 13 12 14 10 8 9 7 2 5 1 3 6 4 0".parse().unwrap();
    let goal = Goal::BlankFirst.board(board.size());
    let solve = |limits| Solver::new().solve(&board, &goal, Strategy::Auto, limits);
    let (strong, usual) = (solve(Limits::new()), solve(Limits::new().memory(30 << 20)));
    assert!(matches!(&strong.answer, Answer::Solved { moves, .. } if moves.len() == 80));
    assert_eq!(strong.answer, usual.answer);
    assert!(usual.stats.memory <= 30 << 20 && strong.stats.memory > 30 << 20);
    assert!(strong.stats.generated * 5 < usual.stats.generated);
}

#[test]
fn tables_are_built_in_slices() {
    let goal = Goal::Standard.board(size(4, 4));
    let board = scrambles(&goal, 1).next().unwrap();
    let mut proof = Solver::new().prove(&board, &goal, Strategy::Auto).unwrap();
    let mut slices_without_states = 0;
    let mut states = 0;
    while proof.run_for(4096, &Limits::new()) == Answer::Stopped(Stop::Slice) {
        slices_without_states += usize::from(proof.stats().generated == states);
        states = proof.stats().generated;
    }
    assert!(slices_without_states > 100, "{slices_without_states}");
}

#[test]
fn a_24_puzzle_too_tight_for_tables_is_proven_without() {
    let tiles = "2 3 5 20 0 1 8 4 10 9 6 7 19 14 18 13 11 21 12 15 16 22 17 23 24";
    let board: Board = tiles.parse().unwrap();
    let goal = Goal::Standard.board(board.size());
    let solve = |limits| Solver::new().solve(&board, &goal, Strategy::Optimal, limits);
    let (roomy, tight) = (solve(Limits::new()), solve(Limits::new().memory(1 << 20)));
    assert_eq!(
        (roomy.method, tight.method),
        (Method::Patterns, Method::IdaStar)
    );
    assert_eq!(roomy.answer, tight.answer);
}

#[test]
fn slices_give_the_same_solution() {
    let goal = Goal::Standard.board(size(3, 4));
    let solver = Solver::new();
    let board = scrambles(&goal, 2).next().unwrap();
    let mut proof = solver.prove(&board, &goal, Strategy::Optimal).unwrap();
    let answer = std::iter::repeat_with(|| proof.run_for(7, &Limits::new()))
        .find(|answer| *answer != Answer::Stopped(Stop::Slice));
    let whole = solver.solve(&board, &goal, Strategy::Optimal, Limits::new());
    assert_eq!(
        (answer, proof.stats().generated),
        (Some(whole.answer), whole.stats.generated)
    );
}

#[test]
fn a_large_board_near_its_goal_gets_a_proof() {
    let goal = Goal::Snail.board(size(100, 100));
    let board = wandered(&goal, 30, &mut Random::new(1));
    assert!(matches!(
        solved(&Solver::new(), &board, &goal, Strategy::Auto),
        Some((..=30, true, _))
    ));
}

#[test]
fn limits_stop_a_proof_but_do_not_lose_a_good_solution() {
    let goal = Goal::Standard.board(size(8, 8));
    let solver = Solver::new();
    let board = scrambles(&goal, 1).next().unwrap();
    let answer = |strategy, limits| solver.solve(&board, &goal, strategy, limits).answer;
    assert_eq!(
        answer(Strategy::Auto, Limits::new().states(1000)),
        Answer::Stopped(Stop::States)
    );
    assert_eq!(
        answer(Strategy::Bfs, Limits::new().memory(1 << 20)),
        Answer::Stopped(Stop::Memory)
    );
    assert!(matches!(
        answer(Strategy::Auto, Limits::new().states(5_000_000)),
        Answer::Solved {
            shortest: false,
            ..
        }
    ));
}

#[test]
fn scrambles_are_uniform_and_named_by_their_seed() {
    let mut counts = HashMap::new();
    for board in scrambles(&Goal::Standard.board(size(2, 2)), 1).take(12_000) {
        *counts.entry(board).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 12 && counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
    assert_eq!(
        scrambles(&Goal::Standard.board(size(3, 3)), 1)
            .next()
            .unwrap()
            .to_string(),
        "5 7 8/2 3 0/4 6 1"
    );
}

#[test]
fn tables_that_a_limit_stops_are_built_on_by_the_next_search() {
    let board: Board = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3".parse().unwrap();
    let goal = Goal::BlankFirst.board(board.size());
    let solver = Solver::new();
    let mut stops = 0;
    let moves = loop {
        // The limit is reached after so many looks at the clock, however fast the machine is.
        let cancel = Cancel::new();
        let looks = std::sync::atomic::AtomicU32::new(0);
        let limits = Limits::new().cancel(cancel.clone()).progress(move |stats| {
            if stats.generated == 0 && looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 40
            {
                cancel.cancel();
            }
        });
        match solver
            .solve(&board, &goal, Strategy::Optimal, limits)
            .answer
        {
            Answer::Solved { moves, .. } => break moves,
            _ => stops += 1,
        }
    };
    assert!(moves.len() == 57 && stops > 0, "{stops}");
}
