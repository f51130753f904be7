//! What the window opens on.

use breadth_brick::Network;

use crate::address::{Query, values};

/// Which tab is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Maze,
    Puzzle,
    Graph,
    Brick,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Maze, Self::Puzzle, Self::Graph, Self::Brick];

    /// Its label. An address may give it in any case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "Maze",
            Self::Puzzle => "Puzzle",
            Self::Graph => "Graph",
            Self::Brick => "Brick",
        }
    }

    /// What its tab opens.
    pub fn opens(self) -> &'static str {
        match self {
            Self::Maze => "A maze, as text or a picture",
            Self::Puzzle => "A board",
            Self::Graph => "A graph, such as a list of edges",
            Self::Brick => "Weights for the DQN pilot",
        }
    }

    /// Whether `query` has a key that only this tab knows.
    pub fn is_implied_by(self, query: &Query) -> bool {
        let keys: &[&str] = match self {
            Self::Maze => &["maze", "cells", "kind", "size", "moves"],
            Self::Puzzle => &["board", "goal", "played"],
            Self::Graph => &["graph", "sketch", "example", "neighbours"],
            Self::Brick => &["pilot", "display", "physics", "tap-gap", "exact", "no-idle"],
        };
        keys.iter().any(|key| query.has(key))
    }

    /// The mode that `query` names, or else the first that it implies.
    pub fn of(query: &mut Query) -> Self {
        let options = Self::ALL.map(|mode| (mode, mode.name()));
        let named = query.take("mode", |name| values::one_of(name, &options));
        let implied = Self::ALL.into_iter().find(|mode| mode.is_implied_by(query));
        named.or(implied).unwrap_or_default()
    }
}

/// What the command line or the page's address asks for.
#[derive(Default)]
pub struct Launch {
    pub query: Query,
    /// A file for the tab to open.
    pub input: Option<Vec<u8>>,
    /// In place of the DQN pilot's shipped weights.
    pub network: Option<Network>,
    /// To be shown in the window.
    pub error: Option<String>,
}
