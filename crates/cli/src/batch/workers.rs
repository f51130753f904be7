//! Answering the queries of a chunk on several threads, each with a router of its own.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use breadth_shell::{Failure, Result};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub fn thread_pool(threads: usize) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Failure::system(format!("cannot start a thread: {error}")))
}

/// What `answer` makes of each query, in the order of the queries.
///
/// Once `pause_at` has passed no more are begun. The answers are then those of the first few
/// queries, and of one at least.
pub fn share_out<W: Send, Q: Sync, A: Send>(
    pool: &ThreadPool,
    workers: &mut [W],
    queries: &[Q],
    pause_at: Option<Instant>,
    answer: impl Fn(&Q, &mut W) -> A + Sync,
) -> Vec<A> {
    // Queries differ a lot in cost, so each worker takes the next one whenever it is free.
    let next = AtomicUsize::new(0);
    let work = |worker: &mut W| {
        let mut answers = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(index) else {
                return answers;
            };
            answers.push((index, answer(query, worker)));
            if pause_at.is_some_and(|pause_at| Instant::now() >= pause_at) {
                return answers;
            }
        }
    };
    let mut answers = if workers.len() == 1 || queries.len() <= 1 {
        work(&mut workers[0])
    } else {
        pool.install(|| workers.par_iter_mut().flat_map_iter(work).collect())
    };
    // Each worker's answers are in order already, and this sort only merges such runs.
    answers.sort_by_key(|&(index, _)| index);
    answers.into_iter().map(|(_, answer)| answer).collect()
}
