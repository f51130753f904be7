//! Lines of text as they arrive, for batches of any length.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use super::decode::{declared_encoding, decode_expecting, refuse_binary};
use super::names::decode_first_line;
use crate::error::TextError;

/// The most that is read from the input at once.
const BLOCK_BYTES: usize = 64 << 10;
const MIB: usize = 1 << 20;

/// A line without its end, decoded as by [`decode`](crate::decode()).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// What it says.
    pub text: String,
}

/// Why no more lines can be read.
#[derive(Debug)]
pub enum LineError {
    /// The system failed.
    Io(io::Error),
    /// The input is no text, or a line is past the limit.
    Text(TextError),
}

/// Reads lines in any encoding. It never waits for more input than the line that is asked for, so
/// that another program can write a line and wait for the answer.
pub struct Lines<R> {
    input: R,
    max_line_bytes: usize,
    /// Characters that settle the encoding, as for [`decode_expecting`].
    expected: String,
    /// Whether punctuation stays as it came.
    has_names: bool,
    /// Only UTF-16 is decoded before it is split: in the other encodings a line's end is a byte
    /// like in ASCII.
    utf16: Option<Decoder>,
    buffer: Vec<u8>,
    /// How much of `buffer` has been handed out.
    taken: usize,
    has_begun: bool,
    has_ended: bool,
    /// Whether the last line ended in a carriage return, to which a line feed may still belong.
    follows_return: bool,
    number: usize,
    /// Lines that were read ahead, the next one first.
    put_back: VecDeque<Line>,
}

impl<R: Read> Lines<R> {
    /// Lines of at most `max_line_bytes`.
    pub fn new(input: R, max_line_bytes: usize, expected: &str) -> Self {
        Self {
            input,
            max_line_bytes,
            expected: expected.into(),
            has_names: false,
            utf16: None,
            buffer: Vec::new(),
            taken: 0,
            has_begun: false,
            has_ended: false,
            follows_return: false,
            number: 0,
            put_back: VecDeque::new(),
        }
    }

    /// Lines that hold names, which are decoded as [`Blocks`](crate::Blocks) does it.
    pub fn with_names(input: R, max_line_bytes: usize) -> Self {
        Self {
            has_names: true,
            ..Self::new(input, max_line_bytes, "")
        }
    }

    /// The number of the last line read from the input.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether more input has arrived already, so that looking at the next line is unlikely to
    /// wait.
    pub fn has_more_at_hand(&self) -> bool {
        let unread = &self.buffer[self.taken..];
        !self.put_back.is_empty() || unread.iter().any(|byte| !b"\r\n".contains(byte))
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Line) {
        self.put_back.push_front(line);
    }

    /// The next line, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line>, LineError> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        self.finish_line_end()?;
        let len = self.wait_for_line()?;
        if self.taken == self.buffer.len() {
            return Ok(None);
        }
        let bytes = &self.buffer[self.taken..][..len];
        // A damaged line is left for its reader to refuse, so that the lines after it are not lost.
        let text = if self.has_names {
            decode_first_line(&self.buffer[self.taken..], len)
        } else {
            decode_expecting(bytes, &self.expected).ok()
        };
        let text = text.unwrap_or_else(|| String::from_utf8_lossy(bytes));
        // Decoding turns Unicode's other line ends into line feeds, but this is still one line.
        let text = text.replace('\n', " ");
        self.taken += len;
        if let Some(&end) = self.buffer.get(self.taken) {
            self.follows_return = end == b'\r';
            self.taken += 1;
        }
        self.number += 1;
        Ok(Some(Line {
            number: self.number,
            text,
        }))
    }

    /// Passes the rest of a CRLF, or of the CR CR LF that comes of converting twice.
    fn finish_line_end(&mut self) -> Result<(), LineError> {
        if !self.follows_return {
            return Ok(());
        }
        self.follows_return = false;
        if self.peek(0)? == Some(b'\n') {
            self.taken += 1;
        } else if self.peek(0)? == Some(b'\r') && self.peek(1)? == Some(b'\n') {
            self.taken += 2;
        }
        Ok(())
    }

    /// The byte so far `ahead` of the next, which may have to be waited for.
    fn peek(&mut self, ahead: usize) -> Result<Option<u8>, LineError> {
        while self.taken + ahead >= self.buffer.len() && !self.has_ended {
            self.read_block()?;
        }
        Ok(self.buffer.get(self.taken + ahead).copied())
    }

    /// Reads until a whole line is in the buffer, and gives its length.
    fn wait_for_line(&mut self) -> Result<usize, LineError> {
        let mut len = 0;
        loop {
            let unsearched = &self.buffer[self.taken + len..];
            let end = memchr::memchr2(b'\n', b'\r', unsearched);
            len += end.unwrap_or(unsearched.len());
            if len > self.max_line_bytes {
                return Err(line_too_long(self.number + 1, self.max_line_bytes));
            }
            if end.is_some() || self.has_ended {
                return Ok(len);
            }
            self.read_block()?;
        }
    }

    /// Adds what the input has next to the buffer. The first block also settles the encoding.
    fn read_block(&mut self) -> Result<(), LineError> {
        let mut block = self.read_some()?;
        let is_first = !self.has_begun;
        if is_first {
            self.has_begun = true;
            // One byte cannot tell the encoding.
            if block.len() == 1 {
                block.extend(self.read_some()?);
            }
            if let Some((encoding, _)) = declared_encoding(&block)
                && encoding != UTF_8
            {
                self.utf16 = Some(encoding.new_decoder());
            }
        }
        if let Some(decoder) = &mut self.utf16 {
            // The decoder stops when the string is full. Two bytes become at most three, and a few
            // may be left over from the block before.
            let mut text = String::with_capacity(block.len() * 2 + 16);
            let _ = decoder.decode_to_string(&block, &mut text, self.has_ended);
            block = text.into_bytes();
        }
        if is_first {
            refuse_binary(&block).map_err(LineError::Text)?;
        }
        self.buffer.drain(..self.taken);
        self.taken = 0;
        self.buffer.extend(block);
        Ok(())
    }

    /// One read of the input. It is empty at the end.
    fn read_some(&mut self) -> Result<Vec<u8>, LineError> {
        let mut block = vec![0; BLOCK_BYTES];
        let len = loop {
            match self.input.read(&mut block) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read.map_err(LineError::Io)?,
            }
        };
        self.has_ended = len == 0;
        block.truncate(len);
        Ok(block)
    }
}

pub(super) fn line_too_long(number: usize, max_line_bytes: usize) -> LineError {
    let limit = max_line_bytes / MIB;
    let message = format!("the line is longer than the limit of {limit} MiB");
    LineError::Text(TextError::on_line(number, message))
}

/// Bad text becomes an error of the kind `InvalidData`.
impl From<LineError> for io::Error {
    fn from(error: LineError) -> Self {
        match error {
            LineError::Io(error) => error,
            LineError::Text(error) => Self::new(io::ErrorKind::InvalidData, error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a few bytes at a time, as a pipe may.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn lines_are_those_of_the_whole_text_however_they_arrive() {
        let text = "\u{feff}迷宫\r\n1 2\r\r\n\n３，4\r5\r\r6";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let whole = crate::decode(text.as_bytes()).unwrap();
        for bytes in [text.as_bytes(), &utf16] {
            for piece in [1, 2, 3, 99] {
                let mut lines = Lines::new(Trickle(bytes, piece), 99, "");
                let read = std::iter::from_fn(|| lines.next_line().unwrap())
                    .map(|line| (line.number, line.text));
                assert!(
                    read.eq((1..).zip(whole.lines().map(String::from))),
                    "{piece}"
                );
            }
        }
    }

    #[test]
    fn an_endless_line_and_binary_data_are_refused() {
        assert!(matches!(
            Lines::new(io::repeat(b'1'), 1 << 20, "").next_line(),
            Err(LineError::Text(_))
        ));
        assert!(matches!(
            Lines::new(io::repeat(0), usize::MAX, "").next_line(),
            Err(LineError::Text(_))
        ));
    }
}
