//! Reading a graph as it arrives, and running a search on it, both within the limits.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use breadth::{Limits, Stats};
use breadth_draw::counted;
use breadth_graph::{Direction, Graph, GraphFile, LoadError, ReadError};
use breadth_shell::{Failure, Progress, Result, Stream, Watchdog, bytes, note, off_the_clock};
use rayon::ThreadPool;

use super::flags::GraphFlags;
use super::unanswered::Unanswered;
use crate::batch::thread_pool;
use crate::options::{Options, threads};
use crate::output::Out;

/// Less may be what somebody is typing, which a line of progress would disturb.
const LEAST_BYTES_FOR_PROGRESS: u64 = 1 << 20;

/// The graph, and the threads that work on it.
///
/// Both last as long as the program. So any thread may borrow them, even one that a watchdog has
/// given up on, and no time goes into freeing them.
#[derive(Clone, Copy)]
pub struct Input {
    pub file: &'static GraphFile,
    pub graph: &'static Graph,
    pub pool: &'static ThreadPool,
}

impl Input {
    /// Reads `path`, or standard input, and tells of what was guessed. `timer` bounds the time.
    pub fn read(
        path: Option<&Path>,
        flags: &GraphFlags,
        timer: impl FnOnce() -> Watchdog,
        options: &Options,
    ) -> Result<Self> {
        let stream = Stream::open(path, "a graph, such as two names a line")?;
        let unreadable = stream.failures();
        let invalid = stream.invalid::<ReadError>();
        let source = Source::new(stream.reader);
        let pool: &ThreadPool = Box::leak(Box::new(thread_pool(threads(flags.threads))?));

        // The reader's own clock would count the waits for input, so the time is left to `timer`.
        let limits = options.limits().time(Duration::MAX);
        let reading = flags.read_options().limits(limits);
        let read = timer().run(move || pool.install(|| GraphFile::read(source, &reading)));
        let file: &GraphFile = match read {
            Ok(Ok(file)) => Box::leak(Box::new(file)),
            Ok(Err(LoadError::Io(error))) => return Err(unreadable(error)),
            Ok(Err(LoadError::Invalid(error))) => return Err(invalid(error)),
            Ok(Err(LoadError::Stopped(stop))) | Err(stop) => {
                let failure = options.stopped(stop, &Stats::default(), "");
                return Err(failure.followed_by("The graph was still being read"));
            }
            Ok(Err(error)) => return Err(Failure::input(error)),
        };
        file.notes().iter().for_each(note);
        let graph = file.graph();
        Ok(Self { file, graph, pool })
    }

    pub fn threads(self) -> usize {
        self.pool.current_num_threads()
    }

    /// What the graph leaves of the memory limit.
    pub fn memory_left(self, options: &Options) -> usize {
        options.memory().saturating_sub(self.graph.memory())
    }

    /// Runs `search` on the threads, with the time and the memory that are left.
    pub fn search<T: Send + 'static>(
        self,
        options: &Options,
        search: impl FnOnce(&Graph, Limits) -> std::result::Result<T, Unanswered> + Send + 'static,
    ) -> std::result::Result<T, Unanswered> {
        let limits = options.limits_left().memory(self.memory_left(options));
        let work = move || self.pool.install(|| search(self.graph, limits));
        let began = Instant::now();
        options.timer().run(work).unwrap_or_else(|stop| {
            let mut stats = Stats::default();
            stats.elapsed = began.elapsed();
            Err(Unanswered::Stopped(stop, stats))
        })
    }

    /// Writes the line that says what was read.
    pub fn describe(self, out: &mut Out) -> io::Result<()> {
        let kind = match self.graph.direction() {
            Direction::Directed => "directed edge",
            Direction::Undirected => "undirected edge",
        };
        let nodes = counted(self.graph.node_count(), "node");
        let edges = counted(self.graph.edge_count(), kind);
        let form = self.file.form().name();
        writeln!(out, "The graph has {nodes} and {edges} (form: {form}).")
    }

    /// As [`describe`](Self::describe), for an answer that weights would change.
    pub fn describe_with_weights(self, out: &mut Out) -> io::Result<()> {
        self.describe(out)?;
        if self.file.has_weights() && !self.graph.is_weighted() {
            writeln!(out, "Its weights count only with --weighted.")?;
        }
        Ok(())
    }
}

/// The bytes of the input, with a line of progress. Waiting for them takes none of the time limit.
struct Source {
    reader: Box<dyn Read + Send>,
    bytes_read: u64,
    progress: Progress,
}

impl Source {
    fn new(reader: Box<dyn Read + Send>) -> Self {
        Self {
            reader,
            bytes_read: 0,
            progress: Progress::new(None),
        }
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = off_the_clock(|| self.reader.read(buffer))?;
        self.bytes_read += count as u64;
        if self.bytes_read >= LEAST_BYTES_FOR_PROGRESS {
            let message = || format!("{} read", bytes(self.bytes_read));
            self.progress.tell(0, message);
        }
        Ok(count)
    }
}
