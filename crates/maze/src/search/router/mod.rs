//! Many queries on one map.
//!
//! | Part | File |
//! |---|---|
//! | The routers that users see | `owned`, and `borrowed` around it |
//! | What routers share: the regions and the indexes | `prepared` |
//! | What each has to itself: a search and its buffers | `finder` |
//! | What the queries have cost | `ledger` |
//! | What follows from that: another kernel, or a hierarchy | `race`, `investment` |

mod borrowed;
mod finder;
mod investment;
mod ledger;
mod owned;
mod prepared;
mod race;

pub use borrowed::Router;
pub use owned::OwnedRouter;
