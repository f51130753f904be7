//! A long text with names, in blocks of whole lines that can be parsed side by side.

use std::borrow::Cow;
use std::io::Read;
use std::mem;

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use super::decode::{SAMPLE, declared_encoding, has_lone_return, refuse_binary};
use super::lines::{LineError, line_too_long};
use super::names::{decode_names, guess_encoding};
use crate::error::TextError;

/// The encoding is told from so many bytes, counted from the first that is not ASCII.
const ENCODING_SAMPLE: usize = 64 << 10;

/// Whole lines, which end in LF or CRLF. The input's last line may have no end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// The number of the first line, from 1.
    pub first_line: usize,
    /// The lines.
    pub text: String,
}

/// Reads blocks in any encoding, with names as they came. The text and the first error do not
/// depend on the size of the blocks.
pub struct Blocks<R> {
    input: R,
    block_bytes: usize,
    max_line_bytes: usize,
    /// UTF-16 is turned into UTF-8 as it is read, so that a line's end is always one byte.
    utf16: Option<Decoder>,
    /// `None` as long as all has been ASCII.
    encoding: Option<&'static Encoding>,
    /// What has been read and not handed out.
    pending: Vec<u8>,
    next_line: usize,
    has_begun: bool,
    has_ended: bool,
    /// What ended the input early. It waits until the lines before it are handed out.
    failure: Option<LineError>,
}

impl<R: Read> Blocks<R> {
    /// Blocks of about `block_bytes`, with lines of at most `max_line_bytes`.
    pub fn new(input: R, block_bytes: usize, max_line_bytes: usize) -> Self {
        Self {
            input,
            block_bytes,
            max_line_bytes,
            utf16: None,
            encoding: None,
            pending: Vec::new(),
            next_line: 1,
            has_begun: false,
            has_ended: false,
            failure: None,
        }
    }

    /// The name of the encoding, if it had to be guessed because the text is not Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        let legacy = self.encoding.filter(|&encoding| encoding != UTF_8);
        legacy.map(Encoding::name)
    }

    /// The next block, or `None` at the end. The memory of `spare` is used again.
    pub fn next_block(&mut self, spare: String) -> Result<Option<Block>, LineError> {
        if !self.has_begun {
            self.begin()?;
        }
        let len = self.read_whole_lines()?;
        if len == 0 {
            return self.failure.take().map_or(Ok(None), Err);
        }
        let is_ascii = self.pending[..len].is_ascii();
        if !is_ascii && self.encoding.is_none() {
            self.settle_encoding();
        }
        let bytes = self.take_pending(len, spare.into_bytes());
        let text = if is_ascii && !has_lone_return(&bytes) {
            String::from_utf8(bytes).expect("ASCII is UTF-8")
        } else {
            self.decode(&bytes)
        };
        let first_line = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Ok(Some(Block { first_line, text }))
    }

    /// Looks at the first bytes, which may name the encoding or show that there is no text.
    fn begin(&mut self) -> Result<(), LineError> {
        self.has_begun = true;
        self.read_more(SAMPLE);
        if let Some((encoding, mark_len)) = declared_encoding(&self.pending) {
            self.pending.drain(..mark_len);
            self.encoding = Some(UTF_8);
            if encoding != UTF_8 {
                self.utf16 = Some(encoding.new_decoder_without_bom_handling());
                self.convert_utf16(0);
            }
        }
        refuse_binary(&self.pending).map_err(LineError::Text)
    }

    /// Reads until about a block of whole lines is pending, and gives their length.
    fn read_whole_lines(&mut self) -> Result<usize, LineError> {
        let mut wanted = self.block_bytes;
        loop {
            self.read_more(wanted.saturating_sub(self.pending.len()));
            let window = &self.pending[..wanted.min(self.pending.len())];
            let first_line_len = memchr::memchr2(b'\n', b'\r', window).unwrap_or(window.len());
            let is_all = self.has_ended && window.len() == self.pending.len();
            let len = if is_all && self.failure.is_none() {
                window.len()
            } else {
                whole_lines_len(window)
            };
            let is_endless = len == 0 && window.len() > self.max_line_bytes + self.block_bytes;
            if first_line_len > self.max_line_bytes || is_endless {
                return Err(line_too_long(self.next_line, self.max_line_bytes));
            }
            if len > 0 || is_all {
                return Ok(len);
            }
            wanted += self.block_bytes.max(wanted / 4);
        }
    }

    fn read_more(&mut self, bytes: usize) {
        if self.has_ended || bytes == 0 {
            return;
        }
        let start = self.pending.len();
        self.pending.reserve_exact(bytes);
        let mut input = self.input.by_ref().take(bytes as u64);
        match input.read_to_end(&mut self.pending) {
            Ok(len) => self.has_ended = len < bytes,
            Err(error) => self.fail(LineError::Io(error)),
        }
        self.convert_utf16(start);
    }

    /// Turns the pending bytes from `start` on into UTF-8, if they are UTF-16.
    fn convert_utf16(&mut self, start: usize) {
        let Some(decoder) = &mut self.utf16 else {
            return;
        };
        let bytes = &self.pending[start..];
        // Two bytes become at most three, and a few may be left over from the last call.
        let mut text = String::with_capacity(bytes.len() * 2 + 16);
        let (result, _) =
            decoder.decode_to_string_without_replacement(bytes, &mut text, self.has_ended);
        self.pending.truncate(start);
        self.pending.extend(text.as_bytes());
        if result != DecoderResult::InputEmpty && self.failure.is_none() {
            let error = TextError::new("the text is cut off or is not valid UTF-16");
            self.fail(LineError::Text(error));
        }
    }

    fn settle_encoding(&mut self) {
        let first_high = self
            .pending
            .iter()
            .take_while(|byte| byte.is_ascii())
            .count();
        let end = first_high + ENCODING_SAMPLE;
        self.read_more(end.saturating_sub(self.pending.len()));
        let line_start = whole_lines_len(&self.pending[..=first_high]);
        let mut sample = &self.pending[line_start..end.min(self.pending.len())];
        // No character of these encodings has a byte below `0` as a part.
        if self.pending.len() >= end
            && let Some(last) = sample.iter().rposition(|&byte| byte < b'0')
            && !sample[..last].is_ascii()
        {
            sample = &sample[..last];
        }
        self.encoding = Some(guess_encoding(sample));
    }

    /// The first `len` pending bytes. Only the few after them are copied, into `spare`.
    fn take_pending(&mut self, len: usize, mut spare: Vec<u8>) -> Vec<u8> {
        spare.clear();
        spare.extend_from_slice(&self.pending[len..]);
        self.pending.truncate(len);
        mem::replace(&mut self.pending, spare)
    }

    /// The lines up to the first that is not valid in the encoding, which ends the input.
    fn decode(&mut self, bytes: &[u8]) -> String {
        let encoding = self.encoding.unwrap_or(UTF_8);
        if let Some(text) = decode_names(encoding, bytes) {
            return text.into_owned();
        }
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        let valid = lines.take_while(|line| decode_names(encoding, line).is_some());
        let valid_len = valid.map(<[u8]>::len).sum();
        let text =
            decode_names(encoding, &bytes[..valid_len]).map_or(String::new(), Cow::into_owned);
        let name = encoding.name();
        let message = format!("the line is not valid {name}, as the rest of the text is");
        let line = self.next_line + text.matches('\n').count();
        self.pending.clear();
        self.fail(LineError::Text(TextError::on_line(line, message)));
        text
    }

    fn fail(&mut self, error: LineError) {
        self.has_ended = true;
        self.failure = Some(error);
    }
}

/// The length of the lines in `bytes` that have surely ended. A carriage return at the very end may
/// still get its line feed.
fn whole_lines_len(bytes: &[u8]) -> usize {
    let open_returns = bytes
        .iter()
        .rev()
        .take_while(|&&byte| byte == b'\r')
        .count();
    let settled = &bytes[..bytes.len() - open_returns];
    memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |end| end + 1)
}
