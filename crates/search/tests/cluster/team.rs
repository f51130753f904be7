//! Starting the processes of a census on the loopback address.

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use breadth::{Census, Cluster};
use tempfile::TempDir;

pub const SECRET: &str = "the tests' secret";

pub struct Team {
    pub hosts: Vec<String>,
    folder: TempDir,
}

impl Team {
    pub fn of(processes: usize) -> Self {
        Self {
            hosts: (0..processes).map(|_| free_host()).collect(),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn folder(&self, process: usize) -> PathBuf {
        self.folder.path().join(process.to_string())
    }

    pub fn cluster(&self, process: usize) -> Cluster {
        Cluster::new(&self.hosts, process, SECRET).unwrap()
    }

    pub fn census(&self, process: usize) -> Census {
        Census::new()
            .threads(1)
            .cluster(self.cluster(process))
            .work_dir(self.folder(process))
    }

    /// Runs `process` for every number at once.
    pub fn run<T: Send>(&self, process: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let process = &process;
        thread::scope(|scope| {
            let numbers = 0..self.hosts.len();
            let threads: Vec<_> = numbers.map(|it| scope.spawn(move || process(it))).collect();
            threads.into_iter().map(|it| it.join().unwrap()).collect()
        })
    }
}

/// The ports lie below those that systems hand out, so no connection takes one meanwhile.
fn free_host() -> String {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    loop {
        let number = std::process::id() % 10 * 1000 + TRIED.fetch_add(1, Ordering::Relaxed);
        let host = format!("127.0.0.1:{}", 10_000 + number % 10_000);
        if TcpListener::bind(&host).is_ok() {
            return host;
        }
    }
}
