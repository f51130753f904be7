//! A reference to a space, or a box with one, is a space too.

use crate::{Backward, InPlace, Space, SpaceError, Successors, Weighted};

macro_rules! forward_through {
    ($pointer:ty) => {
        impl<P: Space + ?Sized> Space for $pointer {
            type State = P::State;
            type Action = P::Action;

            #[inline]
            fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
                (**self).successors(state, out);
            }
        }

        impl<P: Backward + ?Sized> Backward for $pointer {
            #[inline]
            fn predecessors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
                (**self).predecessors(state, out);
            }
        }

        impl<P: Weighted + ?Sized> Weighted for $pointer {
            type Cost = P::Cost;

            #[inline]
            fn cost(&self, from: &P::State, action: &P::Action, to: &P::State) -> P::Cost {
                (**self).cost(from, action, to)
            }
        }

        impl<P: InPlace + ?Sized> InPlace for $pointer {
            type Undo = P::Undo;

            #[inline]
            fn actions(
                &self,
                state: &P::State,
                previous: Option<P::Action>,
                out: &mut Vec<P::Action>,
            ) {
                (**self).actions(state, previous, out);
            }

            #[inline]
            fn try_actions(
                &self,
                state: &P::State,
                previous: Option<P::Action>,
                out: &mut Vec<P::Action>,
            ) -> Result<(), SpaceError> {
                (**self).try_actions(state, previous, out)
            }

            #[inline]
            fn apply(&self, state: &mut P::State, action: P::Action) -> P::Undo {
                (**self).apply(state, action)
            }

            #[inline]
            fn undo(&self, state: &mut P::State, undo: P::Undo) {
                (**self).undo(state, undo);
            }
        }
    };
}

forward_through!(&P);
forward_through!(Box<P>);
