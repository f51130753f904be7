//! Flow fields, against a plain search that goes the way of the routes.

use std::collections::HashMap;
use std::time::Duration;

use breadth_maze::{Cancel, Cell, Grid, Limits, Movement, Stop, Terrain};
use proptest::prelude::*;

use crate::plain::{Fixed, as_float, move_cost, moves_from};
use crate::terrains::{config, open_cells, terrains};

/// Bellman and Ford's method: tries every move until no cell finds a cheaper way.
fn plain_costs_left(terrain: &Terrain, goals: &[Cell]) -> HashMap<Cell, Fixed> {
    let open = open_cells(terrain.grid());
    let open_goals = goals.iter().filter(|goal| open.contains(goal));
    let mut left: HashMap<Cell, Fixed> = open_goals.map(|&goal| (goal, 0)).collect();
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &cell in &open {
            for (next, step) in moves_from(terrain, cell) {
                let Some(rest) = left.get(&next) else {
                    continue;
                };
                let cost = step + rest;
                if left.get(&cell).is_none_or(|&known| cost < known) {
                    left.insert(cell, cost);
                    has_changed = true;
                }
            }
        }
    }
    left
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn following_a_field_reaches_a_goal_at_the_least_cost(
        terrain in terrains(1..16, 1..16),
        goals in prop::collection::vec((0..12_u32, 0..12_u32), 0..5),
    ) {
        let goals: Vec<Cell> = goals.into_iter().map(|(row, col)| Cell::new(row, col)).collect();
        let field = terrain.flow_field(&goals, Limits::new()).unwrap();
        let expected = plain_costs_left(&terrain, &goals);
        let grid = terrain.grid();
        let outside = [Cell::new(0, grid.cols()), Cell::new(u32::MAX, 0)];
        for first in grid.cells().chain(outside) {
            let Some(&least) = expected.get(&first) else {
                prop_assert_eq!(field.cost(first), None);
                prop_assert_eq!((field.next(first), field.direction(first)), (None, None));
                continue;
            };
            prop_assert!((field.cost(first).unwrap() - as_float(least)).abs() < 1e-6);
            let by_direction = field.direction(first).map(|direction| first.toward(direction));
            let is_knight = terrain.movement() == Movement::Knight;
            prop_assert_eq!(by_direction, field.next(first).filter(|_| !is_knight));

            let way = std::iter::successors(Some(first), |&cell| field.next(cell));
            let way: Vec<Cell> = way.take(expected.len() + 1).collect();
            prop_assert!(way.len() <= expected.len(), "a circle from {}", first);
            prop_assert_eq!(way.iter().position(|cell| goals.contains(cell)), Some(way.len() - 1));
            let moves = way.windows(2).map(|pair| move_cost(&terrain, pair[0], pair[1]));
            prop_assert_eq!(moves.sum::<Option<Fixed>>(), Some(least));
        }
    }
}

#[test]
fn a_field_obeys_the_limits() {
    let terrain = Terrain::new(Grid::from_fn(300, 300, |_| true).unwrap(), Movement::Four);
    let stop_at = |limits| terrain.flow_field(&[Cell::new(0, 0)], limits).unwrap_err();
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(stop_at(Limits::new().memory(800_000)), Stop::Memory);
    assert_eq!(stop_at(Limits::new().time(Duration::ZERO)), Stop::Time);
    assert_eq!(stop_at(Limits::new().cancel(cancel)), Stop::Cancelled);
}
