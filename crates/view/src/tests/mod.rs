//! The window as a person uses it, with no display.

mod address;
mod brick;
mod graph;
mod keyboard;
mod maze;
mod puzzle;
mod screens;
mod window;
