//! A wide beam in little memory.
//!
//! The engine's `Beam` keeps every state that it has chosen. This one keeps two layers of states,
//! and of the earlier layers only each state's parent and move.

use breadth::{Budget, Stop};

use super::quota::Quota;
use crate::model::Move;
use crate::packed::{Layered, Origin, Successor};
use crate::solve::sieve::Sieve;

/// So many states are expanded at once.
const CHUNK: usize = 256;
/// Boards are remembered for a few layers. Most duplicates lie in the same one.
const SLOTS_PER_STATE: usize = 4;
/// A state has at most so many successors, unless it is the start.
const MAX_SUCCESSORS: usize = 3;

/// An [`Origin`] in half the room, for a beam that is at most `u16::MAX` wide.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    step: Option<Move>,
}

impl Link {
    fn new(origin: Origin) -> Self {
        Self {
            parent: origin.parent as u16,
            step: origin.step,
        }
    }
}

/// The most that the beam holds for each unit of its width, until it is `depth` moves deep.
pub(super) fn bytes_per_width<P: Layered>(depth: usize) -> usize {
    2 * size_of::<P::State>()
        + MAX_SUCCESSORS * size_of::<P::Successor>()
        + SLOTS_PER_STATE * Sieve::BYTES_PER_SLOT
        + depth * size_of::<Link>()
}

/// A solution of fewer moves than `length_to_beat`, if a beam of this `width` finds one.
pub(super) fn search<P: Layered>(
    space: &P,
    start: P::State,
    width: u16,
    length_to_beat: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stop> {
    let width = usize::from(width);
    let mut sieve = Sieve::new(SLOTS_PER_STATE * width.max(1));
    let mut quota = Quota::default();
    let mut layer = vec![start];
    let mut next = Vec::new();
    let mut chunks: Vec<Vec<P::Successor>> = Vec::new();
    let mut history: Vec<Vec<Link>> = Vec::new();

    while !layer.is_empty() {
        if let Some(goal) = layer.iter().position(|state| P::estimate(state) == 0) {
            return Ok(Some(path_to(goal, &history)));
        }
        let depth = history.len() as u32 + 1;
        let may_win = |successor: &P::Successor| depth + successor.estimate() < length_to_beat;

        // Generate the successors, and count those of each rank.
        quota.clear();
        chunks.resize_with(layer.len().div_ceil(CHUNK), Vec::new);
        for (first, successors) in (0..).step_by(CHUNK).zip(&mut chunks) {
            budget.check()?;
            let parents = first..layer.len().min(first + CHUNK);
            space.generate(&layer, parents.clone(), successors);
            budget.spend(parents.len() as u64, successors.len() as u64);
            for successor in successors.iter().filter(|successor| may_win(successor)) {
                quota.count(successor.group(), successor.rank());
            }
        }

        // Keep the best of them.
        quota.share_out(width);
        next.clear();
        for successors in &chunks {
            let is_wanted = |successor: &P::Successor| {
                may_win(successor) && quota.admits(successor.group(), successor.rank())
            };
            sieve.keep(successors, is_wanted, &layer, depth, &mut next);
        }
        std::mem::swap(&mut layer, &mut next);
        history.push(layer.iter().map(P::origin).map(Link::new).collect());
    }
    Ok(None)
}

/// The moves that lead to a state of the last layer.
fn path_to(mut index: usize, history: &[Vec<Link>]) -> Vec<Move> {
    let mut moves = Vec::new();
    for links in history.iter().rev() {
        moves.extend(links[index].step);
        index = links[index].parent.into();
    }
    moves.reverse();
    moves
}
