//! Starting on a desktop.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use breadth_brick::Physics;
use breadth_shell::{Failure, Input, Result};
use clap::builder::ArgPredicate;
use clap::{Parser, Subcommand};
use eframe::egui::ViewportBuilder;

use crate::app::App;
use crate::brick::{Control, Settings};
use crate::inbox::MAX_BYTES;
use crate::launch::{self, Launch, Mode};

const WITHOUT_A_WINDOW: &str = "Without a window, --record makes a GIF: breadth maze solve FILE --record OUT.gif, and \
                                likewise for breadth puzzle solve and breadth brick run";

/// Watch searches in mazes and sliding puzzles, and play Brick.
#[derive(Parser)]
#[command(name = "breadth-view", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Names the generated maze, the scramble or the level
    #[arg(long, global = true, default_value_t = 0, value_name = "N")]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Opens on a maze
    Maze {
        /// The maze, in any form; - for standard input
        file: Option<PathBuf>,
    },
    /// Opens on a sliding puzzle
    Puzzle {
        /// The tiles, or a file; - for standard input
        #[arg(value_name = "BOARD|FILE")]
        board: Vec<OsString>,
    },
    /// Opens on the game
    Brick {
        /// Who plays: keys, bfs, dfs or dqn
        #[arg(long, default_value = "keys", default_value_if("weights", ArgPredicate::IsPresent, "dqn"), value_parser = launch::control)]
        pilot: Control,
        /// Shows each search growing, or the DQN's action values
        #[arg(long)]
        display: bool,
        /// classic or boosted
        #[arg(long, default_value = "classic", value_parser = launch::physics)]
        physics: Physics,
        /// Makes the pilot wait this many idle frames between taps
        #[arg(long, default_value_t = 0, value_name = "N")]
        tap_gap: u32,
        /// Keeps every distinct state, until a million stop it
        #[arg(long)]
        exact: bool,
        /// Searches taps only
        #[arg(long)]
        no_idle: bool,
        /// Weights from breadth-train, in place of the shipped ones
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
    },
}

fn launch(Arguments { command, seed }: Arguments) -> Result<Launch> {
    let read = |path: &Path| Input::read(Some(path), MAX_BYTES, "").map(|input| input.bytes);
    let opened = |mode, input: Option<Result<Vec<u8>>>| match input.transpose() {
        Ok(input) => Launch {
            mode,
            input,
            seed,
            ..Launch::default()
        },
        Err(failure) => Launch {
            mode,
            seed,
            error: Some(failure.message().into()),
            ..Launch::default()
        },
    };
    Ok(match command.unwrap_or(Command::Maze { file: None }) {
        Command::Maze { file } => opened(Mode::Maze, file.as_deref().map(read)),
        Command::Puzzle { board } => match &board[..] {
            [] => opened(Mode::Puzzle, None),
            [only] if breadth_shell::names_a_file(only.as_ref()) => {
                opened(Mode::Puzzle, Some(read(only.as_ref())))
            }
            _ => opened(
                Mode::Puzzle,
                Some(Ok(board.join(" ".as_ref()).into_encoded_bytes())),
            ),
        },
        Command::Brick {
            pilot,
            display,
            physics,
            tap_gap,
            exact,
            no_idle,
            weights,
        } => {
            let network = weights
                .map(|path| breadth_brick::Network::read(&read(&path)?).map_err(Failure::input))
                .transpose()?;
            let brick = Settings {
                control: pilot,
                displays: display,
                physics,
                tap_gap,
                exact,
                no_idle,
                network,
            };
            Launch {
                brick,
                ..opened(Mode::Brick, None)
            }
        }
    })
}

pub fn run() -> Result {
    let launch = launch(Arguments::parse())?;
    let needs_a_server = cfg!(all(unix, not(target_os = "macos")));
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if needs_a_server
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err(Failure::system("there is no display to open a window on")
            .followed_by(WITHOUT_A_WINDOW));
    }
    let viewport = ViewportBuilder::default()
        .with_inner_size([1280.0, 760.0])
        .with_min_inner_size([900.0, 600.0]);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let opened = eframe::run_native(
        "Breadth",
        options,
        Box::new(|context| Ok(Box::new(App::new(&context.egui_ctx, launch)))),
    );
    opened.map_err(|error| {
        Failure::system(format!("cannot open a window on the display: {error}"))
            .followed_by(WITHOUT_A_WINDOW)
    })
}

pub fn set_title(context: &eframe::egui::Context, title: &str) {
    context.send_viewport_cmd(eframe::egui::ViewportCommand::Title(title.into()));
}

/// Runs `job` beside the window.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    std::thread::spawn(job);
}
