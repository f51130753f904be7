//! The input as blocks of lines, which can be looked at before they are taken.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

use breadth::{Budget, Limits, Stop};
use breadth_text::{Block, Blocks, LineError, TextError};

use super::foreign::{SIGNATURE_BYTES, refuse_foreign_bytes};
use super::gzip::{self, GzipError, Unpacked};
use super::sample::Sample;
use crate::read::LoadError;

/// A block and its edges stay in a core's own cache.
pub const BLOCK_BYTES: usize = 1 << 18;
pub const MAX_LINE_BYTES: usize = 64 << 20;
/// The limit for the forms that are read as one text.
const MAX_TEXT_BYTES: usize = 1 << 30;

type Input<'a> = Box<dyn Read + Send + 'a>;

/// The lines that are yet to be parsed, and the limits within which that must happen.
pub struct Source<'a> {
    blocks: Blocks<Input<'a>>,
    /// The blocks that were read ahead or put back, the next one first.
    ahead: VecDeque<Block>,
    /// What comes after those in place of more blocks.
    failure: Option<LoadError>,
    /// The memory of blocks that have been parsed.
    spares: Vec<String>,
    limits: Limits,
    clock: Budget,
}

impl<'a> Source<'a> {
    pub fn open(
        input: impl Read + Send + 'a,
        block_bytes: usize,
        limits: &Limits,
    ) -> Result<Self, LoadError> {
        let clock = Budget::new(limits.clone());
        let (mut start, mut input) = peek(Box::new(input))?;
        if start.starts_with(gzip::MAGIC) {
            (start, input) = peek(Box::new(Unpacked::new(input)))?;
        }
        refuse_foreign_bytes(&start).map_err(LoadError::invalid)?;
        Ok(Self {
            blocks: Blocks::new(input, block_bytes, MAX_LINE_BYTES),
            ahead: VecDeque::new(),
            failure: None,
            spares: Vec::new(),
            limits: limits.clone().states(u64::MAX),
            clock,
        })
    }

    /// The name of the encoding, if it had to be guessed.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.blocks.guessed_encoding()
    }

    /// What reading has left of the limits.
    pub fn limits_left(&self) -> Limits {
        self.limits.left_after(&self.clock.stats())
    }

    /// Says whether reading may go on, while the caller holds `bytes`.
    pub fn check_limits(&self, bytes: usize) -> Result<(), Stop> {
        let ahead = self.ahead.iter().map(|block| &block.text);
        let own_bytes: usize = ahead.chain(&self.spares).map(String::len).sum();
        // A budget reads the clock at its first check, and after that only as a search advances.
        let mut budget = Budget::new(self.limits_left());
        budget.hold(bytes + own_bytes)?;
        budget.check()
    }

    /// The next lines, which are not taken.
    pub fn sample(&mut self) -> Result<Sample, LoadError> {
        self.read_ahead(1);
        let mut sample = Sample::new(self.ahead.front().map_or(1, |block| block.first_line));
        let mut index = 0;
        while index < self.ahead.len() || self.read_block() {
            if !sample.add(&self.ahead[index].text) {
                return Ok(sample);
            }
            index += 1;
        }
        sample.is_whole = true;
        self.failure.take().map_or(Ok(sample), Err)
    }

    /// Drops the lines before line `number`, which is in the sample or follows it.
    pub fn skip_to(&mut self, number: usize) {
        while let Some(mut block) = self.ahead.pop_front() {
            let lines = block.text.split_inclusive('\n');
            let skipped = lines.take(number.saturating_sub(block.first_line));
            let len: usize = skipped.map(str::len).sum();
            if len < block.text.len() {
                block.text.drain(..len);
                block.first_line = block.first_line.max(number);
                return self.put_back(block);
            }
        }
    }

    /// Reads until so many blocks are at hand, or fewer if long lines make them large.
    pub fn read_ahead(&mut self, count: usize) {
        let bytes = |source: &Self| {
            source
                .ahead
                .iter()
                .map(|block| block.text.len())
                .sum::<usize>()
        };
        while self.ahead.len() < count && bytes(self) < MAX_LINE_BYTES && self.read_block() {}
    }

    /// Reads one more block, unless the input ends or fails.
    fn read_block(&mut self) -> bool {
        if self.failure.is_some() {
            return false;
        }
        let count = self.ahead.len();
        let spare = self.spares.pop().unwrap_or_default();
        match self.blocks.next_block(spare) {
            Ok(block) => self.ahead.extend(block),
            Err(LineError::Text(error)) => self.failure = Some(LoadError::invalid(error)),
            Err(LineError::Io(error)) => self.failure = Some(load_error(error)),
        }
        self.ahead.len() > count
    }

    /// Up to so many blocks. There are none only at the end.
    pub fn take(&mut self, count: usize) -> Result<Vec<Block>, LoadError> {
        self.read_ahead(count);
        if self.ahead.is_empty() {
            return self.failure.take().map_or(Ok(Vec::new()), Err);
        }
        Ok(self.ahead.drain(..count.min(self.ahead.len())).collect())
    }

    /// Makes `block` the next one.
    pub fn put_back(&mut self, block: Block) {
        self.ahead.push_front(block);
    }

    /// Keeps the memory of `block` for a later one.
    pub fn recycle(&mut self, block: Block) {
        self.spares.push(block.text);
    }

    /// All that is left, as one text.
    pub fn take_text(&mut self) -> Result<String, LoadError> {
        let mut text = String::new();
        while let Some(block) = self.take(1)?.pop() {
            let len = text.len() + block.text.len();
            if len > MAX_TEXT_BYTES {
                let message = "the text is longer than the limit of 1 GiB for this form";
                return Err(LoadError::invalid(TextError::new(message)));
            }
            self.check_limits(len)?;
            let room = text.try_reserve(block.text.len());
            room.map_err(|_| Stop::Memory)?;
            text.push_str(&block.text);
            self.recycle(block);
        }
        Ok(text)
    }
}

/// The first bytes of `input`, and the input with those still in it.
fn peek(mut input: Input<'_>) -> Result<(Vec<u8>, Input<'_>), LoadError> {
    let mut start = Vec::new();
    let mut first_bytes = input.by_ref().take(SIGNATURE_BYTES as u64);
    let len = first_bytes.read_to_end(&mut start).map_err(load_error)?;
    let again = Cursor::new(start.clone());
    // A terminal reports its end only once.
    if len < SIGNATURE_BYTES {
        return Ok((start, Box::new(again)));
    }
    Ok((start, Box::new(again.chain(input))))
}

fn load_error(error: io::Error) -> LoadError {
    match error.downcast::<GzipError>() {
        Ok(error) => LoadError::invalid(TextError::new(error.to_string())),
        Err(error) => LoadError::Io(error),
    }
}
