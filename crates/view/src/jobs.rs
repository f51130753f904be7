//! Work that would hold up the window. It runs on a thread, or in a page's worker.
//!
//! A worker shares no memory with the page, so a request and its replies are bytes. The first byte
//! of a request is its [`Task`].

use breadth::Cancel;

use crate::{maze, puzzle};

#[derive(Clone, Copy)]
pub enum Task {
    ReadMaze,
    SolvePuzzle,
}

impl Task {
    pub fn request(self, input: &[u8]) -> Vec<u8> {
        [&[self as u8], input].concat()
    }
}

/// Does what `request` asks. Each reply outdates those before it, and the last is the result.
pub fn run(request: &[u8], cancel: &Cancel, reply: &mut dyn FnMut(Vec<u8>)) {
    let Some((&task, input)) = request.split_first() else {
        return;
    };
    if task == Task::ReadMaze as u8 {
        reply(maze::run_reading(input));
    } else {
        puzzle::run_solver(input, cancel, reply);
    }
}
