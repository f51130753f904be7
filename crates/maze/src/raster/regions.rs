//! The connected parts of a mask.
//!
//! They are found from its runs, the unbroken stretches of a row, and not from its pixels. Each run
//! is joined with those that it touches in the row above, in a union-find forest.

use std::ops::Range;

use super::bounds::Bounds;
use super::mask::Mask;
use crate::Cell;

/// Which pixels are connected.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Touching {
    Sides,
    /// Walls are connected so, since a route cannot pass between two that share a corner.
    SidesAndCorners,
}

#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// Its index in [`Regions::all`].
    pub id: usize,
    pub bounds: Bounds,
    pub area: u64,
    /// The sides of its pixels that face another region or none.
    pub perimeter: u64,
}

pub struct Regions {
    frame: Bounds,
    runs: Vec<Range<u32>>,
    /// Where in `runs` each row begins, and the last one ends.
    row_starts: Vec<u32>,
    /// The region of each run.
    ids: Vec<u32>,
    /// In the order of their first pixels.
    pub all: Vec<Region>,
}

impl Regions {
    pub fn of(mask: &Mask, touching: Touching) -> Self {
        let frame = mask.frame();
        let mut regions = Self {
            frame,
            runs: Vec::new(),
            row_starts: vec![0],
            ids: Vec::new(),
            all: Vec::new(),
        };
        for row in frame.rows() {
            regions.runs.extend(mask.runs(row));
            regions.row_starts.push(regions.runs.len() as u32);
        }
        let (parents, shared) = regions.join_runs(touching);
        regions.number_regions(parents, &shared);
        regions
    }

    fn runs_of_row(&self, row: u32) -> Range<usize> {
        self.row_starts[row as usize] as usize..self.row_starts[row as usize + 1] as usize
    }

    /// For each run its parent, which comes no later than itself, and the pixels that it shares
    /// with the row above.
    fn join_runs(&self, touching: Touching) -> (Vec<u32>, Vec<u32>) {
        // Runs that meet only at a corner are one column short of overlapping.
        let slack = u32::from(touching == Touching::SidesAndCorners);
        let mut parents: Vec<u32> = (0..self.runs.len() as u32).collect();
        let mut shared = vec![0; self.runs.len()];
        for row in self.frame.rows().skip(1) {
            let mut above = self.runs_of_row(row - 1);
            for index in self.runs_of_row(row) {
                let run = &self.runs[index];
                // A run above that ends left of this one is also left of all later ones.
                while !above.is_empty() && self.runs[above.start].end + slack <= run.start {
                    above.start += 1;
                }
                for other_index in above.clone() {
                    let other = &self.runs[other_index];
                    if other.start >= run.end + slack {
                        break;
                    }
                    shared[index] += run.end.min(other.end) - run.start.max(other.start);
                    let own_root = root(&mut parents, index as u32);
                    let other_root = root(&mut parents, other_index as u32);
                    parents[own_root.max(other_root) as usize] = own_root.min(other_root);
                }
            }
        }
        (parents, shared)
    }

    /// Turns each run's parent into its region's id. The parent has already been turned, as it
    /// comes first.
    fn number_regions(&mut self, mut ids: Vec<u32>, shared: &[u32]) {
        for row in self.frame.rows() {
            for index in self.runs_of_row(row) {
                let run = &self.runs[index];
                let bounds = Bounds::new(Cell::new(row, run.start), Cell::new(row, run.end - 1));
                let parent = ids[index] as usize;
                if parent == index {
                    ids[index] = self.all.len() as u32;
                    self.all.push(Region {
                        id: self.all.len(),
                        bounds,
                        area: 0,
                        perimeter: 0,
                    });
                } else {
                    ids[index] = ids[parent];
                }
                let region = &mut self.all[ids[index] as usize];
                region.bounds = region.bounds.joined(bounds);
                region.area += bounds.area();
                // A run has two ends, a top and a bottom. Each pixel shared with the row above
                // hides one side of both runs.
                region.perimeter += 2 + 2 * (bounds.area() - u64::from(shared[index]));
            }
        }
        self.ids = ids;
    }

    /// The region that `cell` is in, if any.
    pub fn at(&self, cell: Cell) -> Option<Region> {
        if !self.frame.contains(cell) {
            return None;
        }
        let indices = self.runs_of_row(cell.row);
        let runs = &self.runs[indices.clone()];
        let found = runs.partition_point(|run| run.end <= cell.col);
        if !runs.get(found)?.contains(&cell.col) {
            return None;
        }
        let id = self.ids[indices.start + found];
        Some(self.all[id as usize])
    }

    pub fn largest(&self) -> Option<Region> {
        self.all.iter().copied().max_by_key(|region| region.area)
    }

    /// The pixels of the regions that are wanted.
    pub fn mask_of(&self, is_wanted: impl Fn(&Region) -> bool) -> Mask {
        let wanted: Vec<bool> = self.all.iter().map(is_wanted).collect();
        let mut mask = Mask::empty(self.frame.height(), self.frame.width());
        for row in self.frame.rows() {
            for index in self.runs_of_row(row) {
                if wanted[self.ids[index] as usize] {
                    mask.set_run(row, self.runs[index].clone(), true);
                }
            }
        }
        mask
    }

    /// The pixels of `region`, in reading order.
    pub fn cells(&self, region: Region) -> impl Iterator<Item = Cell> {
        region.bounds.rows().flat_map(move |row| {
            let own = self
                .runs_of_row(row)
                .filter(move |&index| self.ids[index] as usize == region.id);
            own.flat_map(move |index| self.runs[index].clone().map(move |col| Cell::new(row, col)))
        })
    }
}

/// The first run of the region that `run` is in. On the way, each run that is passed gets its
/// grandparent for a parent, which halves the way for the next time.
fn root(parents: &mut [u32], mut run: u32) -> u32 {
    while parents[run as usize] != run {
        let grandparent = parents[parents[run as usize] as usize];
        parents[run as usize] = grandparent;
        run = grandparent;
    }
    run
}
