//! Making and taking calls. Each has a thread of its own, so a slow or silent one holds up no other.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::handshake::{self, Identity, Verdict};
use crate::census::cluster::settings::Cluster;

const CONNECT_TIME_LIMIT: Duration = Duration::from_secs(3);
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// With more unfinished handshakes than peers and so many strangers, the oldest is dropped.
const MAX_STRANGERS: usize = 64;

/// A call that is over.
pub struct Call {
    pub side: Side,
    pub outcome: io::Result<(TcpStream, Verdict)>,
}

#[derive(Clone, Copy)]
pub enum Side {
    /// We called this process.
    Outgoing(usize),
    /// Somebody called us, and was the so manieth.
    Incoming(u64),
}

pub struct Calls {
    listener: TcpListener,
    identity: Arc<Identity>,
    report: Sender<Call>,
    reports: Receiver<Call>,
    /// The incoming calls that are not over, by their numbers.
    unfinished: BTreeMap<u64, TcpStream>,
    max_unfinished: usize,
    incoming_count: u64,
}

impl Calls {
    /// Listens, and calls each process with a lower number until it answers.
    pub fn start(cluster: &Cluster, identity: Identity) -> io::Result<Self> {
        let listener = TcpListener::bind(&cluster.hosts[cluster.process]).map_err(|error| {
            let message = format!("{} cannot listen there: {error}", cluster.own_name());
            io::Error::new(error.kind(), message)
        })?;
        listener.set_nonblocking(true)?;
        let identity = Arc::new(identity);
        let (report, reports) = mpsc::channel();
        for (process, host) in cluster.hosts[..cluster.process].iter().enumerate() {
            let (host, identity, report) = (host.clone(), Arc::clone(&identity), report.clone());
            thread::Builder::new()
                .spawn(move || keep_calling(&host, process, &identity, &report))?;
        }
        Ok(Self {
            listener,
            identity,
            report,
            reports,
            unfinished: BTreeMap::new(),
            max_unfinished: cluster.hosts.len() + MAX_STRANGERS,
            incoming_count: 0,
        })
    }

    pub fn own_address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// The next call that is over, if there is one within a moment.
    pub fn poll(&mut self) -> Option<Call> {
        for _ in 0..MAX_STRANGERS {
            // Whatever fails here, a real peer calls again.
            if self.take_call().is_err() {
                break;
            }
        }
        let call = self.reports.recv_timeout(POLL_INTERVAL).ok()?;
        if let Side::Incoming(number) = call.side {
            self.unfinished.remove(&number)?;
        }
        Some(call)
    }

    fn take_call(&mut self) -> io::Result<()> {
        let (socket, _) = self.listener.accept()?;
        // On some systems it takes after its listener.
        socket.set_nonblocking(false)?;
        let number = self.incoming_count;
        self.incoming_count += 1;
        self.unfinished.insert(number, socket.try_clone()?);
        if self.unfinished.len() > self.max_unfinished
            && let Some((_, oldest)) = self.unfinished.pop_first()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }

        let (identity, report) = (Arc::clone(&self.identity), self.report.clone());
        thread::Builder::new().spawn(move || {
            let verdict = handshake::as_listener(&socket, &identity);
            let _ = report.send(Call {
                side: Side::Incoming(number),
                outcome: verdict.map(|verdict| (socket, verdict)),
            });
        })?;
        Ok(())
    }
}

impl Drop for Calls {
    fn drop(&mut self) {
        for socket in self.unfinished.values() {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

/// Reports every attempt, and ends when one gets a verdict or the meeting is over.
fn keep_calling(host: &str, process: usize, identity: &Identity, report: &Sender<Call>) {
    let mut pause = FIRST_PAUSE;
    loop {
        let outcome = connect(host).and_then(|socket| {
            let verdict = handshake::as_caller(&socket, identity, process)?;
            Ok((socket, verdict))
        });
        let has_verdict = outcome.is_ok();
        let side = Side::Outgoing(process);
        if report.send(Call { side, outcome }).is_err() || has_verdict {
            return;
        }
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

fn connect(host: &str) -> io::Result<TcpStream> {
    let mut last_error = ErrorKind::NotFound.into();
    for address in host.to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, CONNECT_TIME_LIMIT) {
            // Where nobody listens, the system may pick that very port for our end.
            Ok(socket) if socket.local_addr()? == address => {
                last_error = ErrorKind::ConnectionRefused.into();
            }
            Ok(socket) => return Ok(socket),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}
