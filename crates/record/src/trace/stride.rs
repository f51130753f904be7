//! Stepping forward and back through a trace.

use super::log::Trace;

/// How far to move in a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One line of the pseudocode.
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
        let (mut expansion, beats, mut index) = self.locate(position);
        let mut count = beats.len();
        if forward {
            index += 1;
        } else if index > 0 {
            index -= 1;
        } else if expansion > 0 {
            expansion -= 1;
            count = self.beats(expansion).len();
            index = count - 1;
        }
        let moved = expansion as f64 + index as f64 / count as f64;
        moved.min(self.end())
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
