//! What one router has to itself: the search that answers its queries, with its buffers.

use std::sync::Arc;

use breadth::{Budget, Limits, Stats, Stop};

use crate::search::flat::FlatSearch;
use crate::search::forest::Forest;
use crate::search::grid_search::{GridSearch, method_for};
use crate::search::hierarchy::{Hierarchy, HierarchySearch};
use crate::search::kernel::Kernel;
use crate::search::work::Work;
use crate::{Algorithm, Answer, Cell, Length, Method, Route, Terrain};

pub enum Finder {
    Tree(Arc<Forest>),
    Hierarchy(Arc<Hierarchy>, HierarchySearch),
    Kernel(Box<Kernel>),
    Flat(Box<FlatSearch>),
    /// A fresh search on the engine for each query, and the route that the latest found.
    Engine(Route),
}

impl Finder {
    pub fn method(&self, terrain: &Terrain) -> Method {
        match self {
            Self::Tree(_) => Method::Tree,
            Self::Hierarchy(..) => Method::Hierarchy,
            Self::Kernel(kernel) => kernel.method(),
            Self::Flat(_) => FlatSearch::method(terrain.view(), 1),
            Self::Engine(_) => method_for(Algorithm::Auto, terrain.view(), 1),
        }
    }

    /// The same finder with a cell opened or closed, unless it cannot follow that.
    pub fn with_open(mut self, cell: Cell, open: bool) -> Option<Self> {
        match &mut self {
            Self::Tree(_) | Self::Hierarchy(..) => return None,
            Self::Kernel(kernel) => kernel.set_open(cell, open),
            // They read the terrain itself.
            Self::Flat(_) | Self::Engine(_) => {}
        }
        Some(self)
    }

    pub fn knows_costs(&self) -> bool {
        matches!(self, Self::Flat(_) | Self::Engine(_))
    }

    /// The length of a cheapest route between two open cells that may be connected.
    pub fn search(
        &mut self,
        terrain: &Terrain,
        from: Cell,
        to: Cell,
        limits: Limits,
    ) -> (Result<Option<Length>, Stop>, Stats) {
        let budget = &mut Budget::new(limits.clone());
        let length = match self {
            Self::Tree(forest) => {
                let steps = forest.distance(terrain.grid(), from, to);
                Ok(Some(Length::of_straight(steps)))
            }
            Self::Hierarchy(hierarchy, search) => search.search(hierarchy, from, to, budget),
            Self::Kernel(kernel) => kernel.search(from, to, budget),
            Self::Flat(flat) => flat.search(terrain.view(), &[from], &[to], budget),
            Self::Engine(route) => return search_on_engine(terrain, from, to, limits, route),
        };
        (length, budget.stats())
    }

    /// What the latest search took, given that it `expanded` so many cells. An index cannot be
    /// bettered, so nobody counts its work.
    pub fn work(&self, expanded: u64) -> Option<Work> {
        match self {
            Self::Tree(_) | Self::Hierarchy(..) => None,
            Self::Kernel(kernel) => Some(kernel.work()),
            Self::Flat(_) | Self::Engine(_) => Some(Work::CELL_BY_COST * expanded as usize),
        }
    }

    /// Replaces `route` with the one that the latest search found.
    pub fn trace(&mut self, terrain: &Terrain, from: Cell, to: Cell, route: &mut Route) {
        route.start = from;
        let steps = &mut route.steps;
        match self {
            Self::Tree(forest) => forest.trace(terrain.grid(), from, to, steps),
            Self::Hierarchy(hierarchy, search) => search.trace(hierarchy, from, to, steps),
            Self::Kernel(kernel) => kernel.trace(from, to, steps),
            Self::Flat(flat) => flat.trace(terrain.view(), route),
            Self::Engine(found) => std::mem::swap(found, route),
        }
    }
}

fn search_on_engine(
    terrain: &Terrain,
    from: Cell,
    to: Cell,
    limits: Limits,
    route: &mut Route,
) -> (Result<Option<Length>, Stop>, Stats) {
    let mut search = GridSearch::on(terrain, &[from], &[to], Algorithm::Auto, limits);
    let length = match search.run_for(u64::MAX, &mut ()) {
        Answer::Found(found) => {
            *route = found;
            Ok(Some(route.length()))
        }
        Answer::Unreachable => Ok(None),
        Answer::Stopped(stop) => Err(stop),
    };
    (length, search.stats())
}
