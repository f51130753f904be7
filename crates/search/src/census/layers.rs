//! A census with sorted layers: all successors of a layer, sorted, less the states of earlier layers.

use std::sync::Mutex;

use super::code::Code;
use super::crew::{Crew, Result, locked};
use super::{CensusError, Encoded};
use crate::store::bytes_of;
use crate::{Stop, Successors};

/// What the next layer is made from. Both are sorted.
#[derive(Clone, Copy)]
pub struct Frontier<L> {
    pub last: L,
    /// With reversible moves the layer before the last, and otherwise all before it.
    pub older: L,
}

/// Returns some of the farthest states.
pub fn count<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    starts: &[P::State],
    crew: &Crew,
) -> Result<Vec<Code<W>>> {
    let mut first: Vec<Code<W>> = starts.iter().map(|start| Code::of(space, start)).collect();
    first.sort_unstable();
    first.dedup();
    crew.record(first.len() as u64);
    let mut frontier = Frontier {
        last: first.clone(),
        older: Vec::new(),
    };

    let mut is_in_memory = crew.census.work_dir.is_none();
    while is_in_memory && crew.goes_on() {
        match advance(space, &mut frontier, crew) {
            Err(CensusError::Stopped(Stop::Memory, _)) if crew.census.spills => {
                is_in_memory = false
            }
            result => result?,
        }
    }
    #[cfg(feature = "disk")]
    if !is_in_memory {
        return super::disk::count(space, &first, frontier, crew);
    }
    Ok(frontier
        .last
        .into_iter()
        .take(crew.census.samples)
        .collect())
}

/// The bytes set aside for the threads' own buffers.
pub fn scratch_bytes(crew: &Crew) -> usize {
    (crew.census.limits.memory / 16).min(crew.threads() << 20)
}

/// Moves one layer on. After an error the frontier is as it was.
fn advance<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    frontier: &mut Frontier<Vec<Code<W>>>,
    crew: &Crew,
) -> Result {
    let Frontier { last, older } = &*frontier;
    let held = bytes_of(last) + bytes_of(older) + scratch_bytes(crew);
    let next = Mutex::new(Vec::new());
    expand(space, last.iter().copied().map(Ok), crew, |successors| {
        let next = &mut *locked(&next);
        if next.capacity() - next.len() < successors.len() {
            let mut larger = crew.allocate(
                (next.len() * 3 / 2 + successors.len()).max(last.len() * 3),
                held + bytes_of(next),
            )?;
            larger.append(next);
            *next = larger;
        }
        next.append(successors);
        Ok(())
    })?;
    let mut next = std::mem::take(&mut *locked(&next));
    crew.sort(&mut next);
    next.dedup();
    for seen in [last, older] {
        let mut at = 0;
        next.retain(|code| {
            at += seen[at..]
                .iter()
                .take_while(|&earlier| earlier < code)
                .count();
            seen.get(at) != Some(code)
        });
    }
    next.shrink_to_fit();

    let mut all_older = None;
    if !crew.census.reversible {
        let merged =
            all_older.insert(crew.allocate(last.len() + older.len(), held + bytes_of(&next))?);
        merged.extend(merge(last.iter().copied().map(Ok), older.iter().copied().map(Ok)).flatten());
    }
    if crew.record(next.len() as u64) {
        let last = std::mem::replace(&mut frontier.last, next);
        frontier.older = all_older.unwrap_or(last);
    }
    Ok(())
}

/// Expands `layer` on all threads, and hands the successors to `take` in bunches, in no fixed order.
pub fn expand<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    layer: impl Iterator<Item = Result<Code<W>>> + Send,
    crew: &Crew,
    take: impl Fn(&mut Vec<Code<W>>) -> Result + Sync,
) -> Result {
    let bunch = (scratch_bytes(crew) / crew.threads() / size_of::<Code<W>>() / 8).max(16);
    // Emptied by the first thread that fails, so that the others stop too.
    let layer = Mutex::new(Some(layer));
    let work = || {
        let (mut successors, mut parents, mut codes) = (Successors::new(), Vec::new(), Vec::new());
        loop {
            locked(&layer)
                .iter_mut()
                .flatten()
                .take(bunch)
                .try_for_each(|code| code.map(|code| parents.push(code)))?;
            let Some(&first) = parents.first() else {
                return Ok(());
            };
            debug_assert!(
                !crew.census.reversible || leads_back(space, first),
                "`reversible` is set, but a move cannot be undone"
            );
            let (expanded, mut generated) = (parents.len(), 0);
            for (index, parent) in parents.drain(..).enumerate() {
                space.successors(&parent.state(space), &mut successors);
                codes.extend(successors.drain().map(|(_, state)| Code::of(space, &state)));
                if codes.len() >= bunch * 2 || index + 1 == expanded {
                    generated += codes.len();
                    take(&mut codes)?;
                    codes.clear();
                }
            }
            crew.spend(expanded, generated)?;
        }
    };
    crew.together(|| work().inspect_err(|_| *locked(&layer) = None))
}

fn leads_back<P: Encoded<W>, const W: usize>(space: &P, code: Code<W>) -> bool {
    let next_to = |code: Code<W>| {
        let mut successors = Successors::new();
        space.successors(&code.state(space), &mut successors);
        successors
            .drain()
            .map(|(_, state)| Code::of(space, &state))
            .collect::<Vec<_>>()
    };
    next_to(code)
        .into_iter()
        .all(|next| next_to(next).contains(&code))
}

/// Two sorted sequences as one. An error comes out as soon as it is met.
pub fn merge<T: Ord>(
    a: impl Iterator<Item = Result<T>>,
    b: impl Iterator<Item = Result<T>>,
) -> impl Iterator<Item = Result<T>> {
    let (mut a, mut b) = (a.peekable(), b.peekable());
    std::iter::from_fn(move || match (a.peek(), b.peek()) {
        (Some(Ok(first)), Some(Ok(second))) if second < first => b.next(),
        (None, _) | (_, Some(Err(_))) => b.next(),
        _ => a.next(),
    })
}
