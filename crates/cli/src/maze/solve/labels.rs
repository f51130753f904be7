//! What a terminal shows in the cells of a maze that was searched.

use anstyle::{AnsiColor, Style};
use breadth_maze::{Movement, Route};

use super::findings::Findings;
use crate::maze::common::Question;
use crate::maze::common::terminal::{self, Label, Labels, coloured};
use crate::output::DIM;

/// In the order of `Direction`.
const ARROWS: [char; 8] = ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'];
const ROUTE_END: char = '•';
/// A cell that is off the route, but on another shortest one.
pub const ON_ANOTHER: char = '·';

const ROUTE: Style = coloured(AnsiColor::Yellow);
const OTHER_ROUTES: Style = coloured(AnsiColor::Cyan);
const GOAL: Style = coloured(AnsiColor::Red);

/// A later sign replaces an earlier one, so the ends come last.
pub fn of(question: &Question, findings: &Findings) -> Labels {
    let grid = question.grid();
    let mut labels = Labels::new(grid);
    if question.has_costs() {
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            labels.set(cell, Label::number(question.terrain.cost(cell), DIM));
        }
    }
    if let Some(paths) = findings.paths() {
        for cell in grid.cells().filter(|&cell| paths.contains(cell)) {
            labels.mark(cell, ON_ANOTHER, OTHER_ROUTES);
        }
    }
    if let Some(route) = findings.shown_route() {
        match question.terrain.movement() {
            Movement::Knight => mark_jumps(&mut labels, route, question.has_costs()),
            _ => mark_steps(&mut labels, route),
        }
        labels.mark(route.end(), ROUTE_END, ROUTE);
    }
    for &start in &question.ends.starts {
        labels.mark(start, 'S', terminal::START);
    }
    for &goal in &question.ends.goals {
        labels.mark(goal, 'G', GOAL);
    }
    labels
}

fn mark_steps(labels: &mut Labels, route: &Route) {
    for (cell, &step) in route.cells().zip(route.steps()) {
        labels.mark(cell, ARROWS[step as usize], ROUTE);
        labels.mark_way(cell, step, ARROWS[step as usize], ROUTE);
    }
}

/// No arrow points along a knight's jump, so its cells are numbered, unless they show their costs.
fn mark_jumps(labels: &mut Labels, route: &Route, has_costs: bool) {
    let between = route.cells().enumerate().skip(1);
    for (jumps, cell) in between.filter(|&(_, cell)| cell != route.end()) {
        if has_costs {
            labels.mark(cell, ROUTE_END, ROUTE);
        } else {
            labels.set(cell, Label::number(jumps, ROUTE));
        }
    }
}
