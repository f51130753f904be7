//! How much memory there is to use.

use sysinfo::{MemoryRefreshKind, System};

/// For a system that does not say.
const ASSUMED: u64 = 2 << 30;

/// The bytes that the machine, or the container if that has less, could give now.
pub fn free_memory() -> usize {
    let Ok(mut system) = System::new() else { return ASSUMED as usize };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0).unwrap_or(ASSUMED);
    // The container's own "free" counts the file cache as used, though that gives way when needed.
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    usize::try_from(machine.min(container)).unwrap_or(usize::MAX)
}
