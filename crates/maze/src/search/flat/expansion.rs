//! The loop of the flat search: take the most promising cell, and relax the moves from it.

use breadth::{Budget, Stop};

use super::neighbours::Neighbours;
use super::pruning::{PRUNING, Pruning};
use super::tables::{NO_MOVE, Tables, Way};
use crate::search::buckets::Ties;
use crate::search::units::{estimate, exact_limit, unit};
use crate::terrain::TerrainView;
use crate::{Cell, Movement};

/// The most cells that a flood expands in a line, ahead of their turn.
const MAX_STRAIGHT_RUN: u64 = 32;
/// How far ahead in such a line the costs are fetched.
const PREFETCH_STEPS: isize = 6;

/// The order in which cells are expanded.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    /// By cost. Of equals the oldest goes first, as in breadth-first search, which keeps a route
    /// from wandering where cells cost 0.
    ByCost,
    /// Roughly by cost, with so many of its low bits ignored, for a search without goals.
    Flood { ignored_bits: u32 },
    /// By cost plus the estimate for these goals. Of equals the newest goes first, since it is
    /// likely to be nearest to a goal.
    Guided(&'a [Cell]),
}

impl Order<'_> {
    /// For a search that reaches everything. Cells whose costs differ by less than the cheapest
    /// move cannot offer each other a cheaper way. So they may share a bucket, and come out of it
    /// in any order.
    pub fn of_flood(terrain: TerrainView<'_>) -> Self {
        let cheapest_move = unit(terrain.movement) * u64::from(terrain.bounds.least);
        let ignored_bits = cheapest_move.max(1).ilog2();
        Self::Flood { ignored_bits }
    }
}

/// Expands cells from `starts` on until one is a goal, or none is left.
pub fn expand<const IS_BACKWARD: bool>(
    tables: &mut Tables,
    order: Order<'_>,
    terrain: TerrainView<'_>,
    starts: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Cell>, Stop> {
    // Each arm gets a copy of the loop, in which its moves are constants, and so is a cost of 1.
    macro_rules! run_with {
        ($movement:expr, $costs:expr) => {{
            let terrain = TerrainView {
                movement: $movement,
                costs: $costs,
                ..terrain
            };
            Expansion::<IS_BACKWARD>::new(tables, order, terrain).run(starts, budget)
        }};
    }
    match (terrain.movement, terrain.costs) {
        (Movement::Four, costs) => run_with!(Movement::Four, costs),
        (Movement::Eight, None) => run_with!(Movement::Eight, None),
        (Movement::Eight, costs) => run_with!(Movement::Eight, costs),
        (Movement::King, costs) => run_with!(Movement::King, costs),
        (Movement::Knight, costs) => run_with!(Movement::Knight, costs),
    }
}

struct Expansion<'a, const IS_BACKWARD: bool> {
    tables: &'a mut Tables,
    order: Order<'a>,
    terrain: TerrainView<'a>,
    neighbours: Neighbours<'a, IS_BACKWARD>,
    pruning: Option<&'static Pruning>,
}

impl<'a, const IS_BACKWARD: bool> Expansion<'a, IS_BACKWARD> {
    #[inline(always)]
    fn new(tables: &'a mut Tables, order: Order<'a>, terrain: TerrainView<'a>) -> Self {
        let may_prune = terrain.movement == Movement::Eight && terrain.costs.is_none();
        Self {
            tables,
            order,
            terrain,
            neighbours: Neighbours::new(terrain),
            pruning: may_prune.then(|| &*PRUNING),
        }
    }

    #[inline(always)]
    fn run(mut self, starts: &[Cell], budget: &mut Budget) -> Result<Option<Cell>, Stop> {
        self.add_starts(starts, budget)?;
        let table_bytes = Tables::bytes_for(self.terrain.grid.area());
        // The key of the first way that the depth limit keeps from being extended. A goal that is
        // as promising is still proven nearest, but none after it.
        let mut too_deep = None;
        while let Some(way) = self.tables.frontier.pop() {
            let index = self.terrain.grid.index(way.cell);
            // A cell joins the frontier again each time that a cheaper way to it is found.
            if way.cost != self.tables.costs.cost_to_beat(index) {
                continue;
            }
            if too_deep.is_some_and(|key| key < self.key_of(way)) {
                break;
            }
            if way.cost >= exact_limit(self.terrain.movement) {
                return Err(Stop::Overflow);
            }
            if self.tables.is_goal(index) {
                return Ok(Some(way.cell));
            }
            if budget.descend(way.depth).is_err() {
                too_deep.get_or_insert(self.key_of(way));
                continue;
            }
            budget.check()?;
            budget.hold(table_bytes + self.tables.frontier.bytes())?;
            let (way, index) = self.run_straight(way, index, budget);
            let generated = self.relax_moves(way, index);
            budget.spend(1, generated);
        }
        match too_deep {
            Some(_) => Err(Stop::Depth),
            None => Ok(None),
        }
    }

    #[inline(always)]
    fn add_starts(&mut self, starts: &[Cell], budget: &mut Budget) -> Result<(), Stop> {
        let grid = self.terrain.grid;
        for &cell in starts {
            if grid.is_open(cell) && self.tables.costs.get(grid.index(cell)).is_none() {
                budget.hold(Tables::bytes_for(grid.area()) + self.tables.frontier.bytes())?;
                let way = Way {
                    cell,
                    cost: 0,
                    depth: 0,
                    last_move: NO_MOVE,
                };
                self.reach(way, grid.index(cell));
            }
        }
        Ok(())
    }

    /// Follows `way` for as long as going straight on is its only move worth trying, and gives its
    /// new end, which is still to be expanded.
    ///
    /// On open ground that is so for most cells, and they then never pass through the frontier
    /// (Sturtevant and Rabin's canonical Dijkstra). A cell may get too high a cost in this way,
    /// but the cheaper way replaces it later, and is expanded in its turn. So costs are final only
    /// at the end, which will do for a flood alone. Short runs keep the wasted work small.
    #[inline(always)]
    fn run_straight(
        &mut self,
        mut way: Way,
        mut index: usize,
        budget: &mut Budget,
    ) -> (Way, usize) {
        let (Some(pruning), Order::Flood { .. }) = (self.pruning, self.order) else {
            return (way, index);
        };
        let ahead = usize::from(way.last_move);
        let Some(worth_trying) = pruning.get(ahead) else {
            return (way, index);
        };
        let mut passed = 0;
        while passed < MAX_STRAIGHT_RUN {
            let allowed = self.neighbours.allowed_from(way.cell, index);
            if worth_trying[usize::from(allowed)] != 1 << ahead {
                break;
            }
            let (next, units) = self.neighbours.follow(index, ahead);
            // Up and down the table, each step would otherwise wait for memory.
            let far_ahead = self.neighbours.index_after(next, ahead, PREFETCH_STEPS);
            self.tables.costs.prefetch(far_ahead);
            let longer = self.extended(way, ahead, units);
            let is_cheaper = longer.cost < self.tables.costs.cost_to_beat(next);
            if !is_cheaper || budget.descend(longer.depth).is_err() {
                break;
            }
            self.record(longer, next);
            way = longer;
            index = next;
            passed += 1;
        }
        budget.spend(passed, passed);
        (way, index)
    }

    /// Extends `way`, which ends at `index`, by each move that finds a cheaper way to its cell. It
    /// gives the number of successors that it looked at.
    #[inline(always)]
    fn relax_moves(&mut self, way: Way, index: usize) -> u64 {
        let allowed = self.neighbours.allowed_from(way.cell, index);
        let mut generated = 0;
        let mut moves = if let Some(pruning) = self.pruning {
            // A start has no last move, and tries all.
            let after_last = pruning.get(usize::from(way.last_move));
            after_last.map_or(allowed, |worth_trying| worth_trying[usize::from(allowed)])
        } else {
            generated = allowed.count_ones().into();
            self.neighbours
                .cheaper_among(allowed, index, way.cost, &self.tables.costs)
        };
        while moves != 0 {
            let number = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            let (next, units) = self.neighbours.follow(index, number);
            let longer = self.extended(way, number, units);
            if self.pruning.is_some() {
                generated += 1;
                if longer.cost >= self.tables.costs.cost_to_beat(next) {
                    continue;
                }
            }
            self.reach(longer, next);
        }
        generated
    }

    /// `way` with one more move, which takes so many `units`.
    #[inline(always)]
    fn extended(&self, way: Way, number: usize, units: u64) -> Way {
        Way {
            cell: self.terrain.movement.moves()[number].from(way.cell),
            cost: way.cost + units,
            depth: way.depth + 1,
            last_move: number as u8,
        }
    }

    /// Records the cheapest way so far to the cell at `index`.
    #[inline(always)]
    fn record(&mut self, way: Way, index: usize) {
        self.tables.costs.set(index, way.cost);
        if let Some(slot) = self.tables.last_moves.get_mut(index) {
            *slot = way.last_move;
        }
    }

    /// Records `way`, and puts it on the frontier.
    #[inline(always)]
    fn reach(&mut self, way: Way, index: usize) {
        self.record(way, index);
        let ties = match self.order {
            Order::ByCost | Order::Flood { .. } => Ties::OldestFirst,
            Order::Guided(_) => Ties::NewestFirst,
        };
        self.tables.frontier.push(self.key_of(way), way, ties);
    }

    #[inline(always)]
    fn key_of(&self, way: Way) -> u64 {
        match self.order {
            Order::ByCost => way.cost,
            Order::Flood { ignored_bits } => way.cost >> ignored_bits,
            Order::Guided(goals) => way.cost + estimate(self.terrain, way.cell, goals),
        }
    }
}
