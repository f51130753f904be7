//! Reinforcement learning: what a learner sees, the environment it trains in, and its network.

mod environment;
mod metadata;
mod network;
mod observation;
mod setting;
mod weights;

pub use environment::{Environment, Step};
pub use network::{Layer, Network};
pub use observation::Observation;
pub use setting::Setting;
