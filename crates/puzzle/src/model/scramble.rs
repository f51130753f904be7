//! Random boards that can be solved.

use breadth_random::Random;

use super::board::Board;
use super::solvable::check_solvable;

/// Endless random boards, uniform over those that can reach `goal`. A seed gives the same ones in
/// every release.
pub fn scrambles(goal: &Board, seed: u64) -> impl Iterator<Item = Board> + use<> {
    let goal = goal.clone();
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || scramble(&goal, &mut random))
}

/// Half of all shuffles can be solved, so this takes two tries on average.
fn scramble(goal: &Board, random: &mut Random) -> Board {
    loop {
        let mut tiles = goal.tiles().to_vec();
        if goal.size().is_line() {
            // In a single line the tiles keep their order, and only the blank moves.
            tiles.remove(goal.blank());
            tiles.insert(random.below(tiles.len() + 1), 0);
        } else {
            random.shuffle(&mut tiles);
        }
        let board = Board::of_permutation(goal.size(), tiles);
        if check_solvable(&board, goal).is_ok() {
            return board;
        }
    }
}
