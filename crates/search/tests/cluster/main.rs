//! A census that several processes share. Here each process is a thread, with real sockets.

mod agreement;
mod checkpoints;
#[path = "../common/mod.rs"]
mod common;
mod failures;
mod meeting;
mod team;
