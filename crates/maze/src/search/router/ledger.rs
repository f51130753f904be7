//! What the queries on a map have cost.
//!
//! Nothing here depends on the order of the queries. So threads that review between rounds of them
//! come to the same choices as one thread does.

use breadth_random::Random;

use crate::search::work::Work;
use crate::{Cell, Grid, Method};

/// The first review waits for so many queries, or for so much work. Whoever asks only a few cheap
/// ones gains nothing by it.
const FIRST_REVIEW_QUERIES: usize = 256;
const FIRST_REVIEW_WORK: Work = Work::of_milliseconds(50);
/// The next review is due once the work has grown by this part.
const REVIEW_GROWTH: u64 = 8;

/// So many queries are kept, for other kernels to be tried on.
const SAMPLES: usize = 8;
/// A race can cost a few searches of the whole grid. The queries must have cost as much as so many.
const SEARCHES_BEFORE_RACE: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub queries: usize,
    pub work: Work,
}

/// A query, and what it cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    /// The queries with the least hashes are kept, which are a random choice of them.
    hash: usize,
    pub ends: [Cell; 2],
    pub work: Work,
}

#[derive(Clone)]
pub struct Ledger {
    /// The kernel that is in use, where there is no index.
    kernel: Method,
    since_edit: Spent,
    /// The work since the edit at which the next review is due.
    next_review: Work,
    /// All the work up to the latest race, and after it.
    before_race: Work,
    since_race: Work,
    samples: [Option<Sample>; SAMPLES],
}

impl Ledger {
    pub fn new(kernel: Method) -> Self {
        Self {
            kernel,
            since_edit: Spent::default(),
            next_review: Work::ZERO,
            before_race: Work::ZERO,
            since_race: Work::ZERO,
            samples: [None; SAMPLES],
        }
    }

    /// An index has to be paid for again. But one cell hardly changes which kernel suits the map.
    pub fn after_edit(&self) -> Self {
        Self {
            since_edit: Spent::default(),
            next_review: Work::ZERO,
            ..self.clone()
        }
    }

    pub fn kernel(&self) -> Method {
        self.kernel
    }

    pub fn since_edit(&self) -> Spent {
        self.since_edit
    }

    pub fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.samples.iter().flatten()
    }

    pub fn record(&mut self, ends: [Cell; 2], work: Work) {
        self.since_edit.queries += 1;
        self.since_edit.work += work;
        self.since_race += work;

        let hash = hash_of(ends);
        let sample = Sample { hash, ends, work };
        let slot = &mut self.samples[hash % SAMPLES];
        if slot.is_none_or(|kept| sample < kept) {
            *slot = Some(sample);
        }
    }

    pub fn is_review_due(&self) -> bool {
        let Spent { queries, work } = self.since_edit;
        let has_begun = queries >= FIRST_REVIEW_QUERIES || self.total() >= FIRST_REVIEW_WORK;
        has_begun && work > self.next_review
    }

    /// Sets the time of the next review, and returns a copy for this one to read at its leisure.
    pub fn begin_review(&mut self) -> Self {
        let work = self.since_edit.work;
        self.next_review = work + work / REVIEW_GROWTH;
        self.clone()
    }

    fn total(&self) -> Work {
        self.before_race + self.since_race
    }

    /// Each race waits twice as long as all before it, so that they take ever less of the time.
    pub fn is_race_due(&self, grid: &Grid) -> bool {
        let whole_search = Work::CELL_EXPANDED * grid.area();
        let least_wait = whole_search * SEARCHES_BEFORE_RACE;
        self.since_race >= least_wait.max(self.before_race * 2)
    }

    pub fn end_race(&mut self, winner: Method) {
        self.kernel = winner;
        self.before_race = self.total();
        self.since_race = Work::ZERO;
        self.samples = [None; SAMPLES];
    }
}

/// A hash that is the same on every platform.
fn hash_of([from, to]: [Cell; 2]) -> usize {
    let pack = |cell: Cell| (u64::from(cell.row) << 32) | u64::from(cell.col);
    Random::part(pack(from), pack(to)).below(1 << 30)
}
