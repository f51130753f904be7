//! The connected parts of a mask, with their bounds, areas and perimeters.

use std::ops::Range;

use super::bounds::Bounds;
use super::mask::Mask;
use crate::Cell;
use crate::labelling::{Run, Touching, UnionFind, touching_pairs};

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
    runs: Vec<Run>,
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
        let (sets, shared) = regions.join_runs(touching);
        (regions.ids, _) = sets.into_labels();
        regions.measure_regions(&shared);
        regions
    }

    fn runs_of_row(&self, row: u32) -> Range<usize> {
        self.row_starts[row as usize] as usize..self.row_starts[row as usize + 1] as usize
    }

    /// The sets of connected runs, and for each run the pixels that it shares with the row above.
    fn join_runs(&self, touching: Touching) -> (UnionFind, Vec<u32>) {
        let mut sets = UnionFind::with_capacity(self.runs.len());
        self.runs.iter().for_each(|_| sets.add());
        let mut shared = vec![0; self.runs.len()];
        for row in self.frame.rows().skip(1) {
            let above = self.runs_of_row(row - 1);
            let below = self.runs_of_row(row);
            for (upper, lower) in touching_pairs(&self.runs, above, below, touching) {
                sets.union(upper, lower);
                let start = self.runs[upper].start.max(self.runs[lower].start);
                let end = self.runs[upper].end.min(self.runs[lower].end);
                shared[lower] += end - start;
            }
        }
        (sets, shared)
    }

    fn measure_regions(&mut self, shared: &[u32]) {
        for row in self.frame.rows() {
            for index in self.runs_of_row(row) {
                let run = &self.runs[index];
                let bounds = Bounds::new(Cell::new(row, run.start), Cell::new(row, run.end - 1));
                let id = self.ids[index] as usize;
                if id == self.all.len() {
                    self.all.push(Region {
                        id,
                        bounds,
                        area: 0,
                        perimeter: 0,
                    });
                }
                let region = &mut self.all[id];
                region.bounds = region.bounds.joined(bounds);
                region.area += bounds.area();
                // A run has two ends, a top and a bottom. Each pixel shared with the row above
                // hides one side of both runs.
                region.perimeter += 2 + 2 * (bounds.area() - u64::from(shared[index]));
            }
        }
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
