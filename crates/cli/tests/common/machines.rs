//! The processes of a census on several machines, all on the loopback address.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Finished, PROGRAM, TestFolder};

pub struct Machines {
    pub folder: TestFolder,
    pub hosts: Vec<String>,
}

/// It is killed when dropped, so that a failing test leaves no endless census behind.
pub struct Running(Option<Child>);

impl Machines {
    pub fn new(processes: usize) -> Self {
        let hosts: Vec<String> = (0..processes).map(|_| free_host()).collect();
        let folder = TestFolder::new();
        fs::write(folder.path("hosts"), hosts.join("\n")).unwrap();
        Self { folder, hosts }
    }

    pub fn command(&self, process: usize, arguments: &str) -> Command {
        let flags = format!("--hosts hosts --process {process} --work-dir work-{process}");
        let line = format!("puzzle census {arguments} {flags}");
        let mut command = self.folder.command(PROGRAM, line.split_whitespace());
        command.env("BREADTH_SECRET", "the tests' secret");
        command
    }

    pub fn start(&self, process: usize, arguments: &str) -> Running {
        Running::of(&mut self.command(process, arguments))
    }

    pub fn start_all(&self, arguments: &str) -> Vec<Running> {
        let processes = 0..self.hosts.len();
        processes.map(|it| self.start(it, arguments)).collect()
    }

    /// Runs all to their end, and returns process 0. The others must print nothing.
    pub fn run(&self, arguments: &str) -> Finished {
        let mut all = self.start_all(arguments).into_iter().map(Running::wait);
        let first = all.next().unwrap();
        for other in all {
            assert_eq!((other.code, &*other.out), (first.code, ""), "{other:?}");
        }
        first
    }
}

impl Running {
    pub fn of(command: &mut Command) -> Self {
        Self(Some(command.spawn().unwrap()))
    }

    pub fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    pub fn wait(mut self) -> Finished {
        Finished::of(self.0.take().unwrap().wait_with_output().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// The ports lie below those that systems hand out, so no connection takes one meanwhile.
fn free_host() -> String {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    loop {
        let number = std::process::id() % 100 * 100 + TRIED.fetch_add(1, Ordering::Relaxed);
        let host = format!("127.0.0.1:{}", 20_000 + number % 10_000);
        if TcpListener::bind(&host).is_ok() {
            return host;
        }
    }
}
