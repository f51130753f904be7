//! Watching a search.

/// Hears what happens to each state, in the order of the textbook's loop.
///
/// Any `FnMut(Event<S>)` is an observer. `()` is the one that does not watch, and costs nothing.
///
/// ```
/// # use breadth::{Bfs, Event, Fate, Space, Successors};
/// # struct Count;
/// # impl Space for Count {
/// #     type State = u8;
/// #     type Action = ();
/// #     fn successors(&self, n: &u8, out: &mut Successors<u8, ()>) { out.push((), n + 1) }
/// # }
/// let mut expanded = Vec::new();
/// let mut search = Bfs::new(Count).start([0], |&n| n == 100);
/// let _paused = search.run_for(3, &mut |event: Event<u8>| {
///     if event.fate == Fate::Expanded {
///         expanded.push(*event.state);
///     }
/// });
/// assert_eq!(expanded, [0, 1, 2]);
/// ```
pub trait Observer<S> {
    /// Takes one event.
    fn observe(&mut self, event: Event<'_, S>);

    /// Whether events are wanted at all. A search that nobody watches may work in batches.
    fn is_watching(&self) -> bool {
        true
    }
}

impl<S> Observer<S> for () {
    #[inline]
    fn observe(&mut self, _: Event<'_, S>) {}

    #[inline]
    fn is_watching(&self) -> bool {
        false
    }
}

impl<S, F: FnMut(Event<'_, S>)> Observer<S> for F {
    fn observe(&mut self, event: Event<'_, S>) {
        self(event);
    }
}

/// One thing that happened to a state.
#[derive(Debug)]
#[non_exhaustive]
pub struct Event<'a, S> {
    /// The state.
    pub state: &'a S,
    /// What happened to it.
    pub fate: Fate,
    /// Its number, for a new or an expanded state. Each side numbers its states from 0 as it keeps
    /// them; IDA*, which keeps only the current path, numbers them by depth.
    pub id: Option<u32>,
    /// The number of the state that it came from. A start has none.
    pub parent: Option<u32>,
    /// Its steps from a start, or on the backward side from a goal.
    pub depth: u32,
    /// The end of the search that it belongs to.
    pub side: Side,
    /// The cost of the way to it: its depth, or for A* the sum of the moves' costs. There is none
    /// for a move that A* rejects or that overflows, nor if costs are not built-in numbers.
    pub cost: Option<f64>,
    /// The heuristic's estimate of the rest of the way. A* and IDA* give it for new and expanded
    /// states, and IDA* for pruned ones too.
    pub estimate: Option<f64>,
}

/// What happened to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It joined the frontier. A* says so again, with the same id, when it finds a cheaper way to
    /// a state.
    New,
    /// It had been seen before.
    Duplicate,
    /// The algorithm dropped it: it fell outside the beam or over IDA*'s bound, or its cost
    /// overflowed.
    Pruned,
    /// The space [rejected](crate::Successors::reject) it.
    Rejected,
    /// It left the frontier, and its successors come next.
    Expanded,
}

/// The end that a state was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the starts.
    Forward,
    /// From the goals, in a bidirectional search.
    Backward,
}

/// Where a state comes from, which every event about it tells.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub parent: Option<u32>,
    pub depth: u32,
    pub side: Side,
}

impl Origin {
    /// The origin of a start, or on the backward side of a goal.
    pub fn root(side: Side) -> Self {
        Self {
            parent: None,
            depth: 0,
            side,
        }
    }

    #[inline]
    pub fn forward(parent: Option<u32>, depth: u32) -> Self {
        Self {
            parent,
            depth,
            side: Side::Forward,
        }
    }

    /// The event for a state whose cost is its depth, and that has no estimate.
    #[inline]
    pub fn event<S>(self, state: &S, fate: Fate, id: Option<u32>) -> Event<'_, S> {
        Event {
            state,
            fate,
            id,
            parent: self.parent,
            depth: self.depth,
            side: self.side,
            cost: Some(f64::from(self.depth)),
            estimate: None,
        }
    }
}
