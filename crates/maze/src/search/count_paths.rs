//! How many shortest paths there are, and which cells lie on them.

use std::collections::BTreeMap;
use std::fmt;

use breadth::{Budget, Limits, Stop};
use num_bigint::BigUint;

use super::flat::{CostTable, FlatSearch};
use super::pass_budget::PassBudget;
use super::units::move_units;
use crate::bits::Bits;
use crate::terrain::TerrainView;
use crate::{Cell, Grid, Length, Terrain};

/// What an entry of the frontier takes beside its digits, with the map's spare room.
const BYTES_PER_ENTRY: usize = 128;

/// The shortest paths between some starts and goals. It is shown as their number.
#[derive(Clone, Debug)]
pub struct PathCount {
    digits: String,
    length: Length,
    cells: usize,
    /// The cells that lie on a shortest path are open.
    on_a_path: Grid,
}

impl PathCount {
    /// The number of paths, as decimal digits of any length.
    pub fn count(&self) -> &str {
        &self.digits
    }

    /// The length of one of the paths. With costs, others may take more or fewer moves for the same
    /// cost.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The number of cells that lie on at least one of the paths, with the ends.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Whether `cell` lies on at least one of the paths.
    pub fn contains(&self, cell: Cell) -> bool {
        self.on_a_path.is_open(cell)
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &self.digits)
    }
}

/// Why paths were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// This open cell costs 0. A path could go round and round such cells for nothing.
    #[error("paths cannot be counted where a cell costs 0, as {0} does")]
    ZeroCost(Cell),
}

impl Terrain {
    /// Counts the cheapest paths from any of `starts` to any of `goals`. `None` proves that there is
    /// no path. Ends that are not open are ignored, and so are repeated ones.
    ///
    /// ```
    /// use breadth_maze::{Cell, Grid, Limits, Movement, Terrain};
    ///
    /// let terrain = Terrain::new(Grid::from_fn(3, 3, |_| true)?, Movement::Four);
    /// let paths = terrain.count_paths(&[Cell::new(0, 0)], &[Cell::new(2, 2)], Limits::new())?;
    /// assert_eq!(paths.unwrap().count(), "6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_paths(
        &self,
        starts: &[Cell],
        goals: &[Cell],
        limits: Limits,
    ) -> Result<Option<PathCount>, CountError> {
        let terrain = self.view();
        let mut budget = PassBudget::new(&limits);
        refuse_zero_cost(terrain, &mut budget)?;
        let mut search = FlatSearch::new();
        let mut search_budget = Budget::new(budget.limits_left());
        let Some(length) = search.search_unguided(terrain, starts, goals, &mut search_budget)?
        else {
            return Ok(None);
        };
        let distances = search.into_costs();
        budget.keep(terrain.grid.area() * size_of::<u64>());
        let paths = ShortestPaths {
            terrain,
            distances,
            length,
        };
        Ok(Some(paths.count_back_from(goals, &mut budget)?))
    }
}

fn refuse_zero_cost(terrain: TerrainView<'_>, budget: &mut PassBudget) -> Result<(), CountError> {
    if terrain.bounds.least > 0 {
        return Ok(());
    }
    for cell in terrain.grid.cells() {
        budget.advance(1)?;
        if terrain.grid.is_open(cell) && terrain.cost(cell) == 0 {
            return Err(CountError::ZeroCost(cell));
        }
    }
    Ok(())
}

/// The shortest paths from the starts, as the distances imply them.
struct ShortestPaths<'a> {
    terrain: TerrainView<'a>,
    /// They are final up to the nearest goals. Any beyond are too great to matter.
    distances: CostTable,
    length: Length,
}

impl ShortestPaths<'_> {
    /// Goes back from the nearest of `goals`, and always on from the farthest cell.
    /// Each cell adds its number of ways to a goal to those of its predecessors.
    ///
    /// Going backward meets only cells that lie on a shortest path, and a cell's number can be
    /// dropped once it is passed on. That matters, since a number may have thousands of digits.
    fn count_back_from(&self, goals: &[Cell], budget: &mut PassBudget) -> Result<PathCount, Stop> {
        let grid = self.terrain.grid;
        let mut on_a_path = Bits::zeros(grid.area());
        budget.keep(on_a_path.bytes());
        let mut frontier: BTreeMap<(u64, Cell), BigUint> = BTreeMap::new();
        let least = goals.iter().filter_map(|&goal| self.distance(goal)).min();
        for &goal in goals {
            if let Some(distance) = self.distance(goal)
                && Some(distance) == least
            {
                frontier.insert((distance, goal), 1_u8.into());
            }
        }
        let mut total = BigUint::ZERO;
        let mut cells = 0;
        let mut most_bytes = 0;
        while let Some(((distance, cell), ways)) = frontier.pop_last() {
            let bytes = BYTES_PER_ENTRY + ways.bits() as usize / 8;
            most_bytes = most_bytes.max(bytes);
            budget.hold(frontier.len().saturating_mul(most_bytes))?;
            // A cell with a long number takes as long as many cells of another pass.
            budget.advance(bytes / 16)?;

            on_a_path.set(grid.index(cell), true);
            cells += 1;
            if distance == 0 {
                total += &ways;
            }
            for (before, its_distance) in self.predecessors(cell, distance) {
                *frontier.entry((its_distance, before)).or_default() += &ways;
            }
        }
        Ok(PathCount {
            digits: total.to_string(),
            length: self.length,
            cells,
            on_a_path: Grid::from_bits(grid.cols() as usize, on_a_path),
        })
    }

    /// The cells that come just before `cell` on a shortest path to it, each with its distance.
    fn predecessors(&self, cell: Cell, distance: u64) -> impl Iterator<Item = (Cell, u64)> {
        let cost = u64::from(self.terrain.cost(cell));
        let moves_back = self.terrain.moves_from(cell);
        moves_back.filter_map(move |(back, before)| {
            let its_distance = self.distance(before)?;
            let last_move = cost * move_units(self.terrain.movement, back);
            (its_distance + last_move == distance).then_some((before, its_distance))
        })
    }

    fn distance(&self, cell: Cell) -> Option<u64> {
        let grid = self.terrain.grid;
        if !grid.contains(cell) {
            return None;
        }
        self.distances.get(grid.index(cell))
    }
}
