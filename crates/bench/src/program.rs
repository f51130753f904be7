//! Building programs, and running them as whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{Result, peak_bytes_of};

/// How often a process's memory is read. It cannot be read once the process has ended.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The same where the time is to be compared with a limit of a few milliseconds.
const FINE_POLL_INTERVAL: Duration = Duration::from_micros(500);

/// Builds the command-line program, and returns its path.
pub fn breadth() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "-p", "breadth-cli"]);
    output_of(&mut cargo)?;
    Ok(std::env::current_exe()?.with_file_name("breadth"))
}

/// `program` with the words of `arguments`, reading `input` if there is one.
pub fn command(program: &Path, arguments: &str, input: Option<&Path>) -> Result<Command> {
    let stdin = match input {
        Some(path) => Stdio::from(File::open(path)?),
        None => Stdio::null(),
    };
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdin(stdin);
    Ok(command)
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// A process that has ended, and what it took.
pub struct Measured {
    /// It must be short enough to wait in a pipe.
    pub output: String,
    pub seconds: f64,
    pub megabytes: f64,
}

/// Runs `command` while reading its peak memory. If it lasts longer than `kill_after` it is killed,
/// and has no result.
pub fn watch(mut command: Command, kill_after: Duration) -> Result<Option<Measured>> {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut bytes = 0.0;
    while child.try_wait()?.is_none() {
        if began.elapsed() > kill_after {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        bytes = peak_bytes_of(&child.id().to_string()).unwrap_or(bytes);
        std::thread::sleep(POLL_INTERVAL);
    }
    let seconds = began.elapsed().as_secs_f64();
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(Some(Measured {
        output: String::from_utf8(output.stdout)?,
        seconds,
        megabytes: bytes / 1e6,
    }))
}

pub fn watch_to_end(command: Command) -> Result<Measured> {
    Ok(watch(command, Duration::MAX)?.ok_or("it never ended")?)
}

/// Runs `command` to any end, with its output going to a file. Also gives its exit code.
pub fn watch_any_ending(mut command: Command, output: &Path) -> Result<(Measured, i32)> {
    let began = Instant::now();
    let mut child = command.stdout(File::create(output)?).spawn()?;
    let mut bytes = 0.0;
    loop {
        if let Some(status) = child.try_wait()? {
            let measured = Measured {
                output: String::new(),
                seconds: began.elapsed().as_secs_f64(),
                megabytes: bytes / 1e6,
            };
            return Ok((measured, status.code().ok_or("a signal ended it")?));
        }
        bytes = peak_bytes_of(&child.id().to_string()).unwrap_or(bytes);
        std::thread::sleep(FINE_POLL_INTERVAL);
    }
}
