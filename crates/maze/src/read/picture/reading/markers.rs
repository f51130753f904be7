//! Which marks are starts, and which are goals.

use super::placing::PlacedMark;
use crate::Cell;
use crate::read::picture::marks::Hue;

/// What the marks say.
#[derive(Default)]
pub struct Markers {
    /// The starts and the goals.
    pub cells: [Vec<Cell>; 2],
    pub note: Option<String>,
    /// Whether there are marks that could not be told apart, so that no weak rule may stand in for
    /// them.
    pub is_puzzling: bool,
}

impl Markers {
    /// Green is a start and red a goal. Any other two colours go from the green one, or else from
    /// the first. In a picture that `is_messy` those may be anything.
    pub fn of(mut placed: Vec<PlacedMark>, openings: usize, is_messy: bool) -> Self {
        placed.sort_by_key(|mark| mark.cell);
        let cells_of = |hue: Hue| -> Vec<Cell> {
            let marks = placed.iter().filter(|mark| mark.hue == hue);
            marks.map(|mark| mark.cell).collect()
        };
        let green = cells_of(Hue::Green);
        let red = cells_of(Hue::Red);
        match (&placed[..], green.len(), red.len()) {
            ([], _, _) => Self::default(),
            ([_, _] | [_, _, _], 1, 1) => Self::certain(green, red),
            _ if is_messy => Self::puzzling(),
            (_, starts @ 1.., goals @ 1..) => {
                let guess = format!("took {starts} green and {goals} red marks for the ends");
                Self::guessed(green, red, &guess)
            }
            ([first, second], _, _) if second.hue == Hue::Green && first.hue != Hue::Green => {
                Self::pair(second, first)
            }
            ([first, second], _, _) => Self::pair(first, second),
            ([_], 1, 0) | ([_], 0, 1) => Self::certain(green, red),
            ([only], _, _) if openings == 1 => {
                let guess = format!("took the {} mark for an end", only.hue.name());
                Self::guessed(Vec::new(), vec![only.cell], &guess)
            }
            _ => Self::puzzling(),
        }
    }

    /// Whether they give neither a start nor a goal.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Vec::is_empty)
    }

    fn certain(starts: Vec<Cell>, goals: Vec<Cell>) -> Self {
        Self {
            cells: [starts, goals],
            ..Self::default()
        }
    }

    fn guessed(starts: Vec<Cell>, goals: Vec<Cell>, guess: &str) -> Self {
        Self {
            note: Some(format!("{guess}; --from and --to name other ends")),
            ..Self::certain(starts, goals)
        }
    }

    fn pair(start: &PlacedMark, goal: &PlacedMark) -> Self {
        let guess = format!(
            "took a {} mark for the start and a {} one for the goal",
            start.hue.name(),
            goal.hue.name()
        );
        Self::guessed(vec![start.cell], vec![goal.cell], &guess)
    }

    fn puzzling() -> Self {
        let guess = "found no pair among the coloured marks";
        Self {
            is_puzzling: true,
            ..Self::guessed(Vec::new(), Vec::new(), guess)
        }
    }
}
