//! One census on two processes against the same on one: time, disk, memory and traffic.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::{DEEP, DEEP_LAYERS, published_counts};
use crate::measure::{Result, peak_bytes_of};
use crate::program::{breadth, command};

const ROUNDS: usize = 3;
/// Two processes keep two cores busy, so looking more often would slow them down.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// What one census took. Its disk and memory are those of the process that took the most.
struct Usage {
    seconds: f64,
    disk_bytes: f64,
    memory_bytes: f64,
    sent_bytes: f64,
}

pub fn run(folder: &Path) -> Result {
    let breadth = breadth()?;
    let table = fs::read_to_string(folder.join("layers.tsv"))?;
    let counts = &published_counts(&table, 4, 4)[..DEEP_LAYERS];

    // They take turns, so that a slow spell of the machine hits both.
    let mut alone = Vec::new();
    let mut shared = Vec::new();
    for _ in 0..ROUNDS {
        alone.push(measure(&breadth, 1, counts)?);
        shared.push(measure(&breadth, 2, counts)?);
    }
    let alone = median(alone);
    let shared = median(shared);

    println!("| Processes | Time | Peak disk of each | Peak memory of each | Sent in all |");
    println!("|---|---|---|---|---|");
    print_row(1, &alone);
    print_row(2, &shared);
    println!(
        "\nTwo are {:.2}× as fast as one, and each holds {:.0}% of its disk.",
        alone.seconds / shared.seconds,
        100.0 * shared.disk_bytes / alone.disk_bytes
    );
    print_costs_of_a_state(&shared, counts)
}

fn median(mut runs: Vec<Usage>) -> Usage {
    runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    runs.swap_remove(runs.len() / 2)
}

fn print_row(processes: usize, usage: &Usage) {
    println!(
        "| {processes} | {:.1} s | {:.0} MB | {:.0} MB | {:.0} MB |",
        usage.seconds,
        usage.disk_bytes / 1e6,
        usage.memory_bytes / 1e6,
        usage.sent_bytes / 1e6
    );
}

/// The figures from which `docs/census.md` works out a larger census.
fn print_costs_of_a_state(of_two: &Usage, counts: &[&str]) -> Result {
    let mut expanded = 0.0;
    let mut widest = 0.0;
    // The last layer is counted, but not expanded.
    for count in &counts[..counts.len() - 1] {
        widest = count.parse()?;
        expanded += widest;
    }
    println!(
        "For each state that they expand, two take {:.0} ns of one thread and send {:.1} bytes.",
        2.0 * of_two.seconds / expanded * 1e9,
        of_two.sent_bytes / expanded
    );
    println!(
        "Their disks hold {:.1} bytes for each state of the layer that is being expanded.",
        2.0 * of_two.disk_bytes / widest
    );
    Ok(())
}

/// Runs the census to its end, and checks its counts.
fn measure(breadth: &Path, processes: usize, expected: &[&str]) -> Result<Usage> {
    let folder = tempfile::tempdir()?;
    let hosts = folder.path().join("hosts");
    fs::write(&hosts, free_hosts(processes)?.join("\n"))?;

    let sent_before = loopback_bytes()?;
    let began = Instant::now();
    let mut running = Vec::new();
    for number in 0..processes {
        let work = folder.path().join(format!("work-{number}"));
        let mut census = command(breadth, DEEP, None)?;
        census.args(["--threads", "1", "--work-dir"]).arg(&work);
        if processes > 1 {
            census.arg("--hosts").arg(&hosts);
            census.arg("--process").arg(number.to_string());
            census.env("BREADTH_SECRET", "the benchmark's secret");
        }
        running.push(Process::start(census, work)?);
    }

    let mut disk_bytes: f64 = 0.0;
    let mut memory_bytes: f64 = 0.0;
    while running[0].child.try_wait()?.is_none() {
        for process in &running {
            disk_bytes = disk_bytes.max(process.disk_bytes());
            memory_bytes = memory_bytes.max(process.peak_memory_bytes());
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    let outputs: Result<Vec<String>> = running.into_iter().map(Process::finish).collect();
    let seconds = began.elapsed().as_secs_f64();

    let output = outputs?.concat();
    let counts: Vec<&str> = output.lines().collect();
    assert!(counts == expected, "{processes} processes count wrongly");
    Ok(Usage {
        seconds,
        disk_bytes,
        memory_bytes,
        sent_bytes: loopback_bytes()? - sent_before,
    })
}

struct Process {
    child: Child,
    work: PathBuf,
}

impl Process {
    fn start(mut command: Command, work: PathBuf) -> Result<Self> {
        let child = command.stdout(Stdio::piped()).spawn()?;
        Ok(Self { child, work })
    }

    /// Files come and go meanwhile, and one that is gone counts as empty.
    fn disk_bytes(&self) -> f64 {
        let files = fs::read_dir(&self.work).into_iter().flatten().flatten();
        let sizes = files.filter_map(|file| Some(file.metadata().ok()?.len()));
        sizes.sum::<u64>() as f64
    }

    fn peak_memory_bytes(&self) -> f64 {
        peak_bytes_of(&self.child.id().to_string()).unwrap_or(0.0)
    }

    /// Waits for it, and returns its output.
    fn finish(self) -> Result<String> {
        let output = self.child.wait_with_output()?;
        if !output.status.success() {
            return Err("a census failed".into());
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn free_hosts(count: usize) -> Result<Vec<String>> {
    // All stay open to the end, so that no port is given out twice.
    let mut listeners = Vec::new();
    let mut hosts = Vec::new();
    for _ in 0..count {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        hosts.push(listener.local_addr()?.to_string());
        listeners.push(listener);
    }
    Ok(hosts)
}

/// All that this machine has sent to itself, with the headers of TCP and IP.
fn loopback_bytes() -> Result<f64> {
    let bytes = fs::read_to_string("/sys/class/net/lo/statistics/tx_bytes")?;
    Ok(bytes.trim().parse()?)
}
