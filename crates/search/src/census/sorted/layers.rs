//! The layers that a census has to keep, and how two of them are merged.

use crate::census::error::Result;

/// The states that a successor of the last layer may be a duplicate of. Both parts are sorted.
///
/// `L` is whatever stands for a part: its keys, a file's name, a reader of that file and so on.
#[derive(Clone, Copy, Default)]
pub struct KeptLayers<L> {
    /// The deepest layer, which is expanded next.
    pub last: L,
    /// All layers before the last, as one. With reversible moves it is only the one just before: a
    /// move changes the distance by at most one, so no successor can be in an earlier layer.
    pub older: L,
}

/// Two sorted sequences as one. An error comes out as soon as it is met.
pub fn merge<T: Ord>(
    left: impl Iterator<Item = Result<T>>,
    right: impl Iterator<Item = Result<T>>,
) -> impl Iterator<Item = Result<T>> {
    let mut left = left.peekable();
    let mut right = right.peekable();
    std::iter::from_fn(move || match (left.peek(), right.peek()) {
        (Some(Ok(from_left)), Some(Ok(from_right))) if from_right < from_left => right.next(),
        (None, _) | (_, Some(Err(_))) => right.next(),
        _ => left.next(),
    })
}
