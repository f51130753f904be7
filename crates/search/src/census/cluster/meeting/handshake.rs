//! Two processes prove to each other that they hold the same secret, without sending it.
//!
//! ```text
//! caller                                      listener
//!   greeting, a random nonce           →
//!                                      ←      greeting, a random nonce
//!   introduction, proof                →
//!                                      ←      accepted, introduction, proof
//! ```
//!
//! A proof is an HMAC-SHA-256, keyed with the secret, of the sender's role, both nonces and its
//! introduction. The nonces make an overheard proof useless for another connection, and the role
//! keeps it from being sent back. The caller goes first, so a stranger who calls learns nothing.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use hmac_sha256::HMAC;

use super::terms::{Introduction, Terms};

const GREETING: &[u8; 16] = b"breadth census\r\n";
const ACCEPTED: u8 = 1;
const REFUSED: u8 = 0;
/// For the whole handshake, however slowly its bytes come.
const TIME_LIMIT: Duration = Duration::from_secs(10);

type Nonce = [u8; 32];
type Proof = [u8; 32];

/// What this process says of itself.
pub struct Identity {
    pub process: usize,
    pub terms: Terms,
    pub secret: Vec<u8>,
}

pub enum Verdict {
    /// The peer holds the secret. Its terms are still to be compared.
    Proven(Introduction),
    OtherSecret,
}

#[derive(Clone, Copy)]
enum Role {
    Caller = 1,
    Listener = 2,
}

/// The handshake of the side that connected, to the process `to`.
pub fn as_caller(socket: &TcpStream, identity: &Identity, to: usize) -> io::Result<Verdict> {
    let mut handshake = Handshake::new(socket, identity);
    let own_nonce = handshake.greet()?;
    let nonces = [own_nonce, handshake.read_greeting()?];
    handshake.introduce(Role::Caller, nonces, to)?;
    if handshake.read_array()? != [ACCEPTED] {
        return Ok(Verdict::OtherSecret);
    }
    handshake.read_introduction(Role::Listener, nonces)
}

/// The handshake of the side that accepted the connection.
pub fn as_listener(socket: &TcpStream, identity: &Identity) -> io::Result<Verdict> {
    let mut handshake = Handshake::new(socket, identity);
    let their_nonce = handshake.read_greeting()?;
    let nonces = [their_nonce, handshake.greet()?];
    let verdict = handshake.read_introduction(Role::Caller, nonces)?;
    match &verdict {
        Verdict::Proven(caller) => {
            handshake.socket.write_all(&[ACCEPTED])?;
            handshake.introduce(Role::Listener, nonces, caller.from)?;
        }
        Verdict::OtherSecret => handshake.socket.write_all(&[REFUSED])?,
    }
    Ok(verdict)
}

struct Handshake<'a> {
    socket: &'a TcpStream,
    identity: &'a Identity,
    began: Instant,
}

impl<'a> Handshake<'a> {
    fn new(socket: &'a TcpStream, identity: &'a Identity) -> Self {
        Self {
            socket,
            identity,
            began: Instant::now(),
        }
    }

    fn greet(&mut self) -> io::Result<Nonce> {
        let mut nonce = Nonce::default();
        getrandom::fill(&mut nonce).map_err(|error| io::Error::other(error.to_string()))?;
        self.socket.set_nodelay(true)?;
        self.socket.write_all(&[&GREETING[..], &nonce].concat())?;
        Ok(nonce)
    }

    fn read_greeting(&mut self) -> io::Result<Nonce> {
        if self.read_array()? != *GREETING {
            return Err(not_a_census());
        }
        self.read_array()
    }

    fn introduce(&mut self, role: Role, nonces: [Nonce; 2], to: usize) -> io::Result<()> {
        let introduction = Introduction {
            from: self.identity.process,
            to,
            terms: self.identity.terms.clone(),
        };
        let text = introduction.to_text().into_bytes();
        let len = (text.len() as u16).to_le_bytes();
        let proof = self.code_of(role, nonces, &text).finalize();
        self.socket.write_all(&[&len[..], &text, &proof].concat())
    }

    fn read_introduction(&mut self, role: Role, nonces: [Nonce; 2]) -> io::Result<Verdict> {
        let len = u16::from_le_bytes(self.read_array()?);
        let mut text = vec![0; len.into()];
        self.read_exact(&mut text)?;
        let proof: Proof = self.read_array()?;
        // This comparison takes the same time wherever the proofs differ.
        if !self.code_of(role, nonces, &text).finalize_verify(&proof) {
            return Ok(Verdict::OtherSecret);
        }
        let introduction = Introduction::parse(&String::from_utf8_lossy(&text));
        introduction.map(Verdict::Proven).ok_or_else(not_a_census)
    }

    fn code_of(&self, role: Role, nonces: [Nonce; 2], introduction: &[u8]) -> HMAC {
        let mut code = HMAC::new(&self.identity.secret);
        code.update([role as u8]);
        code.update(nonces.as_flattened());
        code.update(introduction);
        code
    }

    fn read_array<const LEN: usize>(&mut self) -> io::Result<[u8; LEN]> {
        let mut bytes = [0; LEN];
        self.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl Read for Handshake<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = TIME_LIMIT.saturating_sub(self.began.elapsed());
        if time_left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.socket.set_read_timeout(Some(time_left))?;
        self.socket.read(buffer)
    }
}

fn not_a_census() -> io::Error {
    io::Error::other("another kind of program answers there")
}
