//! The states that a search has kept, in the order found, each with its parent.

use super::seen::Seen;
use super::{bytes_of, reserve};
use crate::identity::sealed::Identity;
use crate::observer::Place;
use crate::{Budget, Fate, Observer, Path, Side, Space, Stop, Successors};

const NO_PARENT: u32 = u32::MAX;
/// How many insertions ahead a slot is fetched.
const LOOKAHEAD: usize = 24;

pub(crate) struct Tree<S> {
    states: Vec<S>,
    parents: Vec<u32>,
    seen: Seen,
    /// States numbered below this may be forgotten by the duplicate check.
    forgettable: usize,
    /// How many states fit without growing anything.
    room: usize,
    side: Side,
}

impl<S: Clone> Tree<S> {
    pub fn new(side: Side) -> Self {
        Self {
            states: Vec::new(),
            parents: Vec::new(),
            seen: Seen::default(),
            forgettable: 0,
            room: 0,
            side,
        }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.states.len() as u32
    }

    #[inline]
    pub fn state(&self, id: u32) -> &S {
        &self.states[id as usize]
    }

    #[inline]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    #[inline]
    pub fn parent(&self, id: u32) -> Option<u32> {
        Some(self.parents[id as usize]).filter(|&parent| parent != NO_PARENT)
    }

    pub fn set_parent(&mut self, id: u32, parent: Option<u32>) {
        self.parents[id as usize] = parent.unwrap_or(NO_PARENT);
    }

    /// Lets the duplicate check drop the states numbered below `id`.
    pub fn forget_before(&mut self, id: u32) {
        self.forgettable = id as usize;
    }

    pub fn bytes(&self, budget: &Budget) -> usize {
        let heap = self
            .states
            .len()
            .saturating_mul(budget.limits.heap_per_state);
        heap.saturating_add(bytes_of(&self.states) + bytes_of(&self.parents) + self.seen.bytes())
    }

    /// Makes room for `more` states, beside the `other` bytes that the search holds. Inserting needs it first.
    #[inline]
    pub fn reserve(
        &mut self,
        identity: &impl Identity<S>,
        more: usize,
        other: impl FnOnce(&Budget) -> usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if self.states.len() + more < self.room {
            return Ok(());
        }
        self.grow(identity, more + 1, other(budget), budget)
    }

    #[cold]
    fn grow(
        &mut self,
        identity: &impl Identity<S>,
        more: usize,
        other: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let needed = self.states.len() + more;
        if needed >= NO_PARENT as usize {
            return Err(Stop::Full);
        }
        // States that own heap grow the search without growing a buffer, so they are paid for ahead, 64 KiB at a time.
        let heap = budget.limits.heap_per_state;
        let paid = (1_usize << 16)
            .checked_div(heap)
            .map_or(NO_PARENT as usize, |states| states.max(more));
        let other = other.saturating_add(paid.saturating_mul(heap));
        let held = |tree: &Self, budget: &Budget| tree.bytes(budget).saturating_add(other);

        let bytes = held(self, budget);
        budget.hold(bytes)?;
        reserve(&mut self.states, more, bytes, budget)?;
        let bytes = held(self, budget);
        reserve(&mut self.parents, more, bytes, budget)?;
        if needed > self.seen.room() {
            let bytes = held(self, budget) - self.seen.bytes();
            self.room = 0;
            self.seen.rebuild(
                identity,
                &self.states,
                (self.forgettable, more),
                bytes,
                budget,
            )?;
        }
        let buffers = self
            .states
            .capacity()
            .min(self.parents.capacity())
            .min(self.seen.room());
        self.room = buffers
            .min(self.states.len().saturating_add(paid))
            .min(NO_PARENT as usize);
        Ok(())
    }

    /// Keeps `state` under its new number, or hands it back with the number of its twin (unknown for dense indices).
    #[inline(always)]
    pub fn insert(
        &mut self,
        identity: &impl Identity<S>,
        code: u64,
        state: S,
        parent: Option<u32>,
    ) -> Result<u32, (S, Option<u32>)> {
        match self.seen.find(identity, &self.states, code, &state) {
            Ok(twin) => Err((state, twin)),
            Err(vacancy) => {
                let id = self.len();
                self.seen.fill(vacancy);
                self.states.push(state);
                self.parents.push(parent.unwrap_or(NO_PARENT));
                Ok(id)
            }
        }
    }

    /// Moves the unseen states of `moves` into the tree, in order. `parents` and `codes` are left as scrap.
    #[inline(never)]
    pub fn insert_batch<A>(
        &mut self,
        identity: &impl Identity<S>,
        moves: &mut Vec<(A, S)>,
        parents: &mut [u32],
        codes: &mut Vec<u64>,
    ) {
        codes.clear();
        codes.extend(moves.iter().map(|(_, state)| identity.code(state)));
        if identity.dense_len().is_some() {
            // No processor can predict "new or not", so the answers are gathered as bits, and then the new states.
            let (mut kept, pending) = (0, &mut moves[..parents.len()]);
            for (chunk, first) in codes.chunks(64).zip((0..).step_by(64)) {
                let mut new = self.seen.mark_all(chunk);
                while new != 0 {
                    let index = first + new.trailing_zeros() as usize;
                    pending.swap(kept, index);
                    parents[kept] = parents[index];
                    (kept, new) = (kept + 1, new & (new - 1));
                }
            }
            moves.truncate(kept);
            self.states.extend(moves.drain(..).map(|(_, state)| state));
            self.parents.extend_from_slice(&parents[..kept]);
        } else {
            codes
                .iter()
                .take(LOOKAHEAD)
                .for_each(|&code| self.seen.prefetch(code));
            for (index, ((_, state), &parent)) in moves.drain(..).zip(&*parents).enumerate() {
                if let Some(&code) = codes.get(index + LOOKAHEAD) {
                    self.seen.prefetch(code);
                }
                let _ = self.insert(identity, codes[index], state, Some(parent));
            }
        }
    }

    /// Takes back the states from number `len` on, which the last batch inserted.
    pub fn truncate(&mut self, identity: &impl Identity<S>, len: u32) {
        while self.len() > len {
            self.seen.remove_last(identity, &self.states);
            self.states.pop();
            self.parents.pop();
        }
    }

    /// Keeps `state` unless it has been seen, and tells the observer which.
    #[inline]
    pub fn visit(
        &mut self,
        identity: &impl Identity<S>,
        state: S,
        place: Place,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Option<u32> {
        match self.insert(identity, identity.code(&state), state, place.parent) {
            Ok(id) => {
                if observer.is_watching() {
                    place.report(observer, self.state(id), Fate::New, Some(id));
                }
                Some(id)
            }
            Err((state, _)) => {
                place.report(observer, &state, Fate::Duplicate, None);
                None
            }
        }
    }

    /// Moves `roots` into the tree.
    pub fn plant(
        &mut self,
        identity: &impl Identity<S>,
        roots: &mut Vec<S>,
        budget: &mut Budget,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Result<(), Stop> {
        self.reserve(identity, roots.len(), |_| 0, budget)?;
        let place = Place {
            parent: None,
            depth: 0,
            side: self.side,
        };
        for root in std::mem::take(roots) {
            self.visit(identity, root, place, observer);
        }
        Ok(())
    }

    /// Tells the observer that `id` is being expanded, and returns the place of its successors.
    #[inline]
    pub fn expanding(
        &self,
        id: u32,
        depth: u32,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Place {
        let mut place = Place {
            parent: None,
            depth,
            side: self.side,
        };
        if observer.is_watching() {
            place.parent = self.parent(id);
            place.report(observer, self.state(id), Fate::Expanded, Some(id));
        }
        place.below(id)
    }

    #[inline]
    pub fn contains(&self, identity: &impl Identity<S>, state: &S) -> bool {
        self.seen
            .find(identity, &self.states, identity.code(state), state)
            .is_ok()
    }

    /// The number of `state`, by looking at every state, the latest first.
    pub fn scan_for(&self, identity: &impl Identity<S>, state: &S) -> Option<u32> {
        self.states
            .iter()
            .rposition(|kept| identity.same(kept, state))
            .map(|id| id as u32)
    }

    /// The states from a root to `id`.
    pub fn branch(&self, id: u32) -> Vec<S> {
        let ids = std::iter::successors(Some(id), |&id| self.parent(id));
        let mut states: Vec<S> = ids.map(|id| self.state(id).clone()).collect();
        states.reverse();
        states
    }

    /// The path from a root to `id`.
    pub fn path<P: Space<State = S>>(
        &self,
        space: &P,
        identity: &impl Identity<S>,
        id: u32,
        proven: bool,
    ) -> Path<S, P::Action> {
        Path::replay(space, identity, self.branch(id), proven)
    }
}

impl<S: Clone, A> Path<S, A> {
    /// Finds the actions along `states` by asking the space again, which spares a search from storing any.
    pub(crate) fn replay<P>(
        space: &P,
        identity: &impl Identity<S>,
        mut states: Vec<S>,
        proven: bool,
    ) -> Self
    where
        P: Space<State = S, Action = A>,
    {
        let mut successors = Successors::new();
        let mut actions = Vec::with_capacity(states.len() - 1);
        for next in 1..states.len() {
            space.successors(&states[next - 1], &mut successors);
            let step = successors
                .drain()
                .find(|(_, state)| identity.same(state, &states[next]));
            let (action, state) =
                step.expect("a space must give the same moves each time, and in both directions");
            // A state found backward may share only its key with the one that the action really leads to.
            states[next] = state;
            actions.push(action);
        }
        Self::of_steps(states, actions, proven)
    }
}
