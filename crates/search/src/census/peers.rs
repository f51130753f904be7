//! The processes that share a census on disk, as each of them sees the others.
//!
//! A census on one machine runs the same code, [`Alone`]. Every process makes the same calls in the
//! same order, and none returns from a call before all have made it.

use super::error::Result;
use super::share::Share;

/// The bytes of some keys, one key after another.
pub type Parcel = Vec<u8>;

/// Sends the first parcel to process 0, and so on. It waits while the others cannot keep up.
pub type Post<'a> = dyn Fn(Vec<Parcel>) -> Result + Sync + 'a;
/// Posts all that this process has to send.
pub type Produce<'a> = Box<dyn FnOnce(&Post) -> Result + Send + 'a>;
/// Takes in a parcel for this process.
pub type Receive<'a> = dyn FnMut(&[u8]) -> Result + 'a;

pub trait Peers {
    fn share(&self) -> Share;

    /// Runs `produce`, and gives `receive` what the others post, until all are done.
    fn exchange(&self, produce: Produce<'_>, receive: &mut Receive) -> Result;

    /// The `bytes` of every process, in their order.
    fn gather(&self, bytes: &[u8]) -> Result<Vec<Parcel>>;

    /// The `number` of every process, in their order.
    fn gather_one(&self, number: u64) -> Result<Vec<u64>> {
        let bytes = self.gather(&number.to_le_bytes())?.concat();
        let (numbers, _) = bytes.as_chunks();
        Ok(numbers.iter().copied().map(u64::from_le_bytes).collect())
    }

    fn wait_for_all(&self) -> Result {
        self.gather(&[]).map(drop)
    }
}

/// A process that keeps every state itself, and so has nothing to post.
pub struct Alone;

impl Peers for Alone {
    fn share(&self) -> Share {
        Share::WHOLE
    }

    fn exchange(&self, produce: Produce<'_>, _: &mut Receive) -> Result {
        produce(&|_| Ok(()))
    }

    fn gather(&self, bytes: &[u8]) -> Result<Vec<Parcel>> {
        Ok(vec![bytes.to_vec()])
    }
}
