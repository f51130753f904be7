//! Large tables, whose allocation may fail.

use breadth::Stop;
use bytemuck::Zeroable;

/// So many zeros. The system hands out their pages only when they are written.
pub fn zeros<T: Zeroable>(len: usize) -> Result<Vec<T>, Stop> {
    let mut table = bytemuck::allocation::try_zeroed_vec(len).map_err(|()| Stop::Memory)?;
    breadth_machine::prefer_huge_pages(&mut table);
    Ok(table)
}

/// The bytes that the items take.
pub fn bytes_of<T>(items: &[T]) -> usize {
    size_of_val(items)
}
