//! How much memory there is to use.
//!
//! The functions that read `/proc` and `/sys` take the root as an argument, so that tests can give
//! them a folder. On other systems than Linux they find no files, and so no limit.

use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

/// For a system that does not say.
const ASSUMED_FREE_BYTES: u64 = 2 << 30;
const KIB: u64 = 1024;

/// Where one version of Linux's control groups tells of memory.
struct ControlGroupFiles {
    mount: &'static str,
    limit_file: &'static str,
    /// The entries of `memory.stat` that count as used. The kernel's own total includes the file
    /// cache, which gives way when the memory is needed.
    used_keys: [&'static str; 2],
}

const VERSION_1: ControlGroupFiles = ControlGroupFiles {
    mount: "sys/fs/cgroup/memory",
    limit_file: "memory.limit_in_bytes",
    used_keys: ["total_rss", "total_shmem"],
};

const VERSION_2: ControlGroupFiles = ControlGroupFiles {
    mount: "sys/fs/cgroup",
    limit_file: "memory.max",
    used_keys: ["anon", "shmem"],
};

/// Three quarters of what is free, so that an endless search is stopped before the system kills the
/// process.
pub fn default_memory_limit() -> usize {
    free_memory() / 4 * 3
}

/// The bytes that this process could get now: the least of what the machine, its control groups
/// and `ulimit` leave.
fn free_memory() -> usize {
    let root = Path::new("/");
    let machine = left_by_machine().unwrap_or(ASSUMED_FREE_BYTES);
    let limits = [left_by_control_groups(root), left_by_ulimit(root)];
    let free = limits.into_iter().flatten().fold(machine, u64::min);
    usize::try_from(free).unwrap_or(usize::MAX)
}

/// On Linux, the bytes that this process holds now.
pub fn resident_memory() -> Option<usize> {
    let status = read(Path::new("/"), "proc/self/status")?;
    let kib = number_after("VmRSS:", &status)?;
    usize::try_from(kib * KIB).ok()
}

fn left_by_machine() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let bytes = system.available_memory();
    (bytes > 0).then_some(bytes)
}

/// The least that any of the process's control groups leaves.
fn left_by_control_groups(root: &Path) -> Option<u64> {
    let hierarchies = read(root, "proc/self/cgroup")?;
    hierarchies
        .lines()
        .filter_map(|line| left_by_hierarchy(root, line))
        .min()
}

/// The least that the process's own group and each group above it leave. `line` has the form
/// `NUMBER:CONTROLLERS:GROUP`, where version 2 lists no controllers.
fn left_by_hierarchy(root: &Path, line: &str) -> Option<u64> {
    let (_number, rest) = line.split_once(':')?;
    let (controllers, own_group) = rest.split_once(':')?;
    let files = if controllers.is_empty() {
        VERSION_2
    } else if controllers.split(',').any(|name| name == "memory") {
        VERSION_1
    } else {
        return None;
    };
    let mount = root.join(files.mount);
    Path::new(own_group.trim_start_matches('/'))
        .ancestors()
        .filter_map(|group| left_by_group(&mount.join(group), &files))
        .min()
}

fn left_by_group(folder: &Path, files: &ControlGroupFiles) -> Option<u64> {
    let limit: u64 = read(folder, files.limit_file)?.trim().parse().ok()?;
    let table = read(folder, "memory.stat").unwrap_or_default();
    let used = files
        .used_keys
        .map(|key| number_after(key, &table).unwrap_or(0));
    Some(limit.saturating_sub(used.iter().sum()))
}

/// What `ulimit -v` and `ulimit -d` leave.
fn left_by_ulimit(root: &Path) -> Option<u64> {
    let limits = read(root, "proc/self/limits")?;
    let status = read(root, "proc/self/status")?;
    let left = |limit_key: &str, used_key: &str| {
        let limit = number_after(limit_key, &limits)?;
        let used = number_after(used_key, &status).unwrap_or(0) * KIB;
        Some(limit.saturating_sub(used))
    };
    // A third is kept back: threads that are yet to start, and the allocator, reserve addresses
    // that they never fill.
    let addresses = left("Max address space", "VmSize:").map(|bytes| bytes / 3 * 2);
    let data = left("Max data size", "VmData:");
    [addresses, data].into_iter().flatten().min()
}

fn read(folder: &Path, name: &str) -> Option<String> {
    fs::read_to_string(folder.join(name)).ok()
}

/// The number after `key` on a line of `table`. A limit of `max` or `unlimited` gives `None`.
fn number_after(key: &str, table: &str) -> Option<u64> {
    let rest = table
        .lines()
        .filter_map(|line| line.strip_prefix(key))
        .find(|rest| rest.starts_with([' ', '\t']))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn system(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        root
    }

    #[test]
    fn the_tightest_group_above_the_process_counts() {
        let second_version = system(&[
            ("proc/self/cgroup", "0::/jobs/mine\n"),
            ("sys/fs/cgroup/jobs/mine/memory.max", "max\n"),
            ("sys/fs/cgroup/jobs/memory.max", "5000\n"),
            (
                "sys/fs/cgroup/jobs/memory.stat",
                "anon_thp 7\nanon 1000\nfile 3000\nshmem 100\n",
            ),
            ("sys/fs/cgroup/other/memory.max", "10\n"),
        ]);
        assert_eq!(left_by_control_groups(second_version.path()), Some(3900));
        let first_version = system(&[
            ("proc/self/cgroup", "5:cpu:/other\n4:memory:/mine\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "9000\n"),
            ("sys/fs/cgroup/memory/mine/memory.limit_in_bytes", "2000\n"),
            ("sys/fs/cgroup/memory/mine/memory.stat", "total_rss 500\n"),
        ]);
        assert_eq!(left_by_control_groups(first_version.path()), Some(1500));
    }

    #[test]
    fn ulimit_counts_what_is_in_use() {
        let root = system(&[
            (
                "proc/self/limits",
                "Max data size   unlimited unlimited bytes\n\
                 Max address space   4096 8192 bytes\n",
            ),
            ("proc/self/status", "VmSize:\t   1 kB\n"),
        ]);
        assert_eq!(left_by_ulimit(root.path()), Some(2048));
    }
}
