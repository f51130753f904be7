//! The shades in which costs are shown.

use std::collections::BTreeSet;

use breadth_maze::{Cell, Costs, Grid, Terrain};

use crate::scene::Colour;
use crate::theme::Theme;

/// The ten digits get a shade each. More shades could not be told apart.
const MAX_LEVELS: usize = 10;
/// With more costs than this, the levels are chosen from a sample of them.
const MAX_KEPT_COSTS: usize = 2000;
/// Up to so many costs are read as kinds of ground, such as road, swamp and wall.
const MAX_KINDS: usize = 4;
/// The dearness of the costs from 0 to 9 on the fixed scale. The window's brushes, which are 1, 2,
/// 5 and 9, are evenly spaced.
const DIGIT_DEARNESS: [f32; 10] = [0.0, 0.0, 0.33, 0.45, 0.56, 0.67, 0.76, 0.84, 0.92, 1.0];
/// The window looks at about so many cells to choose a scale, since it does so in every frame.
const SAMPLED_CELLS: u32 = 16_384;

/// The colour that a cell of this `cost` has in the window, or would have if it were painted on
/// `terrain`.
pub fn ground_colour(cost: u32, terrain: &Terrain, theme: &Theme) -> Colour {
    let dearness = match terrain.costs() {
        Some(costs) => CostScale::steady(terrain.grid(), costs).dearness_of_cost(cost),
        None => fixed_dearness(cost),
    };
    theme.open.toward(theme.dear, dearness)
}

fn fixed_dearness(cost: u32) -> f32 {
    DIGIT_DEARNESS.get(cost as usize).copied().unwrap_or(1.0)
}

/// Sorts a maze's costs into levels, from the cheapest at 0 to the dearest.
///
/// Levels go by rank and not by size, so that one very dear cell does not leave the others alike.
pub(super) struct CostScale<'a> {
    costs: &'a Costs,
    /// The least cost of each level.
    thresholds: Vec<u32>,
    /// Whether each level has only one cost.
    is_exact: bool,
    /// Whether the shades go by [`DIGIT_DEARNESS`], and not by the levels.
    is_fixed: bool,
}

impl<'a> CostScale<'a> {
    /// The scale that tells this maze's costs apart best.
    pub fn ranked(grid: &Grid, costs: &'a Costs) -> Self {
        Self::with_levels_for(&distinct_costs(grid, costs), costs)
    }

    /// A scale on which the costs from 1 to 9 keep their shades while a maze is painted. A maze
    /// with other costs is ranked.
    pub fn steady(grid: &Grid, costs: &'a Costs) -> Self {
        let sample = sampled_costs(grid, costs);
        Self {
            is_fixed: sample.iter().all(|cost| (1..=9).contains(cost)),
            ..Self::with_levels_for(&sample, costs)
        }
    }

    fn with_levels_for(distinct: &[u32], costs: &'a Costs) -> Self {
        let levels = distinct.len().min(MAX_LEVELS);
        let threshold = |level: usize| distinct[level * distinct.len() / levels];
        Self {
            costs,
            thresholds: (0..levels).map(threshold).collect(),
            is_exact: levels == distinct.len(),
            is_fixed: false,
        }
    }

    pub fn cost(&self, cell: Cell) -> u32 {
        self.costs.get(cell).unwrap_or(0)
    }

    /// From 0 for the cheapest cells to 1 for the dearest.
    pub fn dearness(&self, cell: Cell) -> f32 {
        self.dearness_of_cost(self.cost(cell))
    }

    fn dearness_of_cost(&self, cost: u32) -> f32 {
        if self.is_fixed {
            return fixed_dearness(cost);
        }
        let reached = self.thresholds.partition_point(|&least| least <= cost);
        self.dearness_of_level(reached.saturating_sub(1))
    }

    fn dearness_of_level(&self, level: usize) -> f32 {
        level as f32 / (self.thresholds.len().max(2) - 1) as f32
    }

    /// Whether the costs are so few that the shades tell them apart without numbers.
    pub fn has_few_kinds(&self) -> bool {
        self.thresholds.len() <= MAX_KINDS
    }

    /// Whether there is a kind of ground that is dearest, like a wall that can be broken.
    pub fn has_breaches(&self) -> bool {
        self.has_few_kinds() && self.thresholds.len() > 1
    }

    /// Whether a route that enters `cell` breaks through such ground.
    pub fn is_breach(&self, cell: Cell) -> bool {
        self.has_breaches() && self.dearness(cell) == 1.0
    }

    /// Each level's colour, with its cost as `5`, or as `5+` if the level has several.
    pub fn levels(&self, theme: &Theme) -> impl Iterator<Item = (Colour, String)> {
        let and_more = if self.is_exact { "" } else { "+" };
        let thresholds = self.thresholds.iter().enumerate();
        thresholds.map(move |(level, least)| {
            let colour = theme.open.toward(theme.dear, self.dearness_of_level(level));
            (colour, format!("{least}{and_more}"))
        })
    }
}

/// The costs of the open cells in order, each once. If they are very many it is an even sample,
/// which has the least.
fn distinct_costs(grid: &Grid, costs: &Costs) -> Vec<u32> {
    let area = grid.rows() as usize * grid.cols() as usize;
    // It is odd, since the width of a map and of its patterns is often a power of two.
    let sample_stride = (area / MAX_KEPT_COSTS) | 1;
    let open = grid.cells().filter(|&cell| grid.is_open(cell));
    let mut kept = BTreeSet::new();
    let mut least = None;
    for (index, cost) in open.filter_map(|cell| costs.get(cell)).enumerate() {
        // A few are always kept, so that a rare cost among few gets its level.
        if kept.len() <= MAX_LEVELS || index % sample_stride == 0 {
            kept.insert(cost);
        }
        least = Some(cost.min(least.unwrap_or(cost)));
    }
    kept.extend(least);
    kept.into_iter().collect()
}

/// The costs of evenly spread open cells in order, each once.
fn sampled_costs(grid: &Grid, costs: &Costs) -> Vec<u32> {
    let area = grid.rows() * grid.cols();
    let stride = (area / SAMPLED_CELLS) | 1;
    let indices = (0..area).step_by(stride as usize);
    let cells = indices.map(|index| Cell::new(index / grid.cols(), index % grid.cols()));
    let open = cells.filter(|&cell| grid.is_open(cell));
    let mut sample: Vec<u32> = open.filter_map(|cell| costs.get(cell)).collect();
    sample.sort_unstable();
    sample.dedup();
    sample
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels_for(cost_of: impl Fn(u32) -> u32) -> Vec<String> {
        let grid = Grid::from_fn(100, 100, |cell| cell != Cell::new(0, 0)).unwrap();
        let costs = Costs::from_fn(100, 100, |cell| cost_of(cell.row * 100 + cell.col)).unwrap();
        let scale = CostScale::ranked(&grid, &costs);
        let levels = scale.levels(&Theme::LIGHT);
        levels.map(|(_, label)| label).collect()
    }

    #[test]
    fn a_rare_cost_has_a_level_and_a_walls_cost_has_none() {
        let cost_of = |index| match index {
            0 => 7,
            9998 => u32::MAX,
            _ => 1,
        };
        assert_eq!(labels_for(cost_of), ["1", "4294967295"]);
    }

    #[test]
    fn many_costs_share_levels_that_begin_at_the_least() {
        let labels = labels_for(|index| 10_000 - index);
        assert_eq!(labels.len(), MAX_LEVELS);
        assert_eq!(labels[0], "1+");
    }
}
