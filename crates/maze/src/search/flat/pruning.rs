//! The moves that need no trying, with eight moves and no costs.
//!
//! On open ground very many ways to a cell are equally short: the same steps in any order. It is
//! enough to follow the one that takes its diagonals first. So after a diagonal a way goes on ahead,
//! or along one of the diagonal's two parts. After a straight step it goes only ahead, unless a wall
//! has just ended beside it:
//!
//! ```text
//! · ↑ ↗      · · ·      # ↑ ↗
//! · x →      p x →      p x →       p is the cell before x
//! p · ·      · · ·      · · ·
//! ```
//!
//! Any other neighbour is reached at least as soon without passing `x`. This is the rule of jump
//! point search, without the jumps. It leaves most cells one move to try in place of eight.

use std::sync::LazyLock;

use crate::Direction;

/// For each last move, and each set of moves that are allowed: those that are worth trying.
pub type Pruning = [[u8; 256]; 8];

pub static PRUNING: LazyLock<Pruning> = LazyLock::new(|| {
    Direction::ALL.map(|last| std::array::from_fn(|allowed| worth_trying(last, allowed as u8)))
});

fn worth_trying(last: Direction, allowed: u8) -> u8 {
    let bit = |direction: Direction| 1 << direction as u8;
    let mut moves = bit(last);
    if last.is_diagonal() {
        let [one, other] = last.parts();
        return (moves | bit(one) | bit(other)) & allowed;
    }
    let diagonals = Direction::ALL.into_iter().filter(|step| step.is_diagonal());
    for forward in diagonals.clone() {
        let side = match forward.parts() {
            [ahead, side] | [side, ahead] if ahead == last => side,
            _ => continue,
        };
        // The cell before has a diagonal to this side just if this cell has one back to that side,
        // since both cross the same four cells. That holds among thin walls too.
        let leads_back = |step: &Direction| step.parts().contains(&side) && *step != forward;
        let mut back = diagonals.clone().filter(leads_back);
        if back.all(|step| allowed & bit(step) == 0) {
            moves |= bit(side) | bit(forward);
        }
    }
    moves & allowed
}
