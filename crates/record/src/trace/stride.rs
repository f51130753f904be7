//! Stepping forward and back through a trace.

use super::log::Trace;

/// How far to move in a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One event, which is one line of the pseudocode.
    Line,
    /// One expansion.
    State,
    /// To where the depth or the side changes.
    Layer,
}

impl<S> Trace<S> {
    /// The position one `stride` on from `position`, or back.
    pub fn moved(&self, position: f64, stride: Stride, forward: bool) -> f64 {
        let position = position.min(self.end());
        match stride {
            Stride::Line => self.moved_by_line(position, forward),
            Stride::State => self.moved_by_state(position, forward),
            Stride::Layer => self.moved_by_layer(position, forward),
        }
    }

    fn moved_by_line(&self, position: f64, forward: bool) -> f64 {
        let now = self.time_at(position);
        let wanted = if forward {
            now + 1
        } else {
            now.saturating_sub(1)
        };
        // At position 0 the starts are on the frontier already.
        let wanted = wanted.max(self.times_of(0).start);

        let begun = self.expansions.partition_point(|&start| start <= wanted);
        let expansion = begun.saturating_sub(1);
        let times = self.times_of(expansion);
        let fraction = f64::from(wanted - times.start) / times.len().max(1) as f64;
        (expansion as f64 + fraction).min(self.end())
    }

    fn moved_by_state(&self, position: f64, forward: bool) -> f64 {
        let next = if forward {
            position.floor() + 1.0
        } else {
            position.ceil() - 1.0
        };
        next.clamp(0.0, self.end())
    }

    fn moved_by_layer(&self, position: f64, forward: bool) -> f64 {
        let layer_of = |expansion: usize| {
            let node = self.node_expanded_in(expansion)?;
            Some((node.depth, node.side))
        };
        let begins_layer = |&expansion: &usize| layer_of(expansion) != layer_of(expansion - 1);
        let next = self.moved_by_state(position, forward) as usize;
        let found = if forward {
            (next.max(1)..=self.expansions.len()).find(begins_layer)
        } else {
            (1..=next).rfind(begins_layer)
        };
        found.unwrap_or(0) as f64
    }
}
