//! When to build a hierarchy.
//!
//! Nobody knows how many queries will follow. So this is the problem of renting skis or buying
//! them, and has the same answer: buy once the rent so far would have paid for them. But if the
//! queries end just then, buying has doubled their time. So it waits until they have paid three
//! times over, and then the loss is a third at most.

use super::ledger::Spent;
use crate::search::hierarchy::{Forecast, Hierarchy};
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Grid, Moves};

/// A forecast waits until the queries have cost so many times as much.
const FORECASTS_PAID: usize = 4;
/// Building waits until it would have saved so many times its cost.
const BUILDINGS_PAID: usize = 3;
/// After a failed attempt, the queries must have cost so many times as much as before it.
const BACKOFF: usize = 4;

#[derive(Default)]
pub struct Investment {
    forecast: Option<Forecast>,
    next_attempt: Work,
}

impl Investment {
    /// A hierarchy, if the queries since the last edit would have paid for it.
    pub fn build_if_paid(
        &mut self,
        grid: &Grid,
        moves: Moves,
        spent: Spent,
        budget: &mut PassBudget,
    ) -> Option<Hierarchy> {
        if spent.work < self.next_attempt || spent.work < Forecast::work_for(grid) * FORECASTS_PAID
        {
            return None;
        }
        self.attempt(grid, moves, spent, budget)
            .unwrap_or_else(|_| {
                self.next_attempt = spent.work * BACKOFF;
                None
            })
    }

    fn attempt(
        &mut self,
        grid: &Grid,
        moves: Moves,
        spent: Spent,
        budget: &mut PassBudget,
    ) -> Result<Option<Hierarchy>, breadth::Stop> {
        let forecast = match self.forecast {
            Some(forecast) => forecast,
            None => *self.forecast.insert(Forecast::new(grid, moves, budget)?),
        };
        let saving = spent
            .work
            .saturating_sub(forecast.each_query * spent.queries);
        if saving < forecast.building * BUILDINGS_PAID {
            return Ok(None);
        }
        // If the forecast was far too low, building is given up once it has used the whole saving.
        Hierarchy::new(grid, moves, saving, budget).map(Some)
    }
}
