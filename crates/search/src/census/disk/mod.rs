//! A census with its layers in files.
//!
//! The successors of a layer are dealt by hash into parts that fit in memory. Each part is then sorted, and one
//! sequential pass over the earlier layers removes its duplicates.

mod files;
mod folder;
mod manifest;

use std::sync::Mutex;

use super::code::Code;
use super::crew::{Crew, Result, locked};
use super::layers::{Frontier, expand, merge, scratch_bytes};
use super::{Encoded, Storage};
use files::{Reader, Seal, Writer};
use folder::{Folder, Name};
use manifest::Manifest;

/// Each part is an open file, and some systems allow only 256.
const MAX_PARTS: usize = 128;
/// Larger parts would sort more slowly, so they are made only when there would be too many.
const GOOD_PART_BYTES: usize = 32 << 20;
const MIN_BUFFER_BYTES: usize = 64;

struct Run<'a, const W: usize> {
    crew: &'a Crew<'a>,
    folder: Folder,
    manifest: Manifest,
    /// The bytes for all files' buffers together.
    buffers: usize,
}

/// Goes on from the work folder if it has layers, and otherwise from `frontier`. Returns some of the farthest states.
pub fn count<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    starts: &[Code<W>],
    frontier: Frontier<Vec<Code<W>>>,
    crew: &Crew,
) -> Result<Vec<Code<W>>> {
    let census = crew.census;
    crew.books().tally.storage = Storage::Disk;
    let starts = crc32fast::hash(
        &starts
            .iter()
            .flat_map(|code| code.0)
            .flat_map(u64::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let (name, moves) = (
        space.name().replace(char::is_control, " "),
        if census.reversible {
            "reversible"
        } else {
            "one-way"
        },
    );
    let folder = Folder::open(census.work_dir.as_deref())?;
    let manifest = folder.manifest(format!("{name} (words {W}, {moves}, starts {starts:08x})"))?;
    let mut run = Run {
        crew,
        folder,
        manifest,
        buffers: (census.limits.memory / 16).min(8 << 20),
    };
    if !run.manifest.layers.is_empty() {
        run.resume()?;
    }
    let counted = run
        .tidy()
        .and_then(|()| run.begin(frontier))
        .and_then(|()| {
            while crew.goes_on() {
                run.advance(space)?;
            }
            Ok(())
        });
    counted.and(run.tidy())?;

    let (tally, wanted) = (
        &mut crew.books().tally,
        (census.limits.depth as usize).saturating_add(1),
    );
    tally.complete &= tally.layers.len() < wanted;
    if tally.layers.len() > wanted {
        tally.layers.truncate(wanted);
        return Ok(Vec::new());
    }
    if tally.layers.is_empty() {
        Ok(Vec::new())
    } else {
        run.readers()?.last.take(census.samples).collect()
    }
}

impl<const W: usize> Run<'_, W> {
    /// The files of the checkpoint with so many layers.
    fn names(&self, layers: usize) -> Frontier<Name> {
        let depth = layers.saturating_sub(1);
        let older = if self.crew.census.reversible && depth > 0 {
            Name::Layer(depth - 1)
        } else {
            Name::Older(depth)
        };
        Frontier {
            last: Name::Layer(depth),
            older,
        }
    }

    fn reader(&self, name: Name, seal: Seal) -> Result<Reader<W>> {
        Reader::open(
            self.folder.path_of(name),
            seal,
            (self.buffers / 16).max(MIN_BUFFER_BYTES),
        )
    }

    fn readers(&self) -> Result<Frontier<Reader<W>>> {
        let (names, seals) = (self.names(self.manifest.layers.len()), &self.manifest.seals);
        Ok(Frontier {
            last: self.reader(names.last, seals.last)?,
            older: self.reader(names.older, seals.older)?,
        })
    }

    fn writer(&self, name: Name, sharers: usize) -> Result<Writer<W>> {
        Writer::create(
            self.folder.path_of(name),
            (self.buffers / 2 / sharers.max(8)).max(MIN_BUFFER_BYTES),
        )
    }

    fn write(&self, name: Name, mut codes: impl Iterator<Item = Result<Code<W>>>) -> Result<Seal> {
        let mut writer = self.writer(name, 1)?;
        codes.try_for_each(|code| writer.push(code?))?;
        writer.finish(self.folder.is_durable())
    }

    /// Removes whatever the checkpoint does not need.
    fn tidy(&self) -> Result {
        let Frontier { last, older } = self.names(self.manifest.layers.len());
        self.folder.keep_only(
            &[last, older][..if self.manifest.layers.is_empty() {
                0
            } else {
                2
            }],
        )
    }

    fn measure(&self) -> Result {
        let (used, tally) = (self.folder.bytes_used()?, &mut self.crew.books().tally);
        tally.disk_bytes = tally.disk_bytes.max(used);
        Ok(())
    }

    fn resume(&self) -> Result {
        let Frontier { last, older } = self.readers()?;
        last.verify().and(older.verify())?;
        self.measure()?;
        let (
            tally,
            Manifest {
                layers, complete, ..
            },
        ) = (&mut self.crew.books().tally, &self.manifest);
        (tally.layers, tally.complete, tally.resumed_layers) =
            (layers.clone(), *complete, layers.len());
        Ok(())
    }

    /// Writes the first checkpoint, unless there is one.
    fn begin(&mut self, frontier: Frontier<Vec<Code<W>>>) -> Result {
        let layers = self.crew.books().tally.layers.clone();
        if !self.manifest.layers.is_empty() {
            return Ok(());
        }
        let names = self.names(layers.len());
        let last = self.write(names.last, frontier.last.into_iter().map(Ok))?;
        let older = self.write(names.older, frontier.older.into_iter().map(Ok))?;
        self.commit(layers, false, Frontier { last, older })
    }

    fn commit(&mut self, layers: Vec<u64>, complete: bool, seals: Frontier<Seal>) -> Result {
        let manifest = Manifest {
            census: self.manifest.census.clone(),
            layers,
            complete,
            seals,
        };
        self.measure()?;
        self.folder.commit(&manifest)?;
        self.manifest = manifest;
        self.tidy()
    }

    fn advance<P: Encoded<W> + Sync>(&mut self, space: &P) -> Result {
        let (mut layers, Frontier { last, older }) =
            (self.manifest.layers.clone(), self.manifest.seals);
        let held = scratch_bytes(self.crew) + self.buffers;
        let room =
            (self.crew.census.limits.memory.saturating_sub(held) / size_of::<Code<W>>()).max(16);
        let parts = self.deal(space, room)?;
        self.measure()?;

        let names = self.names(layers.len() + 1);
        let largest = parts.iter().map(|part| part.codes).max().unwrap_or(0);
        let mut buffer = self
            .crew
            .allocate((largest + 2).min(room as u64) as usize, held)?;
        let (mut seen, mut writer) = (self.readers()?, self.writer(names.last, 1)?);
        for (number, &part) in parts.iter().enumerate() {
            self.for_each_sorted(Name::Part(number), part, &mut buffer, |code| {
                if seen.last.holds(code)? || seen.older.holds(code)? {
                    Ok(())
                } else {
                    writer.push(code)
                }
            })?;
            self.folder.remove(Name::Part(number))?;
        }
        seen.last.verify().and(seen.older.verify())?;
        let next = writer.finish(self.folder.is_durable())?;

        if next.codes == 0 {
            self.commit(layers, true, Frontier { last, older })?;
        } else {
            let Frontier { last: a, older: b } = self.readers()?;
            let older = if self.crew.census.reversible {
                last
            } else {
                self.write(names.older, merge(a, b))?
            };
            layers.push(next.codes);
            self.commit(layers, false, Frontier { last: next, older })?;
        }
        self.crew.record(next.codes);
        Ok(())
    }

    /// Writes the successors of the last layer to parts that should each have fewer than `room`.
    fn deal<P: Encoded<W> + Sync>(&self, space: &P, room: usize) -> Result<Vec<Seal>> {
        let stats = self.crew.books().budget.stats();
        let branching = stats.generated.checked_div(stats.expanded).unwrap_or(3) + 1;
        let expected = self.manifest.seals.last.codes.saturating_mul(branching);
        let part_len = room.min(GOOD_PART_BYTES / size_of::<Code<W>>()) as u64;
        let count = expected.div_ceil(part_len).clamp(1, MAX_PARTS as u64) as usize;
        let parts = (0..count)
            .map(|number| self.writer(Name::Part(number), count))
            .collect::<Result<Vec<_>>>()?;
        let parts = Mutex::new(parts);
        // Parts are ranges of the hash, so that one after another they are in order.
        let part_of = |code: &Code<W>| (((code.0[0] >> 32) * count as u64) >> 32) as usize;
        expand(space, self.readers()?.last, self.crew, |successors| {
            let parts = &mut *locked(&parts);
            successors
                .iter()
                .try_for_each(|code| parts[part_of(code)].push(*code))
        })?;
        locked(&parts)
            .drain(..)
            .map(|part| part.finish(false))
            .collect()
    }

    /// Hands the different codes of a part to `each`, in order. A part too large for `buffer` takes several passes.
    fn for_each_sorted(
        &self,
        name: Name,
        seal: Seal,
        buffer: &mut Vec<Code<W>>,
        mut each: impl FnMut(Code<W>) -> Result,
    ) -> Result {
        let sort = |buffer: &mut Vec<Code<W>>| {
            self.crew.sort(buffer);
            buffer.dedup();
            self.crew.spend(0, 0)
        };
        let mut done_below = None;
        loop {
            let mut put_off_from = None;
            for code in self.reader(name, seal)? {
                if buffer.len() == buffer.capacity() {
                    sort(buffer)?;
                    let kept = buffer.capacity() / 2;
                    put_off_from = buffer.get(kept).copied().or(put_off_from);
                    buffer.truncate(kept);
                }
                let code = code?;
                if done_below.is_none_or(|floor| code >= floor)
                    && put_off_from.is_none_or(|ceiling| code < ceiling)
                {
                    buffer.push(code);
                }
            }
            sort(buffer)?;
            buffer.drain(..).try_for_each(&mut each)?;
            if put_off_from.is_none() {
                return Ok(());
            }
            done_below = put_off_from;
        }
    }
}
