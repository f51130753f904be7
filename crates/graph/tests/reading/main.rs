//! Reading the forms that have one edge or one node a line, as people and programs write them.

mod adjacency;
mod case;
mod edges;
mod headers;
mod input;
mod judge;
mod notes;
mod numbered;
mod pairs;
