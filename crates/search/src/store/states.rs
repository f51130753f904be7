//! The states that a search has kept, in the order found, each with its parent.

use super::Id;
use super::dense::{BitSet, IdMap};
use super::identity::sealed::Identity;
use super::table::{Load, Table};
use crate::control::Origin;
use crate::{Budget, Fate, Observer, Stop};

const NO_PARENT: Id = Id::MAX;
/// What states own on the heap is added to the account ahead, this many bytes at a time.
const HEAP_STEP: usize = 1 << 16;
/// Comparing a state with so many others takes less time than setting up a hash table.
const FEW: usize = 16;

/// Every method that needs to tell states apart takes the search's identity.
pub(crate) struct Store<S> {
    pub(super) states: Vec<S>,
    pub(super) parents: Vec<Id>,
    /// Only the one that [`seen_in`](Self::seen_in) names is used.
    pub(super) table: Table,
    pub(super) bits: BitSet,
    pub(super) ids: IdMap,
    needs_ids: bool,
    /// The table may leave out the states numbered below this.
    forgettable: usize,
    /// How many states fit without growing anything.
    room: usize,
    /// How many states the budget has counted for this store.
    counted: usize,
}

/// How a store tells what it has seen.
pub(super) enum Seen {
    Table,
    Bits,
    Ids,
}

pub(crate) enum Insertion<S> {
    New(Id),
    /// The state is handed back, with the number of its twin unless a bit set is all that knows it.
    Duplicate(S, Option<Id>),
}

impl<S> Store<S> {
    pub fn new() -> Self {
        Self {
            states: Vec::new(),
            parents: Vec::new(),
            table: Table::default(),
            bits: BitSet::default(),
            ids: IdMap::default(),
            needs_ids: false,
            forgettable: 0,
            room: 0,
            counted: 0,
        }
    }

    /// A store that always knows the number of a duplicate's twin.
    pub fn with_ids() -> Self {
        Self {
            needs_ids: true,
            ..Self::new()
        }
    }

    /// The identity's type decides between hashing and dense indices, so the compiler drops the
    /// other arms of a `match` on this.
    #[inline(always)]
    pub(super) fn seen_in(&self, identity: &impl Identity<S>) -> Seen {
        match identity.dense_len() {
            None => Seen::Table,
            Some(_) if self.needs_ids => Seen::Ids,
            Some(_) => Seen::Bits,
        }
    }

    #[inline]
    pub fn len(&self) -> Id {
        self.states.len() as Id
    }

    #[inline]
    pub fn state(&self, id: Id) -> &S {
        &self.states[id as usize]
    }

    #[inline]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    #[inline]
    pub fn parent(&self, id: Id) -> Option<Id> {
        Some(self.parents[id as usize]).filter(|&parent| parent != NO_PARENT)
    }

    pub fn into_states(self) -> Vec<S> {
        self.states
    }

    /// The numbers of the states from a start to `id`.
    pub fn ids_to(&self, id: Id) -> Vec<Id> {
        let mut ids: Vec<Id> = std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        ids.reverse();
        ids
    }

    /// The states from a start to `id`.
    pub fn states_to(&self, id: Id) -> Vec<S>
    where
        S: Clone,
    {
        let ids = self.ids_to(id).into_iter();
        ids.map(|id| self.state(id).clone()).collect()
    }

    /// Lets the store forget that it has seen the states numbered below `id`. It keeps them.
    pub fn forget_before(&mut self, id: Id) {
        self.forgettable = id as usize;
    }

    #[inline]
    pub fn has_room(&self, more: usize) -> bool {
        self.states.len() + more < self.room
    }

    /// Makes room for `more` states. Inserting needs that first, and then cannot fail.
    #[inline]
    pub fn reserve(
        &mut self,
        identity: &impl Identity<S>,
        more: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if self.has_room(more) {
            return Ok(());
        }
        self.grow(identity, more + 1, budget)
    }

    #[cold]
    fn grow(
        &mut self,
        identity: &impl Identity<S>,
        more: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let len = self.states.len();
        if len + more >= NO_PARENT as usize {
            return Err(Stop::Full);
        }
        // If growing stops halfway, the next `reserve` must come back here.
        self.room = 0;
        let mut room = NO_PARENT as usize;

        // States that own heap make a search grow even while no buffer does.
        let states_in_step = HEAP_STEP.checked_div(budget.limits.heap_per_state);
        let counted = len + more.max(states_in_step.unwrap_or(0));
        budget.recount_states(&mut self.counted, counted)?;
        if states_in_step.is_some() {
            room = room.min(counted);
        }

        // `insert_without_parent` leaves the parents of the first few out.
        self.parents.resize(len, NO_PARENT);
        budget.reserve(&mut self.states, more)?;
        budget.reserve(&mut self.parents, more)?;
        room = room.min(self.states.capacity());
        room = room.min(self.parents.capacity());

        let indices = identity.dense_len().unwrap_or(0);
        match self.seen_in(identity) {
            Seen::Bits => self.bits.allocate(indices, budget)?,
            Seen::Ids => self.ids.allocate(indices, budget)?,
            Seen::Table => {
                if len + more > self.table.room() {
                    let has_memory_to_spare = self.needs_ids && !budget.limits.has_memory_limit();
                    let load = if has_memory_to_spare {
                        Load::Light
                    } else {
                        Load::Usual
                    };
                    self.table
                        .resize(self.forgettable..len, more, load, budget)?;
                }
                self.table.refill(identity, &self.states, budget)?;
                room = room.min(self.table.room());
            }
        }
        self.room = room;
        Ok(())
    }

    /// Keeps `state` unless it has been seen, and tells the observer which.
    #[inline(always)]
    pub fn add(
        &mut self,
        identity: &impl Identity<S>,
        state: S,
        origin: Origin,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Option<Id> {
        match self.insert(identity, state, origin.parent) {
            Insertion::New(id) => {
                if observer.is_watching() {
                    observer.observe(origin.event(self.state(id), Fate::New, Some(id)));
                }
                Some(id)
            }
            Insertion::Duplicate(state, _) => {
                if observer.is_watching() {
                    observer.observe(origin.event(&state, Fate::Duplicate, None));
                }
                None
            }
        }
    }

    /// Keeps `state` unless it has been seen.
    #[inline(always)]
    pub fn insert(
        &mut self,
        identity: &impl Identity<S>,
        state: S,
        parent: Option<Id>,
    ) -> Insertion<S> {
        let code = identity.code(&state);
        self.insert_coded(identity, code, state, parent)
    }

    /// The same for a state whose code is known.
    #[inline(always)]
    pub fn insert_coded(
        &mut self,
        identity: &impl Identity<S>,
        code: u64,
        state: S,
        parent: Option<Id>,
    ) -> Insertion<S> {
        let id = self.len();
        match self.seen_in(identity) {
            Seen::Table => match self.table.find(identity, &self.states, code, &state) {
                Ok(twin) => return Insertion::Duplicate(state, Some(twin)),
                Err(vacancy) => self.table.fill(vacancy, self.states.len()),
            },
            Seen::Ids => match self.ids.get(code) {
                Some(twin) => return Insertion::Duplicate(state, Some(twin)),
                None => self.ids.insert(code, id),
            },
            Seen::Bits => {
                if !self.bits.insert(code) {
                    return Insertion::Duplicate(state, None);
                }
            }
        }
        self.states.push(state);
        self.parents.push(parent.unwrap_or(NO_PARENT));
        Insertion::New(id)
    }

    /// Makes room for a hashed state and keeps it unless it has been seen, for a search that needs
    /// no parents and has no memory limit. Such searches often end after a few states, so the first
    /// few are only compared, and the table is set up when there are more.
    #[inline(always)]
    pub fn insert_without_parent(
        &mut self,
        identity: &impl Identity<S>,
        state: S,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if self.states.len() >= FEW {
            self.reserve(identity, 1, budget)?;
            self.insert(identity, state, None);
        } else if !self.states.iter().any(|kept| identity.same(kept, &state)) {
            if self.states.is_empty() {
                self.states = Vec::with_capacity(FEW);
            }
            self.states.push(state);
        }
        Ok(())
    }

    /// Starts fetching what inserting a state with this code will read first.
    #[inline]
    pub fn prefetch(&self, identity: &impl Identity<S>, code: u64) {
        if let Seen::Table = self.seen_in(identity) {
            self.table.prefetch(code);
        }
    }

    /// Puts `state` in the place of its twin `id`, as reached from `parent`. With a key the two
    /// may differ.
    #[inline]
    pub fn replace(&mut self, id: Id, state: S, parent: Id) {
        self.states[id as usize] = state;
        self.parents[id as usize] = parent;
    }

    /// Whether `state` has been seen. The last `reserve` must have succeeded.
    #[inline]
    pub fn contains(&self, identity: &impl Identity<S>, state: &S) -> bool {
        let code = identity.code(state);
        match self.seen_in(identity) {
            Seen::Table => self.table.find(identity, &self.states, code, state).is_ok(),
            Seen::Bits => self.bits.contains(code),
            Seen::Ids => self.ids.get(code).is_some(),
        }
    }

    /// Whether [`id_of`](Self::id_of) needs no scan. A bit set does, and a table that has
    /// forgotten.
    pub fn knows_ids(&self, identity: &impl Identity<S>) -> bool {
        match self.seen_in(identity) {
            Seen::Table => self.table.is_complete(),
            Seen::Bits => false,
            Seen::Ids => !self.states.is_empty(),
        }
    }

    /// The number of `state`, if it has been seen.
    pub fn id_of(&self, identity: &impl Identity<S>, state: &S) -> Option<Id> {
        if !self.knows_ids(identity) {
            let is_twin = |kept| identity.same(kept, state);
            return self.states.iter().rposition(is_twin).map(|id| id as Id);
        }
        if !identity.is_in_range(state) {
            return None;
        }
        let code = identity.code(state);
        match self.seen_in(identity) {
            Seen::Table => self.table.find(identity, &self.states, code, state).ok(),
            _ => self.ids.get(code),
        }
    }
}
