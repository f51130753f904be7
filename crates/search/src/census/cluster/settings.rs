//! What a process has to know of the others.

use std::fmt;
use std::time::Duration;

use crate::census::error::{CensusError, Result};
use crate::census::share::Share;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// Several heartbeats must fit into it.
const MIN_TIMEOUT: Duration = Duration::from_secs(1);
/// Each process has a connection to every other, and three threads for it.
const MAX_HOSTS: usize = 1024;
/// The longest name that DNS allows, with a port.
const MAX_HOST_BYTES: usize = 260;

/// The processes that share a census, and which of them this one is.
///
/// ```no_run
/// use breadth::{Census, Cluster};
///
/// let process = 0; // and 1 on the other machine
/// let secret = std::env::var("BREADTH_SECRET")?;
/// let cluster = Cluster::new(["10.0.0.1:7000", "10.0.0.2:7000"], process, secret)?;
/// let census = Census::new().cluster(cluster).work_dir("work");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The processes prove to each other that they hold the same secret, without sending it. Their
/// traffic is not encrypted.
#[derive(Clone)]
pub struct Cluster {
    pub(super) hosts: Vec<String>,
    pub(super) process: usize,
    pub(super) secret: Vec<u8>,
    pub(super) timeout: Duration,
}

impl Cluster {
    /// Process number `process`, from 0, which listens on that one of `hosts`. Each host is
    /// `name:port` or `address:port`. Every process needs the same hosts and the same secret.
    ///
    /// A malformed or repeated host, more than 1,024 hosts, a process without a host, and an empty
    /// secret are [refused](CensusError::Refused).
    pub fn new(
        hosts: impl IntoIterator<Item = impl Into<String>>,
        process: usize,
        secret: impl AsRef<[u8]>,
    ) -> Result<Self> {
        let hosts = hosts.into_iter().take(MAX_HOSTS + 1);
        let cluster = Self {
            hosts: hosts.map(Into::into).collect(),
            process,
            secret: secret.as_ref().to_vec(),
            timeout: DEFAULT_TIMEOUT,
        };
        cluster.check().map_err(CensusError::Refused)?;
        Ok(cluster)
    }

    /// Takes a peer for [lost](CensusError::Lost) when it has been silent for this long, or has not
    /// come after twice as long. The default is 30 seconds, and the least is one. A peer that is
    /// merely busy is never silent.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout.max(MIN_TIMEOUT);
        self
    }

    fn check(&self) -> std::result::Result<(), String> {
        let Some(last) = self.hosts.len().checked_sub(1) else {
            return Err("the list of hosts is empty".into());
        };
        if self.hosts.len() > MAX_HOSTS {
            return Err(format!("a census takes up to {MAX_HOSTS} hosts"));
        }
        for (number, host) in self.hosts.iter().enumerate() {
            if !is_host_and_port(host) {
                let shown: String = host.escape_debug().take(60).collect();
                return Err(format!(
                    "the host of process {number} is '{shown}': \
                     expected a host and a port, such as node1:7000, 10.0.0.1:7000 or [::1]:7000"
                ));
            }
            if self.hosts[..number].contains(host) {
                return Err(format!(
                    "{host} is listed twice: processes on one machine need different ports"
                ));
            }
        }
        if self.process > last {
            let process = self.process;
            return Err(format!(
                "there is no host for process {process}: the processes are numbered from 0 to {last}"
            ));
        }
        if self.secret.is_empty() {
            return Err("the secret is empty".into());
        }
        Ok(())
    }

    pub(super) fn share(&self) -> Share {
        Share {
            process: self.process,
            processes: self.hosts.len(),
        }
    }

    /// What messages call a process.
    pub(super) fn name_of(&self, process: usize) -> String {
        match self.hosts.get(process) {
            Some(host) => format!("process {process} ({host})"),
            None => format!("process {process}"),
        }
    }

    pub(super) fn own_name(&self) -> String {
        self.name_of(self.process)
    }
}

/// It leaves the secret out.
impl fmt::Debug for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cluster")
            .field("hosts", &self.hosts)
            .field("process", &self.process)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

fn is_host_and_port(text: &str) -> bool {
    if let Ok(address) = text.parse::<std::net::SocketAddr>() {
        return address.port() != 0;
    }
    let Some((name, port)) = text.rsplit_once(':') else {
        return false;
    };
    let fits_a_name = |letter: char| letter.is_ascii_alphanumeric() || ".-_".contains(letter);
    let is_name = !name.is_empty() && name.chars().all(fits_a_name);
    let is_port = port.parse::<u16>().is_ok_and(|port| port != 0);
    is_name && is_port && text.len() <= MAX_HOST_BYTES
}
