//! Whether a layer has room for one more state.

use std::hash::Hash;

use foldhash::HashSet;

use crate::{Budget, Stop};

/// The beam's width, and the cells that the layer being selected has taken.
pub(super) struct Quota<C, L> {
    width: usize,
    kept: usize,
    cell_of: Option<C>,
    taken_cells: HashSet<L>,
}

impl<C, L: Eq + Hash> Quota<C, L> {
    pub fn new(width: usize, cell_of: Option<C>) -> Self {
        Self {
            width,
            kept: 0,
            cell_of,
            taken_cells: HashSet::default(),
        }
    }

    pub fn begin_layer(&mut self) {
        self.kept = 0;
        self.taken_cells.clear();
    }

    /// Makes room to [`take`](Self::take) one more cell.
    #[inline]
    pub fn reserve(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        match self.cell_of {
            Some(_) => budget.reserve(&mut self.taken_cells, 1),
            None => Ok(()),
        }
    }

    /// The cell of `state`, if the beam has cells.
    #[inline]
    pub fn cell_of<S>(&self, state: &S) -> Option<L>
    where
        C: Fn(&S) -> L,
    {
        self.cell_of.as_ref().map(|cell_of| cell_of(state))
    }

    #[inline]
    pub fn has_room(&self, cell: Option<&L>) -> bool {
        self.kept < self.width && cell.is_none_or(|cell| !self.taken_cells.contains(cell))
    }

    /// Counts a state that is kept.
    #[inline]
    pub fn take(&mut self, cell: Option<L>) {
        self.kept += 1;
        if let Some(cell) = cell {
            self.taken_cells.insert(cell);
        }
    }
}
