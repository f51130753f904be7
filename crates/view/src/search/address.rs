//! The keys of an address that say which searches are shown, and where they are paused.

use breadth_record::Algorithm;

use super::view::SearchView;
use crate::address::{Query, values};

/// A position is written to four decimals. It is rounded up, since a line of the pseudocode begins
/// at its position.
const POSITION_STEPS: f64 = 10_000.0;

impl<S: Clone + PartialEq> SearchView<S> {
    pub fn write_address(&self, query: &mut Query) {
        if self.chosen[0] != self.defaults[0] {
            query.add_detail("algorithm", self.chosen[0].flag_value());
        }
        if self.compares {
            query.add_detail("compare", self.chosen[1].flag_value());
        }
        if let Some(position) = self.playback.paused_at() {
            // Less a little, so that a position that was read from an address stays as it is.
            let steps = (position * POSITION_STEPS - 0.001).ceil().abs();
            query.add_detail("at", steps / POSITION_STEPS);
        }
    }

    /// Call it once the tab has its input.
    pub fn read_address(&mut self, query: &mut Query) {
        let with_name = |&algorithm: &Algorithm| (algorithm, algorithm.flag_value());
        let options: Vec<_> = self.offered.iter().map(with_name).collect();
        let first = query.take("algorithm", |name| values::one_of(name, &options));
        let second = query.take("compare", |name| values::one_of(name, &options));
        self.chosen[0] = first.unwrap_or(self.defaults[0]);
        self.chosen[1] = second.unwrap_or(self.defaults[1]);
        self.compares = second.is_some();

        self.start_over();
        if let Some(position) = query.take("at", position) {
            self.playback.wait_at(position);
        }
    }
}

fn position(text: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(position) if position >= 0.0 && position.is_finite() => Ok(position),
        _ => Err("expected a number of expansions".into()),
    }
}
