//! How much memory there is to use.

use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

/// For a system that does not say.
const ASSUMED: u64 = 2 << 30;

/// The bytes that this process could get now: the least of what the machine, its control groups and `ulimit` leave.
pub fn free_memory() -> usize {
    let machine = System::new().ok().map(|mut system| {
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        system.available_memory()
    });
    let machine = machine.filter(|&bytes| bytes > 0).unwrap_or(ASSUMED);
    let root = Path::new("/");
    let free = [left_by_control_groups(root), left_by_ulimit(root)]
        .into_iter()
        .flatten()
        .fold(machine, u64::min);
    usize::try_from(free).unwrap_or(usize::MAX)
}

/// On Linux, the bytes that this process holds now.
pub fn resident_memory() -> Option<usize> {
    let kib = number_after("VmRSS:", &read(Path::new("/"), "proc/self/status")?)?;
    usize::try_from(kib << 10).ok()
}

fn read(folder: &Path, name: &str) -> Option<String> {
    fs::read_to_string(folder.join(name)).ok()
}

/// The number after `key` on a line of `table`. A limit of `max` or `unlimited` is none.
fn number_after(key: &str, table: &str) -> Option<u64> {
    let rest = table.lines().find_map(|line| {
        line.strip_prefix(key)
            .filter(|rest| rest.starts_with([' ', '\t']))
    })?;
    rest.split_whitespace().next()?.parse().ok()
}

/// On Linux, the least that the process's own group and each group above it leave.
fn left_by_control_groups(root: &Path) -> Option<u64> {
    let groups = read(root, "proc/self/cgroup")?;
    let left_in_hierarchy = |line: &str| {
        let (controllers, own) = line.split_once(':')?.1.split_once(':')?;
        // What the kernel calls used includes the file cache, though that gives way when needed. So count the rest.
        let (mount, limit, used) = match controllers {
            "" => ("sys/fs/cgroup", "memory.max", ["anon", "shmem"]),
            _ if controllers.split(',').any(|name| name == "memory") => (
                "sys/fs/cgroup/memory",
                "memory.limit_in_bytes",
                ["total_rss", "total_shmem"],
            ),
            _ => return None,
        };
        let left_in_group = |group: &Path| {
            let folder = root.join(mount).join(group);
            let limit: u64 = read(&folder, limit)?.trim().parse().ok()?;
            let table = read(&folder, "memory.stat").unwrap_or_default();
            Some(
                limit.saturating_sub(
                    used.iter()
                        .filter_map(|key| number_after(key, &table))
                        .sum(),
                ),
            )
        };
        Path::new(own.trim_start_matches('/'))
            .ancestors()
            .filter_map(left_in_group)
            .min()
    };
    groups.lines().filter_map(left_in_hierarchy).min()
}

/// On Linux, what `ulimit -v` and `ulimit -d` leave.
fn left_by_ulimit(root: &Path) -> Option<u64> {
    let limits = read(root, "proc/self/limits")?;
    let status = read(root, "proc/self/status")?;
    let left = |(limit, used): (&str, &str)| {
        let used_kib = number_after(used, &status).unwrap_or(0);
        Some(number_after(limit, &limits)?.saturating_sub(used_kib << 10))
    };
    // Threads that are yet to start, and the allocator, reserve addresses that they never fill.
    let addresses = left(("Max address space", "VmSize:")).map(|bytes| bytes / 3 * 2);
    addresses
        .into_iter()
        .chain(left(("Max data size", "VmData:")))
        .min()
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
                "Max data size   unlimited unlimited bytes\nMax address space   4096 8192 bytes\n",
            ),
            ("proc/self/status", "VmSize:\t   1 kB\n"),
        ]);
        assert_eq!(left_by_ulimit(root.path()), Some(2048));
    }
}
