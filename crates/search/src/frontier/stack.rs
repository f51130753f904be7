//! Last in, first out: the frontier of depth-first search.

use std::ops::Range;

use super::Node;
use crate::store::Id;
use crate::{Budget, Stop};

#[derive(Default)]
pub(crate) struct Stack {
    /// The number and the depth of each state.
    nodes: Vec<(Id, u32)>,
    /// Set aside at the depth limit, in case it is raised.
    too_deep: Vec<(Id, u32)>,
}

impl Stack {
    /// The top state that the depth limit allows to expand, which stays on the stack.
    #[inline]
    pub fn top(&mut self, budget: &mut Budget) -> Result<Option<Node>, Stop> {
        loop {
            let Some(&(id, depth)) = self.nodes.last() else {
                if self.too_deep.is_empty() {
                    return Ok(None);
                }
                self.take_back_too_deep(budget)?;
                continue;
            };
            if budget.descend(depth).is_ok() {
                return Ok(Some(Node::forward(id, depth)));
            }
            budget.reserve(&mut self.too_deep, 1)?;
            self.too_deep.push((id, depth));
            self.nodes.pop();
        }
    }

    /// Fails unless the depth limit has been raised since the states were set aside.
    fn take_back_too_deep(&mut self, budget: &Budget) -> Result<(), Stop> {
        let limit = budget.limits.depth;
        if self.too_deep.iter().all(|&(_, depth)| depth >= limit) {
            return Err(Stop::Depth);
        }
        self.too_deep.reverse();
        std::mem::swap(&mut self.nodes, &mut self.too_deep);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) {
        self.nodes.pop();
    }

    #[inline]
    pub fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.reserve(&mut self.nodes, more)
    }

    /// Pushes states so that the first is on top.
    #[inline]
    pub fn push_all(&mut self, ids: Range<Id>, depth: u32) {
        self.nodes.extend(ids.rev().map(|id| (id, depth)));
    }
}
