//! The searches as single calls on closures.
//!
//! Moves have no names here, so a path is made of the stored states, and the closure is not asked
//! again along it.

use std::cell::Cell;
use std::hash::Hash;

use crate::space::shared;
use crate::{
    AStar, Bfs, Outcome, ShortestPaths, Space, Stop, Weighted, WholeCost, from_fn,
    from_weighted_fn, try_from_fn,
};

/// Finds a path of the fewest steps from `start` to a state for which `goal` holds.
///
/// `next` gives the states that are one step from a state, and is called at most once for each.
/// There is no limit, so an endless space without a goal fills the memory: use [`Bfs`] with
/// [`from_fn`] to bound a search.
///
/// ```
/// let jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
/// let knight = |&(x, y): &(i32, i32)| jumps.map(|(dx, dy)| (x + dx, y + dy));
/// let outcome = breadth::bfs((0, 0), knight, |&square| square == (7, 7));
/// assert_eq!(outcome.path().unwrap().len(), 6);
/// ```
pub fn bfs<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    next: impl FnMut(&S) -> I,
    goal: impl FnMut(&S) -> bool,
) -> Outcome<S, ()> {
    bfs_in(from_fn(shared(next)), start, goal)
}

/// Like [`bfs`], for a `next` that can fail. The first error that the search meets before it sees a
/// goal ends it, and is returned.
///
/// ```
/// let next = |&n: &u8| n.checked_mul(2).map(|double| [double]).ok_or("too large");
/// assert!(breadth::try_bfs(1, next, |&n| n == 64).is_ok());
/// assert_eq!(breadth::try_bfs(1, next, |&n| n == 65), Err("too large"));
/// ```
pub fn try_bfs<S: Clone + Eq + Hash, I: IntoIterator<Item = S>, E>(
    start: S,
    mut next: impl FnMut(&S) -> Result<I, E>,
    goal: impl FnMut(&S) -> bool,
) -> Result<Outcome<S, ()>, E> {
    // The search takes only errors that can be boxed, and `E` may be anything. So it waits here.
    let kept_error = Cell::new(None);
    let next = |state: &S| {
        next(state).map_err(|error| {
            kept_error.set(Some(error));
            Stop::Failed
        })
    };
    let outcome = bfs_in(try_from_fn(shared(next)), start, goal);
    match (outcome, kept_error.into_inner()) {
        (Outcome::Stopped(Stop::Failed), Some(error)) => Err(error),
        (outcome, _) => Ok(outcome),
    }
}

/// Like [`bfs`], on every core, and with the same path. It runs in rayon's current thread pool.
/// [`ParallelBfs`](crate::ParallelBfs) takes limits and a number of threads.
///
/// ```
/// let outcome = breadth::par_bfs(1_u64, |&n| [n + 1, n * 2], |&n| n == 100);
/// assert_eq!(outcome.path().unwrap().states(), [1, 2, 3, 6, 12, 24, 25, 50, 100]);
/// ```
#[cfg(feature = "parallel")]
pub fn par_bfs<S: Clone + Eq + Hash + Send + Sync, I: IntoIterator<Item = S>>(
    start: S,
    next: impl Fn(&S) -> I + Sync,
    goal: impl Fn(&S) -> bool + Sync,
) -> Outcome<S, ()> {
    let mut search = crate::ParallelBfs::new(from_fn(&next)).start([start], &goal);
    Outcome::of(search.slice(u64::MAX, |run, budget| {
        let goal = run.next_goal(budget)?;
        Ok(goal.map(|goal| crate::Path::of_unit_moves(run.states_to(goal))))
    }))
}

/// Finds a cheapest path by Dijkstra's algorithm. `next` gives the successors of a state, each with
/// the cost of the move there, and is called at most once for each state.
///
/// Costs are integers of any type, and a negative one is a panic. For floats or limits use
/// [`AStar`] with [`from_weighted_fn`].
///
/// ```
/// // Walk one stop for 2, or ride five for 7.
/// let outcome = breadth::dijkstra(0, |&stop| [(stop + 1, 2), (stop + 5, 7)], |&stop| stop == 11);
/// assert_eq!(outcome.path().unwrap().cost(), 16);
/// ```
pub fn dijkstra<S: Clone + Eq + Hash, C: WholeCost, I: IntoIterator<Item = (S, C)>>(
    start: S,
    next: impl FnMut(&S) -> I,
    goal: impl FnMut(&S) -> bool,
) -> Outcome<S, (), C> {
    astar(start, next, |_| C::default(), goal)
}

/// Like [`dijkstra`], guided by an `estimate` of the cost from a state to the nearest goal.
///
/// The estimate must never be too high, or the path may not be the cheapest. It need not be
/// consistent; if it is not, a state may be expanded again.
///
/// ```
/// let next = |&stop: &u32| [(stop + 1, 2), (stop + 5, 7)];
/// let outcome = breadth::astar(0, next, |&stop| stop.abs_diff(11), |&stop| stop == 11);
/// assert_eq!(outcome.path().unwrap().cost(), 16);
/// ```
pub fn astar<S: Clone + Eq + Hash, C: WholeCost, I: IntoIterator<Item = (S, C)>>(
    start: S,
    next: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> C,
    goal: impl FnMut(&S) -> bool,
) -> Outcome<S, (), C> {
    let search = guided(next, estimate).start([start], goal);
    search.without_actions().run()
}

/// Finds every cheapest path, with the arguments of [`dijkstra`]. If several goals are equally
/// cheap, the paths to all of them count. `None` proves that there is no path.
///
/// [`AStar::start_all`] does the same with limits or a heuristic.
///
/// ```
/// // From one corner of a 3×3 grid to the other, going right or down.
/// let next = |&(x, y): &(u8, u8)| [((x + 1, y), 1), ((x, y + 1), 1)];
/// let best = breadth::all_shortest((0, 0), next, |&cell| cell == (2, 2))?.unwrap();
/// assert_eq!((best.cost(), best.count(), best.states().count()), (4, Some(6), 9));
/// assert!(best.paths().all(|path| path.len() == 5));
/// # Ok::<(), breadth::Stop>(())
/// ```
pub fn all_shortest<S: Clone + Eq + Hash, C: WholeCost, I: IntoIterator<Item = (S, C)>>(
    start: S,
    next: impl FnMut(&S) -> I,
    goal: impl FnMut(&S) -> bool,
) -> Result<Option<ShortestPaths<S, C>>, Stop> {
    guided(next, |_| C::default())
        .start_all([start], goal)
        .run()
}

/// A* on closures, with a bucket queue.
fn guided<S: Clone, C: WholeCost, I: IntoIterator<Item = (S, C)>>(
    next: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> C,
) -> AStar<impl Weighted<State = S, Cost = C>, crate::ByState, impl Fn(&S) -> C> {
    let space = from_weighted_fn(shared(next));
    AStar::new(space).heuristic(shared(estimate)).buckets()
}

fn bfs_in<S: Clone + Eq + Hash>(
    space: impl Space<State = S>,
    start: S,
    goal: impl FnMut(&S) -> bool,
) -> Outcome<S, ()> {
    let search = Bfs::new(space).start([start], goal);
    search.without_actions().run()
}
