//! The keys of an address that describe the board, its goal and the moves that were played.

use breadth_puzzle::Goal;

use super::solver::{letters_of, moves_of};
use super::typed::{self, Reading};
use super::view::{PuzzleView, as_one_note, board_of_seed};
use crate::address::{Query, values};
use crate::advice::without_advice;

/// As the command line's `--goal` names them.
const GOALS: [(Goal, &str); 3] = [
    (Goal::Standard, "standard"),
    (Goal::BlankFirst, "blank-first"),
    (Goal::Snail, "snail"),
];

impl PuzzleView {
    pub(super) fn write_game(&self, query: &mut Query) {
        query.add("board", self.game.start.to_string().replace(' ', "+"));
        if self.goal != Goal::Standard {
            query.add("goal", values::name_of(self.goal, &GOALS));
        }
        if self.game.done() > 0 {
            query.add_detail("played", letters_of(self.game.played()));
        }
    }

    pub(super) fn read_game(&mut self, query: &mut Query) {
        let goal = query.take("goal", |name| values::one_of(name, &GOALS));
        self.goal = goal.unwrap_or(Goal::Standard);
        let (board, notes) = query.take("board", board).unwrap_or_else(|| {
            let seed = query.take("seed", values::whole_number);
            (
                board_of_seed(seed.unwrap_or_default(), self.goal),
                Vec::new(),
            )
        });
        self.replace(board);
        query.note = as_one_note(&notes);

        let played = query.take("played", moves_of).unwrap_or_default();
        for (index, step) in played.into_iter().enumerate() {
            if !self.game.slide(step) {
                let number = index + 1;
                query.complain(&format!(
                    "`played` in the address: move {number} leaves the board"
                ));
                break;
            }
        }
    }
}

fn board(text: &str) -> Result<Reading, String> {
    // Forms write a space as a plus.
    let reading = typed::read(text.replace('+', " ").as_bytes(), None);
    reading.map_err(|error| without_advice(&format!("{error:#}")))
}
