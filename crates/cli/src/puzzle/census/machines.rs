//! The flags, the file and the secret of a census on several machines.

use std::path::PathBuf;
use std::time::Duration;

use breadth::Cluster;
use breadth_shell::{Failure, Input, Result, bytes, note};
use clap::Args;

use crate::values;

const SECRET_VARIABLE: &str = "BREADTH_SECRET";
const MAX_FILE_BYTES: usize = 1 << 20;
/// A process keeps to a memory limit that has the first, and the second for each other process.
const LEAST_MEMORY_BYTES: usize = 16 << 20;
const MEMORY_BYTES_PER_PEER: usize = 11 << 20;
const EXPECTED: &str = "one host:port on each line";

#[derive(Args)]
#[command(next_help_heading = "Several machines")]
pub struct Machines {
    /// Shares the census among the processes in this file, which has one host:port on each line.
    /// All need the same secret in BREADTH_SECRET. The traffic is not encrypted
    #[arg(long, value_name = "FILE", requires_all = ["process", "work_dir"])]
    hosts: Option<PathBuf>,
    /// Which of the hosts this process is, from 0. Process 0 prints the result
    #[arg(long, value_name = "I", requires = "hosts")]
    process: Option<usize>,
    /// Gives up on a process that is silent for this long, or has not connected after twice as
    /// long [default: 30s]
    #[arg(long, value_name = "TIME", requires = "hosts", value_parser = values::time)]
    peer_timeout: Option<Duration>,
}

impl Machines {
    pub fn prints_the_result(&self) -> bool {
        self.process.unwrap_or(0) == 0
    }

    /// `None` for a census on one machine.
    pub fn cluster(&self, memory_limit: usize) -> Result<Option<Cluster>> {
        let (Some(path), Some(process)) = (&self.hosts, self.process) else {
            return Ok(None);
        };
        let input = Input::read(Some(path), MAX_FILE_BYTES, EXPECTED)?;
        let text = breadth_text::decode(&input.bytes).map_err(|error| input.invalid(error))?;
        let cluster = Cluster::new(hosts_in(&text), process, secret()?);
        let cluster = cluster.map_err(|error| input.invalid(error))?;
        note_if_memory_is_short(hosts_in(&text).count(), memory_limit);
        Ok(Some(match self.peer_timeout {
            Some(timeout) => cluster.timeout(timeout),
            None => cluster,
        }))
    }
}

fn note_if_memory_is_short(processes: usize, memory_limit: usize) {
    let needed = LEAST_MEMORY_BYTES + (processes - 1) * MEMORY_BYTES_PER_PEER;
    if processes > 1 && memory_limit < needed {
        note(format!(
            "each of {processes} processes may take up to {}, which is above the memory limit",
            bytes(needed as u64)
        ));
    }
}

/// The lines, without comments and blank ones.
fn hosts_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(|line| breadth_text::without_comment(line).trim())
        .filter(|host| !host.is_empty())
}

fn secret() -> Result<Vec<u8>> {
    match std::env::var_os(SECRET_VARIABLE) {
        Some(secret) if !secret.is_empty() => Ok(secret.into_encoded_bytes()),
        _ => Err(Failure::input(format!(
            "--hosts needs a secret: set {SECRET_VARIABLE} to the same long, random text \
             for every process"
        ))),
    }
}
