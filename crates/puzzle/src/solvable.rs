//! Which boards can be solved, decided without search.

use breadth_random::Random;

use crate::{Board, Size};

/// The proof that a board cannot become a goal. It is shown as an explanation for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum Unsolvable {
    #[error(
        "every move is one swap and takes the blank one step, so both counts are odd or both are even; \
         but this board is {swaps} swap{} from the goal, and its blank is {steps} step{} from its place",
        if *swaps == 1 { "" } else { "s" }, if *steps == 1 { "" } else { "s" }
    )]
    Parity { swaps: usize, steps: usize },
    #[error(
        "in a single line tiles cannot pass each other, but tile {ahead} stands before tile {behind}, and in the goal after it"
    )]
    Order { ahead: u16, behind: u16 },
    #[error("the board is {board}, but the goal is {goal}")]
    Shape { board: Size, goal: Size },
}

/// Says whether moves can turn `board` into `goal`.
///
/// On a board of at least two rows and two columns the parity argument is the only obstacle (Johnson and Story, 1879).
pub fn check_solvable(board: &Board, goal: &Board) -> Result<(), Unsolvable> {
    let size = board.size();
    if size != goal.size() {
        return Err(Unsolvable::Shape {
            board: size,
            goal: goal.size(),
        });
    }
    if size.is_line() {
        let [found, wanted] =
            [board, goal].map(|board| board.tiles().iter().filter(|&&tile| tile != 0));
        let clash = found.zip(wanted).find(|(found, wanted)| found != wanted);
        return clash.map_or(Ok(()), |(&ahead, &behind)| {
            Err(Unsolvable::Order { ahead, behind })
        });
    }
    let (mut homes, mut swaps) = (board.homes_in(goal), 0);
    for cell in 0..homes.len() {
        while usize::from(homes[cell]) != cell {
            let home = usize::from(homes[cell]);
            homes.swap(cell, home);
            swaps += 1;
        }
    }
    let steps = size.distance(board.blank(), goal.blank());
    if swaps % 2 == steps % 2 {
        Ok(())
    } else {
        Err(Unsolvable::Parity { swaps, steps })
    }
}

/// Endless random boards, uniform over those that can reach `goal`. A seed names the same ones in every release.
pub fn scrambles(goal: &Board, seed: u64) -> impl Iterator<Item = Board> + use<> {
    let (goal, mut random) = (goal.clone(), Random::new(seed));
    std::iter::repeat_with(move || {
        loop {
            let mut tiles = goal.tiles().to_vec();
            if goal.size().is_line() {
                tiles.remove(goal.blank());
                tiles.insert(random.below(tiles.len() + 1), 0);
            } else {
                random.shuffle(&mut tiles);
            }
            let board = Board::of_permutation(goal.size(), tiles);
            if check_solvable(&board, &goal).is_ok() {
                return board;
            }
        }
    })
}
