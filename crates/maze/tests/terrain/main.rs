//! The questions about a terrain: with costs, kings, knights, thin walls and many ends.

mod agreement;
mod examples;
mod flow_field;
mod plain;
mod regions;
mod router;
mod sight;
mod terrains;
