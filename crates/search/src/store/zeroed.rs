//! The buffer under a hash table or a dense set.

use crate::control::bytes_of;
use crate::{Budget, Stop};

/// Makes `words` so many zeros. The old buffer is freed before the new one is allocated, so the
/// two never count together. If the memory limit is in the way, `words` stays as it was; if the
/// system is, `words` is left empty.
pub fn replace_with_zeros(
    words: &mut Vec<u32>,
    len: usize,
    budget: &mut Budget,
) -> Result<(), Stop> {
    if len != words.len() {
        let old_bytes = bytes_of(words);
        let new_bytes = len.saturating_mul(size_of::<u32>());
        budget.allocate(new_bytes.saturating_sub(old_bytes))?;
        budget.release(old_bytes.saturating_sub(new_bytes));
        *words = Vec::new();
        if words.try_reserve_exact(len).is_err() {
            budget.release(new_bytes);
            return Err(Stop::Memory);
        }
        breadth_machine::prefer_huge_pages(words);
    }
    words.clear();
    words.resize(len, 0);
    Ok(())
}
