//! The program `breadth`.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(breadth_cli::main(std::env::args_os()))
}
