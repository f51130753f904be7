//! Boards as a weighted space, with Manhattan distance as the heuristic.

use breadth::{AStar, Outcome};
use breadth_puzzle::{Board, Goal, Manhattan, Slides};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn distance_counts_every_tile_but_the_blank() {
    let goal = board("1 2 3/8 0 4/7 6 5");
    let manhattan = Manhattan::new(&goal);
    assert_eq!(manhattan.distance(&goal), 0);
    assert_eq!(manhattan.distance(&board("2 8 3/1 6 4/7 0 5")), 5);
}

#[test]
fn a_board_of_another_size_is_at_distance_zero() {
    let manhattan = Manhattan::new(&board("1 2 3/4 5 0"));
    for other in ["5 4/3 2/1 0", "3 2/1 0", "8 7 6/5 4 3/2 1 0"] {
        assert_eq!(manhattan.distance(&board(other)), 0);
    }
}

#[test]
fn astar_finds_a_shortest_solution() {
    let start = board("2 3 4/1 5 0/7 6 8");
    let goal = Goal::Standard.board(start.size());
    let manhattan = Manhattan::new(&goal);
    let outcome = AStar::new(Slides)
        .heuristic(|board: &Board| manhattan.distance(board))
        .start([start], |board| *board == goal)
        .run();
    let Outcome::Found(path) = outcome else {
        panic!("not solved");
    };
    assert_eq!(path.actions().len(), 19);
}
