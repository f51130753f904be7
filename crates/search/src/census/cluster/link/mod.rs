//! The links to the other processes, which notice when one dies or freezes.
//!
//! A link is a `connection` that sends `frame`s, and a thread that keeps its heartbeat going however
//! busy the census is.

mod connection;
mod frame;

use std::io;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use breadth_exchange::Link;

use super::loss::{Alarm, Loss};
use super::settings::Cluster;
use connection::Connection;

/// How long the peers get to take in a farewell. A frozen one never will.
const FAREWELL_TIME: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A place for each process. That of this process stays empty.
pub struct Links(Vec<Option<Peer>>);

struct Peer {
    connection: Arc<Connection>,
    /// To the thread of the heartbeat, which ends when this is dropped.
    farewell: Sender<Loss>,
}

impl Links {
    pub fn none(cluster: &Cluster) -> Self {
        Self(cluster.hosts.iter().map(|_| None).collect())
    }

    /// Starts the heartbeat at once, since the peer may be done with the meeting long before we are.
    pub fn add(
        &mut self,
        process: usize,
        socket: TcpStream,
        cluster: &Cluster,
        alarm: &Alarm,
    ) -> io::Result<()> {
        let name = cluster.name_of(process);
        let connection = Connection::new(socket, name, cluster.timeout, alarm.clone())?;
        let connection = Arc::new(connection);
        let (farewell, farewells) = mpsc::channel();
        let beating = Arc::clone(&connection);
        thread::Builder::new().spawn(move || beating.beat(&farewells))?;
        self.0[process] = Some(Peer {
            connection,
            farewell,
        });
        Ok(())
    }

    /// Raises the alarm for a peer that has left while the meeting is still going on.
    pub fn check_unread(&self) {
        for peer in self.0.iter().flatten() {
            peer.connection.check_unread();
        }
    }

    pub fn connections(&self) -> Vec<Option<Arc<dyn Link>>> {
        let link_to = |peer: &Peer| -> Arc<dyn Link> { peer.connection.clone() };
        let places = self.0.iter();
        places.map(|peer| peer.as_ref().map(link_to)).collect()
    }

    /// Tells every peer why this process gives up, and cuts the connections.
    pub fn abandon(&self, loss: &Loss) {
        let peers = || self.0.iter().flatten();
        for peer in peers() {
            let _ = peer.farewell.send(loss.clone());
        }
        // A peer that has read the farewell cuts the connection from its side.
        let began = Instant::now();
        while began.elapsed() < FAREWELL_TIME && !peers().all(|peer| peer.connection.is_cut()) {
            thread::sleep(POLL_INTERVAL);
        }
        for peer in peers() {
            peer.connection.cut();
        }
    }
}
