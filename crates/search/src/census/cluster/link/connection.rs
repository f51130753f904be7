//! The socket to one peer, with its heartbeat.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use breadth_exchange::Link;

use super::frame::{self, Kind, MAX_CONTENTS};
use crate::census::cluster::loss::{Alarm, Loss};
use crate::census::workers::lock;

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(200);

pub struct Connection {
    socket: TcpStream,
    /// Held while a frame is written, since two threads write.
    writing: Mutex<()>,
    has_failed_to_send: AtomicBool,
    is_cut: AtomicBool,
    /// What messages call the peer.
    name: String,
    timeout: Duration,
    alarm: Alarm,
}

impl Connection {
    pub fn new(
        socket: TcpStream,
        name: String,
        timeout: Duration,
        alarm: Alarm,
    ) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        socket.set_read_timeout(Some(timeout))?;
        Ok(Self {
            socket,
            writing: Mutex::new(()),
            has_failed_to_send: AtomicBool::new(false),
            is_cut: AtomicBool::new(false),
            name,
            timeout,
            alarm,
        })
    }

    /// A failure is left for `receive` to find, which may also get the peer's own word on it.
    fn send_frame(&self, kind: Kind, contents: &[u8]) {
        let _writing = lock(&self.writing);
        if frame::write(&self.socket, kind, contents).is_err() {
            self.has_failed_to_send.store(true, Ordering::Relaxed);
        }
    }

    /// Raises the alarm if a heartbeat has bounced. This is for the time before timely reads the
    /// connection. The peer is gone, so what it sent can be read to the end without waiting.
    pub fn check_unread(&self) {
        if self.has_failed_to_send.load(Ordering::Relaxed) {
            while self.receive(&mut Vec::new()) {}
        }
    }

    fn explain(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                format!("it was silent for {} s", self.timeout.as_secs_f64())
            }
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset => "its connection closed".into(),
            ErrorKind::InvalidData => "what it sent was damaged on the way".into(),
            _ => error.to_string(),
        }
    }

    /// Sends heartbeats until there is a farewell to send, or the link is dropped.
    pub fn beat(&self, farewell: &Receiver<Loss>) {
        loop {
            match farewell.recv_timeout(HEARTBEAT_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => self.send_frame(Kind::Heartbeat, &[]),
                Err(RecvTimeoutError::Disconnected) => return,
                Ok(loss) => {
                    self.send_frame(Kind::Farewell, &loss.to_bytes());
                    return self.stop_sending();
                }
            }
        }
    }

    /// Ends the connection at once, and so wakes every thread that waits on it.
    pub fn cut(&self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        self.is_cut.store(true, Ordering::Relaxed);
    }

    pub fn is_cut(&self) -> bool {
        self.is_cut.load(Ordering::Relaxed)
    }
}

impl Link for Connection {
    fn send(&self, bytes: &[u8]) -> usize {
        let len = bytes.len().min(MAX_CONTENTS);
        self.send_frame(Kind::Data, &bytes[..len]);
        len
    }

    /// If the peer is lost, it raises the alarm.
    fn receive(&self, data: &mut Vec<u8>) -> bool {
        let start = data.len();
        let loss = loop {
            match frame::read(&self.socket, data) {
                Ok(Kind::Data) => return true,
                Ok(Kind::Heartbeat) => data.truncate(start),
                Ok(Kind::Farewell) => break Loss::from_bytes(&data[start..]),
                Err(error) => break Loss::of_peer(&self.name, &self.explain(&error)),
            }
        };
        self.alarm.raise(loss);
        self.cut();
        false
    }

    fn stop_sending(&self) {
        let _writing = lock(&self.writing);
        let _ = self.socket.shutdown(Shutdown::Write);
    }

    /// Closing a socket with unread heartbeats would reset the connection, and the peer might then
    /// lose the last that was sent to it.
    fn drain(&self) {
        let _ = io::copy(&mut &self.socket, &mut io::sink());
    }
}
