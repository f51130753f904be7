//! Running A* past its first goal, and picking out the states that lie on a cheapest path.

use std::collections::hash_map::Entry;
use std::fmt;

use foldhash::HashMap;

use super::ShortestPaths;
use crate::algorithms::AStarRun;
use crate::store::Id;
use crate::{AStar, Budget, Identity, Limits, Observer, Search, SpaceError, Stats, Stop, Weighted};

type Answer<S, C> = Result<Option<ShortestPaths<S, C>>, Stop>;

/// A search for all shortest paths, which [`AStar::start_all`] makes. It is like a [`Search`], but
/// has one answer with all the paths in it.
#[must_use = "a search does nothing until it is run"]
pub struct AllShortest<P: Weighted, I, H, G>(Search<AllShortestRun<P, I, H, G>>);

struct AllShortestRun<P: Weighted, I, H, G> {
    astar: AStarRun<P, I, H, G>,
    /// The cheapest goals so far.
    goals: Vec<Id>,
}

impl<P: Weighted, I, H> AStar<P, I, H> {
    /// Like [`start`](Self::start), but the search finds every cheapest path to the cheapest goals.
    /// [`all_shortest`](crate::all_shortest) is the short way to the same.
    ///
    /// A move of cost 0 could lead on to a further goal, so the goals are expanded too. A depth
    /// limit must therefore allow one step more than the paths have.
    ///
    /// ```
    /// use breadth::{AStar, Limits};
    ///
    /// let stairs = breadth::from_weighted_fn(|&n: &u32| [(n + 1, 1.0), (n + 2, 2.0)]);
    /// let builder = AStar::new(stairs).limits(Limits::new().memory(1 << 20));
    /// let paths = builder.start_all([0], |&n| n == 10).run()?.unwrap();
    /// assert_eq!(paths.count(), Some(89));
    /// # Ok::<(), breadth::Stop>(())
    /// ```
    pub fn start_all<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> AllShortest<P, I, H, G>
    where
        I: Identity<P::State>,
        H: Fn(&P::State) -> P::Cost,
        G: FnMut(&P::State) -> bool,
    {
        let Search {
            run: mut astar,
            budget,
        } = self.start(starts, goal);
        astar.tree.ties = Some(Vec::new());
        let goals = Vec::new();
        let run = AllShortestRun { astar, goals };
        AllShortest(Search { run, budget })
    }
}

impl<P, I, H, G> AllShortest<P, I, H, G>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    /// Runs until all shortest paths are known. `None` proves that there is none. After a stop the
    /// search can go on, like any other.
    pub fn run(&mut self) -> Answer<P::State, P::Cost> {
        self.run_for(u64::MAX, &mut ())
    }

    /// Runs for at most this many expansions, and then returns [`Stop::Slice`].
    pub fn run_for<O: Observer<P::State> + ?Sized>(
        &mut self,
        expansions: u64,
        observer: &mut O,
    ) -> Answer<P::State, P::Cost> {
        self.0.slice(expansions, |run, budget| {
            run.find_goals(budget, observer)?;
            Ok(run.least_cost().map(|cost| run.collect_paths(cost)))
        })
    }

    /// See [`Search::stats`].
    pub fn stats(&self) -> Stats {
        self.0.stats()
    }

    /// See [`Search::set_limits`].
    pub fn set_limits(&mut self, limits: Limits) {
        self.0.set_limits(limits);
    }

    /// See [`Search::take_error`].
    pub fn take_error(&mut self) -> Option<SpaceError> {
        self.0.take_error()
    }
}

impl<P: Weighted, I, H, G> fmt::Debug for AllShortest<P, I, H, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AllShortest").field(&self.0).finish()
    }
}

impl<P, I, H, G> AllShortestRun<P, I, H, G>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    /// Goes on until every state in the frontier is dearer than the cheapest goal. By then every
    /// state on a cheapest path has been expanded, so all their ties are known.
    fn find_goals(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let mut least_cost = self.least_cost();
        while let Some(goal) = self.astar.next_goal(least_cost, budget, observer)? {
            budget.reserve(&mut self.goals, 1)?;
            self.goals.push(goal);
            self.astar.mark_reported(goal);
            let cost = self.cost_of(goal);
            if least_cost.is_none_or(|least| cost < least) {
                least_cost = Some(cost);
            }
        }
        Ok(())
    }

    fn cost_of(&self, id: Id) -> P::Cost {
        self.astar.tree.costs[id as usize]
    }

    /// Goals come cheapest first, unless a depth limit was raised on the way.
    fn least_cost(&self) -> Option<P::Cost> {
        let costs = self.goals.iter().map(|&goal| self.cost_of(goal));
        costs.reduce(|least, cost| if cost < least { cost } else { least })
    }

    /// Walks back from the goals of this `cost` along all parents, and copies what it meets.
    fn collect_paths(&mut self, cost: P::Cost) -> ShortestPaths<P::State, P::Cost> {
        let mut ids = self.goals.clone();
        ids.retain(|&goal| self.cost_of(goal) == cost);
        let mut paths = ShortestPaths::new(cost, ids.len());
        let mut position_of: HashMap<Id, u32> = ids.iter().copied().zip(0..).collect();

        let tree = &mut self.astar.tree;
        let ties = tree.ties.get_or_insert_default();
        // A tie is void if a cheaper way to the child turned up afterwards.
        ties.retain(|tie| tie.cost == tree.costs[tie.child as usize]);
        ties.sort_unstable_by_key(|tie| tie.child);

        let tree = &self.astar.tree;
        let ties = tree.ties.as_deref().unwrap_or_default();
        let mut parents = Vec::new();
        let mut next = 0;
        while let Some(&id) = ids.get(next) {
            next += 1;
            let first_tie = ties.partition_point(|tie| tie.child < id);
            let own_ties = ties[first_tie..].iter().take_while(|tie| tie.child == id);
            parents.extend(own_ties.map(|tie| tie.parent));
            parents.extend(tree.parent(id));
            // A path is its states, so neither parallel moves nor loops make another.
            parents.retain(|&parent| parent != id);
            parents.sort_unstable();
            parents.dedup();

            let positions = parents
                .drain(..)
                .map(|parent| match position_of.entry(parent) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => {
                        ids.push(parent);
                        *unknown.insert(ids.len() as u32 - 1)
                    }
                });
            let is_start = tree.parent(id).is_none();
            paths.push(tree.store.state(id).clone(), is_start, positions);
        }
        paths
    }
}
