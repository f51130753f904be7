//! Solves Klotski's classic layout, Huarong Dao, in both ways of counting, and counts its states.
//!
//! `cargo run --release -p breadth --example klotski`

mod board;

use board::{Block, Board, huarong_dao, is_solved, successors};

/// One block moves by one cell.
fn steps(board: &Board) -> Vec<Board> {
    successors(board, Block::steps)
}

/// One block slides as far as it likes, also around a corner. That is a small search of its own.
fn slides(board: &Board) -> Vec<Board> {
    successors(board, |block, taken| {
        let places = breadth::reach([block], move |&block| block.steps(taken));
        places.skip(1).map(|(block, _)| block)
    })
}

fn fewest(moves: fn(&Board) -> Vec<Board>) -> usize {
    let outcome = breadth::bfs(huarong_dao(), moves, is_solved);
    outcome.path().expect("this layout can be solved").len()
}

fn count_states() -> usize {
    breadth::reach([huarong_dao()], steps).count()
}

fn main() {
    println!("Fewest moves: {}", fewest(slides));
    println!("Fewest single steps: {}", fewest(steps));
    println!("States: {}", count_states());
}

#[test]
fn the_answers_are_the_known_ones() {
    assert_eq!(fewest(slides), 81);
    assert_eq!(fewest(steps), 116);
    assert_eq!(count_states(), 25_955);
}
