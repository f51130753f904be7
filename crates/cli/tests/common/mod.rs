//! Running the program in a folder of its own.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod machines;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_breadth");

/// A temporary folder in which the program is run.
pub struct TestFolder(tempfile::TempDir);

/// The exit code and the output of a program that has ended.
#[derive(Debug)]
pub struct Finished {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl TestFolder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn copy(&self, from: impl AsRef<Path>, name: &str) {
        fs::create_dir(self.path(name)).unwrap();
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(from))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(file.path(), self.path(name).join(file.file_name())).unwrap();
        }
    }

    pub fn command(
        &self,
        program: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs the words of `arguments`, in which `~` stands for a space.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let words = arguments
            .split_whitespace()
            .map(|word| word.replace('~', " "));
        Finished::of(
            self.command(PROGRAM, words)
                .stdin(file.reopen().unwrap())
                .output()
                .unwrap(),
        )
    }

    /// Runs a line of shell, with the program on its path.
    pub fn shell(&self, line: &str) -> Finished {
        let path = format!(
            "{}:{}",
            Path::new(PROGRAM).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        Finished::of(
            self.command("sh", ["-c", line])
                .env("PATH", path)
                .output()
                .unwrap(),
        )
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    TestFolder::new().run(arguments, input)
}

impl Finished {
    pub fn of(output: std::process::Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            code: output.status.code().unwrap_or(-1),
            out,
            err,
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn fails(self, code: i32, words: &str) -> Self {
        assert!(
            self.code == code && self.err.contains(words),
            "expected {code} and {words:?}: {self:?}"
        );
        self
    }
}

/// The number of layers in a work folder's checkpoint. The manifest is replaced in one step, so
/// it can be read while a census runs.
pub fn finished_layers(folder: &TestFolder, work: &str) -> usize {
    let Ok(manifest) = fs::read_to_string(folder.path(work).join("breadth-census.manifest")) else {
        return 0;
    };
    let counts = manifest
        .lines()
        .find_map(|line| line.strip_prefix("layers "));
    counts.unwrap().split_whitespace().count()
}

pub fn gif_frames(path: PathBuf) -> Vec<image::RgbaImage> {
    use image::AnimationDecoder;
    let decoder =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(fs::read(path).unwrap())).unwrap();
    decoder
        .into_frames()
        .map(|frame| frame.unwrap().into_buffer())
        .collect()
}

pub fn has_colour(picture: &image::RgbaImage, rgb: u32) -> bool {
    picture
        .pixels()
        .any(|pixel| pixel.0[..3] == rgb.to_be_bytes()[1..])
}
