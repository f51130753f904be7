//! Depth-first search.

use crate::identity::builder_methods;
use crate::search::{Advance, Sealed};
use crate::store::{Tree, bytes_of, for_each_successor, reserve};
use crate::{
    Algorithm, Budget, ByState, Identity, Limits, Observer, Search, Side, Space, Stop, Successors,
};

/// Depth-first search: breadth-first search with a stack for the queue. Its path is not the shortest.
///
/// The first start and the first successor are followed first. A state joins the stack once, when it is first seen,
/// so under a depth limit a goal may be missed that a shorter way would reach; the outcome is then [`Stop::Depth`].
///
/// ```
/// # use breadth::{Dfs, Space, Successors};
/// # struct Hops;
/// # impl Space for Hops {
/// #     type State = u8;
/// #     type Action = ();
/// #     fn successors(&self, n: &u8, out: &mut Successors<u8, ()>) { out.push((), n + 2); out.push((), n + 5) }
/// # }
/// // Hops of 2 or 5.
/// let path = Dfs::new(Hops).start([0], |&n| n == 10).run().into_path().unwrap();
/// assert_eq!(path.states(), [0, 2, 4, 6, 8, 10]);
/// assert!(!path.is_proven_shortest());
/// ```
#[must_use]
pub struct Dfs<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
}

impl<P: Space> Dfs<P> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
        }
    }
}

impl<P: Space, I> Dfs<P, I> {
    builder_methods!(Dfs {} with dense);

    /// Starts from each of `starts` in turn.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<DfsRun<P, I, G>>
    where
        I: Identity<P::State>,
        G: FnMut(&P::State) -> bool,
    {
        let run = DfsRun {
            space: self.space,
            identity: self.identity,
            goal,
            starts: starts.into_iter().collect(),
            tree: Tree::new(Side::Forward),
            successors: Successors::new(),
            tested: 0,
            stack: Vec::new(),
            too_deep: Vec::new(),
        };
        Search::new(run, self.limits)
    }
}

/// [`Dfs`] under way.
pub struct DfsRun<P: Space, I, G> {
    space: P,
    identity: I,
    goal: G,
    starts: Vec<P::State>,
    tree: Tree<P::State>,
    successors: Successors<P::State, P::Action>,
    /// The states numbered below this have been tested for being a goal.
    tested: u32,
    /// Number and depth.
    stack: Vec<(u32, u32)>,
    /// Set aside at the depth limit, in case it is raised.
    too_deep: Vec<(u32, u32)>,
}

impl<P: Space, I, G> Sealed for DfsRun<P, I, G> {}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> Algorithm for DfsRun<P, I, G> {
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Self {
            space,
            identity,
            tree,
            stack,
            too_deep,
            ..
        } = self;
        if !self.starts.is_empty() {
            tree.plant(identity, &mut self.starts, budget, observer)?;
            stack.extend((0..tree.len()).rev().map(|id| (id, 0)));
        }
        loop {
            while self.tested < tree.len() {
                let id = self.tested;
                self.tested += 1;
                if (self.goal)(tree.state(id)) {
                    return Ok(Some(tree.path(space, identity, id, false)));
                }
            }
            let Some(&(id, depth)) = stack.last() else {
                if too_deep
                    .iter()
                    .all(|&(_, depth)| depth >= budget.limits.depth)
                {
                    return if too_deep.is_empty() {
                        Ok(None)
                    } else {
                        Err(Stop::Depth)
                    };
                }
                too_deep.reverse();
                std::mem::swap(stack, too_deep);
                continue;
            };
            let lists = bytes_of(stack) + bytes_of(too_deep);
            if budget.descend(depth).is_err() {
                reserve(too_deep, 1, tree.bytes(budget) + lists, budget)?;
                too_deep.extend(stack.pop());
                continue;
            }
            budget.check()?;
            self.successors.reset(observer.is_watching());
            space.successors(tree.state(id), &mut self.successors);
            tree.reserve(identity, self.successors.moves.len(), |_| lists, budget)?;
            reserve(
                stack,
                self.successors.moves.len(),
                tree.bytes(budget) + lists,
                budget,
            )?;

            stack.pop();
            let (place, first_new) = (tree.expanding(id, depth, observer), tree.len());
            for_each_successor(
                &mut self.successors,
                place,
                budget,
                observer,
                |_, state, observer| {
                    tree.visit(identity, state, place, observer);
                },
            );
            stack.extend((first_new..tree.len()).rev().map(|id| (id, depth + 1)));
        }
    }
}
