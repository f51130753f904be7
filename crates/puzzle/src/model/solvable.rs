//! Which boards can be solved, decided without search.

use super::board::{Board, Size};

/// The proof that a board cannot become a goal. It is shown as an explanation for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum Unsolvable {
    #[error(
        "every move is one swap and takes the blank one step, \
         so both counts are odd or both are even; \
         but this board is {swaps} swap{} from the goal, \
         and its blank is {steps} step{} from its place",
        plural(*swaps),
        plural(*steps)
    )]
    Parity { swaps: usize, steps: usize },
    #[error(
        "in a single line tiles cannot pass each other, \
         but tile {ahead} stands before tile {behind}, and in the goal after it"
    )]
    Order { ahead: u16, behind: u16 },
    #[error("the board is {board}, but the goal is {goal}")]
    Shape { board: Size, goal: Size },
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Says whether moves can turn `board` into `goal`.
///
/// On a board of at least two rows and two columns the parity argument is the only obstacle
/// (Johnson and Story, 1879).
pub fn check_solvable(board: &Board, goal: &Board) -> Result<(), Unsolvable> {
    let size = board.size();
    if size != goal.size() {
        return Err(Unsolvable::Shape {
            board: size,
            goal: goal.size(),
        });
    }
    if size.is_line() {
        return check_order(board, goal);
    }
    let swaps = swaps_to_sort(board.homes_in(goal));
    let steps = size.distance(board.blank(), goal.blank());
    if swaps % 2 == steps % 2 {
        Ok(())
    } else {
        Err(Unsolvable::Parity { swaps, steps })
    }
}

/// Says whether the tiles of a single line are in the goal's order, wherever the blank is.
fn check_order(board: &Board, goal: &Board) -> Result<(), Unsolvable> {
    let found = board.tiles().iter().filter(|&&tile| tile != 0);
    let wanted = goal.tiles().iter().filter(|&&tile| tile != 0);
    for (&ahead, &behind) in found.zip(wanted) {
        if ahead != behind {
            return Err(Unsolvable::Order { ahead, behind });
        }
    }
    Ok(())
}

/// The fewest swaps of any two cells that bring every tile home. Each swap here sends one home.
fn swaps_to_sort(mut homes: Vec<u16>) -> usize {
    let mut swaps = 0;
    for cell in 0..homes.len() {
        while usize::from(homes[cell]) != cell {
            let home = usize::from(homes[cell]);
            homes.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}
