//! The loop of A*: `next_goal` and `expand`. Relaxing a move is in `tree.rs`.

use super::events::with_cost;
use super::lookahead::{Generated, Lookahead};
use super::tree::{Tree, Verdict, Way};
use crate::control::Origin;
use crate::expansion::add_roots;
use crate::frontier::Entry;
use crate::space::cost::checked_sum;
use crate::store::Id;
use crate::{Budget, Identity, Observer, Side, Stop, Weighted};

/// [`AStar`](crate::AStar) under way.
pub struct AStarRun<P: Weighted, I, H, G> {
    pub(super) space: P,
    goal: G,
    starts: Vec<P::State>,
    /// The successors of the state being expanded.
    in_hand: Box<Generated<P::State, P::Action>>,
    lookahead: Lookahead<P::State, P::Action, P::Cost>,
    pub(crate) tree: Tree<P::State, P::Cost, I, H>,
    /// Entries set aside at the depth limit, in case it is raised.
    too_deep: Vec<Entry<P::Cost>>,
    /// Whether a state was left out because the cost of the way to it overflows.
    has_overflowed: bool,
}

impl<P, I, H, G> AStarRun<P, I, H, G>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    pub(super) fn new(
        space: P,
        goal: G,
        starts: Vec<P::State>,
        tree: Tree<P::State, P::Cost, I, H>,
    ) -> Self {
        Self {
            space,
            goal,
            starts,
            tree,
            in_hand: Generated::new(),
            lookahead: Lookahead::new(),
            too_deep: Vec::new(),
            has_overflowed: false,
        }
    }

    /// Expands the most promising state until that is a goal. `None` proves that no goal is left,
    /// or with a `max_cost` none that is so cheap.
    ///
    /// A goal is tested when it comes to the front and not when it is seen, as a cheaper way to it
    /// may still turn up.
    pub(crate) fn next_goal(
        &mut self,
        max_cost: Option<P::Cost>,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<Option<Id>, Stop> {
        self.add_starts(budget, observer)?;
        self.take_back_too_deep(budget)?;
        // The limits and the observer may have changed since it looked.
        self.lookahead.clear();

        while let Some(best) = self.tree.frontier.peek() {
            if max_cost.is_some_and(|max_cost| best.priority > max_cost) {
                break;
            }
            if self.tree.is_stale(&best) {
                // Drops its successors, if they were generated ahead.
                self.lookahead.take(&best, &mut self.in_hand);
                self.tree.frontier.pop();
                continue;
            }
            if self.tree.is_unreported_goal(best.id, &mut self.goal) {
                return Ok(Some(best.id));
            }
            if budget.descend(best.depth).is_ok() {
                self.generate(&best, budget, observer)?;
                self.expand(&best, budget, observer)?;
            } else {
                budget.reserve(&mut self.too_deep, 1)?;
                self.too_deep.push(best);
                self.tree.frontier.pop();
            }
        }
        self.check_nothing_is_left_out(max_cost)?;
        Ok(None)
    }

    /// Gets the successors of `best` in hand: from the space, unless the fast path has them ready.
    #[inline(always)]
    fn generate(
        &mut self,
        best: &Entry<P::Cost>,
        budget: &mut Budget,
        observer: &(impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Self {
            space,
            goal,
            tree,
            in_hand,
            lookahead,
            ..
        } = self;
        if lookahead.take(best, in_hand) {
            return budget.check();
        }
        in_hand
            .expander
            .generate(space, tree.store.state(best.id), budget, observer)?;
        in_hand.prefetch(&tree.store, &tree.identity);
        if lookahead.is_due(tree, observer) {
            lookahead.fill(space, tree, goal, budget);
        }
        Ok(())
    }

    /// Takes `parent` off the frontier, and relaxes the move to each of its successors.
    #[inline(always)]
    fn expand(
        &mut self,
        parent: &Entry<P::Cost>,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Self { space, tree, .. } = self;
        let Generated { expander, codes } = &mut *self.in_hand;
        tree.reserve(codes.len(), budget)?;

        tree.frontier.pop();
        if observer.is_watching() {
            tree.report_expanded(parent, observer);
        }
        let via = tree.history.push(parent.id, tree.store.parent(parent.id));
        let origin = Origin::forward(Some(parent.id), parent.depth + 1);
        let mut successors = expander.hand_out(origin, budget);
        while let Some(next) = successors.next(&mut with_cost(observer, &tree.heuristic, None)) {
            let state = next.state;
            let step = space.cost(tree.store.state(parent.id), &next.action, &state);
            assert!(
                step >= P::Cost::default(),
                "the cost of a move must not be negative or NaN"
            );
            let Some(cost) = checked_sum(parent.cost, step) else {
                self.has_overflowed |= tree.leave_out(state, origin, observer);
                continue;
            };
            let code = codes[next.index];
            let way = Way {
                state,
                code,
                cost,
                origin,
                via,
            };
            tree.relax(way, observer);
        }
        Ok(())
    }

    fn add_starts(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        if self.starts.is_empty() {
            return Ok(());
        }
        let Self { starts, tree, .. } = self;
        let zero = P::Cost::default();
        tree.reserve(starts.len(), budget)?;
        let observer = &mut with_cost(observer, &tree.heuristic, Some(zero));
        add_roots(
            starts,
            Side::Forward,
            &mut tree.store,
            &tree.identity,
            budget,
            observer,
        )?;
        for id in 0..tree.store.len() {
            tree.costs.push(zero);
            tree.verdicts.push(Verdict::Untested);
            tree.enqueue(id, zero, 0);
        }
        Ok(())
    }

    /// Returns to the frontier what the depth limit now allows.
    fn take_back_too_deep(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let frontier = &mut self.tree.frontier;
        let limit = budget.limits.depth;
        let is_allowed = |entry: &Entry<P::Cost>| entry.depth < limit;
        let count = self
            .too_deep
            .iter()
            .filter(|entry| is_allowed(entry))
            .count();
        if count > 0 {
            frontier.reserve(count, budget)?;
            frontier.rewind();
            for entry in self.too_deep.extract_if(.., |entry| is_allowed(entry)) {
                frontier.push(entry);
            }
        }
        Ok(())
    }

    /// An empty frontier proves nothing if states were left out that could lead to a goal.
    fn check_nothing_is_left_out(&mut self, max_cost: Option<P::Cost>) -> Result<(), Stop> {
        self.too_deep.retain(|entry| !self.tree.is_stale(entry));
        let matters = |entry: &Entry<P::Cost>| max_cost.is_none_or(|max| entry.priority <= max);
        if self.too_deep.iter().any(matters) {
            return Err(Stop::Depth);
        }
        if self.has_overflowed && max_cost.is_none() {
            return Err(Stop::Overflow);
        }
        Ok(())
    }

    /// Makes [`next_goal`](Self::next_goal) go on past the goal `id`.
    pub(crate) fn mark_reported(&mut self, id: Id) {
        self.tree.verdicts[id as usize] = Verdict::Passed;
    }
}

impl<P: Weighted, I, H, G> AStarRun<P, I, H, G> {
    /// Whether a state that the depth limit set aside could lie on a path cheaper than `cost`.
    pub(crate) fn may_hide_cheaper_than(&self, cost: P::Cost) -> bool {
        self.too_deep.iter().any(|entry| entry.priority < cost)
    }

    /// Whether every state that can be reached has been expanded at its least cost.
    pub(super) fn is_exhausted(&self) -> bool {
        self.tree.frontier.is_empty() && self.too_deep.is_empty()
    }
}
