//! The Graph tab: a small graph that is drawn, typed or opened, and searched as in a textbook.
//!
//! The `view` holds a `draft`, which the `editor` changes on the picture and the `edge_list` as
//! `text`. The `painter` draws it with the search that `searched` sets up. The `controls` offer
//! `examples` and a `legend`, and `address` writes the graph into a link.

mod address;
mod controls;
mod draft;
mod edge_list;
mod editor;
mod examples;
mod legend;
mod painter;
mod searched;
mod text;
mod view;

pub use view::GraphView;
