//! Building programs, and running them as whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{Result, peak_bytes_of};

/// Builds the command-line program, and returns its path.
pub fn breadth() -> Result<PathBuf> {
    output_of(Command::new(env!("CARGO")).args([
        "build",
        "--release",
        "--quiet",
        "-p",
        "breadth-cli",
    ]))?;
    Ok(std::env::current_exe()?.with_file_name("breadth"))
}

/// `program` with the words of `arguments`, reading `input` if there is one.
pub fn command(program: &Path, arguments: &str, input: Option<&Path>) -> Result<Command> {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdin(
        input
            .map(File::open)
            .transpose()?
            .map_or(Stdio::null(), Stdio::from),
    );
    Ok(command)
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(format!("{command:?} failed").into())
    }
}

pub struct Run {
    /// It must be short enough to wait in a pipe.
    pub output: String,
    pub seconds: f64,
    pub megabytes: f64,
}

/// Runs `command` while reading its peak memory. If it lasts longer than `life` it is killed, and has no result.
pub fn watch(mut command: Command, life: Duration) -> Result<Option<Run>> {
    let (began, mut child, mut bytes) =
        (Instant::now(), command.stdout(Stdio::piped()).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        if began.elapsed() > life {
            child.kill().and_then(|()| child.wait())?;
            return Ok(None);
        }
        bytes = peak_bytes_of(&child.id().to_string()).unwrap_or(bytes);
        std::thread::sleep(Duration::from_millis(1));
    }
    let (seconds, output) = (began.elapsed().as_secs_f64(), child.wait_with_output()?);
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(Some(Run {
        output: String::from_utf8(output.stdout)?,
        seconds,
        megabytes: bytes / 1e6,
    }))
}

pub fn watch_to_end(command: Command) -> Result<Run> {
    Ok(watch(command, Duration::MAX)?.ok_or("it never ended")?)
}

/// Runs `command` to any end, with its output going to a file. Also gives its exit code.
pub fn watch_any_ending(mut command: Command, output: &Path) -> Result<(Run, i32)> {
    let began = Instant::now();
    let mut child = command.stdout(File::create(output)?).spawn()?;
    let mut bytes = 0.0;
    loop {
        if let Some(status) = child.try_wait()? {
            let run = Run {
                output: String::new(),
                seconds: began.elapsed().as_secs_f64(),
                megabytes: bytes / 1e6,
            };
            return Ok((run, status.code().ok_or("a signal ended it")?));
        }
        bytes = peak_bytes_of(&child.id().to_string()).unwrap_or(bytes);
        std::thread::sleep(Duration::from_micros(500));
    }
}
