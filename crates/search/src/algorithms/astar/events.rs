//! Putting A*'s costs and estimates on events.

use crate::space::cost::as_float;
use crate::{Cost, Event, Fate, Observer};

/// Passes events on to an observer, with `cost` and the heuristic's estimate filled in.
pub(super) struct WithCost<'a, O: ?Sized, H, C> {
    observer: &'a mut O,
    heuristic: &'a H,
    cost: Option<C>,
}

#[inline]
pub(super) fn with_cost<'a, O: ?Sized, H, C>(
    observer: &'a mut O,
    heuristic: &'a H,
    cost: Option<C>,
) -> WithCost<'a, O, H, C> {
    WithCost {
        observer,
        heuristic,
        cost,
    }
}

impl<S, O: Observer<S> + ?Sized, H: Fn(&S) -> C, C: Cost> Observer<S> for WithCost<'_, O, H, C> {
    #[inline]
    fn observe(&mut self, mut event: Event<'_, S>) {
        if !self.is_watching() {
            return;
        }
        event.cost = self.cost.and_then(as_float);
        if matches!(event.fate, Fate::New | Fate::Expanded) {
            event.estimate = as_float((self.heuristic)(event.state));
        }
        self.observer.observe(event);
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.observer.is_watching()
    }
}
