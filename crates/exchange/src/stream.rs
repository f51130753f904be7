//! A link as timely sees it: a stream that never fails.
//!
//! Timely panics at any error of a socket. So a write to a lost peer is dropped, and a read from one
//! gives the message that ends a stream in good order. Timely's threads then end quietly, and the
//! link reports the loss in its own way. That last message must not land in the middle of
//! another, so only whole messages are passed on.

use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::sync::Arc;

use timely::communication::allocator::zero_copy::stream::Stream;
use timely::communication::networking::MessageHeader;

/// A connection to another process, which carries a stream of bytes each way.
pub trait Link: Send + Sync {
    /// Sends the first of `bytes`, and says how many. Those for a lost peer are dropped.
    fn send(&self, bytes: &[u8]) -> usize;

    /// Waits for more bytes, and appends them to `data`. Returns false if the peer is lost.
    fn receive(&self, data: &mut Vec<u8>) -> bool;

    /// Ends the stream to the peer.
    fn stop_sending(&self);

    /// Waits until the peer has stopped sending too.
    fn drain(&self);
}

const LAST_MESSAGE: MessageHeader = MessageHeader {
    channel: 0,
    source: 0,
    target_lower: 0,
    target_upper: 0,
    length: 0,
    seqno: 0,
};

pub struct QuietStream {
    link: Arc<dyn Link>,
    /// What has been received. `data[taken..whole]` is the rest of a whole message.
    data: Vec<u8>,
    taken: usize,
    whole: usize,
    has_last_message: bool,
}

impl QuietStream {
    pub fn new(link: Arc<dyn Link>) -> Self {
        Self {
            link,
            data: Vec::new(),
            taken: 0,
            whole: 0,
            has_last_message: false,
        }
    }

    fn wait_for_message(&mut self) -> io::Result<()> {
        loop {
            if let Some(header) = MessageHeader::try_read(&self.data[self.taken..]) {
                self.whole = self.taken + header.required_bytes();
                self.has_last_message = header.length == 0;
                return Ok(());
            }
            self.data.drain(..self.taken);
            self.taken = 0;
            if !self.link.receive(&mut self.data) {
                self.data.clear();
                LAST_MESSAGE.write_to(&mut self.data)?;
            }
        }
    }
}

impl Read for QuietStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.taken == self.whole {
            if self.has_last_message {
                self.link.drain();
                return Ok(0);
            }
            self.wait_for_message()?;
        }
        let len = (&self.data[self.taken..self.whole]).read(buffer)?;
        self.taken += len;
        Ok(len)
    }
}

impl Write for QuietStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(self.link.send(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stream for QuietStream {
    /// Timely makes its copies before it reads, and reads from one of them only.
    fn try_clone(&self) -> io::Result<Self> {
        Ok(Self::new(Arc::clone(&self.link)))
    }

    /// It is always blocking, as timely wants it.
    fn set_nonblocking(&self, _: bool) -> io::Result<()> {
        Ok(())
    }

    /// Timely shuts down only the side that writes.
    fn shutdown(&self, _: Shutdown) -> io::Result<()> {
        self.link.stop_sending();
        Ok(())
    }
}
