//! The colours. Their hues are Okabe and Ito's, which colour-blind people can tell apart.

use breadth::Side;

use crate::scene::Colour;

/// The colours of mazes, graphs, boards and charts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Theme {
    pub background: Colour,
    pub ink: Colour,
    pub faint: Colour,
    pub open: Colour,
    pub wall: Colour,
    /// The ground of the cells that cost most.
    pub dear: Colour,
    /// The cells on some shortest path.
    pub shortest: Colour,
    pub frontier: Colour,
    /// The frontier of the side that searches from the goal.
    pub goal_frontier: Colour,
    pub route: Colour,
    pub start: Colour,
    pub goal: Colour,
    pub tile: Colour,
    pub tile_at_home: Colour,
    /// Visited states, near and far. The second pair is for the side that searches from the goal.
    pub visited: [[Colour; 2]; 2],
    /// The edges of a search tree in a graph, for each side.
    pub tree: [Colour; 2],
}

impl Theme {
    /// Dark on light, as in files.
    pub const LIGHT: Self = Self {
        background: Colour::hex(0xf6f7f9),
        ink: Colour::hex(0x1c2330),
        faint: Colour::hex(0xc3c9d4),
        open: Colour::hex(0xffffff),
        wall: Colour::hex(0x2b3445),
        dear: Colour::hex(0x97845c),
        shortest: Colour::hex(0x7cc4ee),
        frontier: Colour::hex(0xf5b63a),
        goal_frontier: Colour::hex(0xb79cf0),
        route: Colour::hex(0xd53e00),
        start: Colour::hex(0x008a64),
        goal: Colour::hex(0xc22e00),
        tile: Colour::hex(0xfbe3ae),
        tile_at_home: Colour::hex(0xa9d8f5),
        visited: [
            [Colour::hex(0xd9f2ea), Colour::hex(0x4a9fdd)],
            [Colour::hex(0xfbe6f1), Colour::hex(0xcc79a7)],
        ],
        tree: [Colour::hex(0x0072b2), Colour::hex(0xcc79a7)],
    };

    /// Light on dark.
    pub const DARK: Self = Self {
        background: Colour::hex(0x14181f),
        ink: Colour::hex(0xeef1f6),
        faint: Colour::hex(0x465063),
        open: Colour::hex(0x1f2530),
        wall: Colour::hex(0x9aa4b5),
        dear: Colour::hex(0x6e6044),
        shortest: Colour::hex(0x175d8d),
        frontier: Colour::hex(0x9c5a00),
        goal_frontier: Colour::hex(0x6a45b8),
        route: Colour::hex(0xf0e442),
        tile: Colour::hex(0x5d5546),
        tile_at_home: Colour::hex(0x175d8d),
        visited: [
            [Colour::hex(0x17484d), Colour::hex(0x1573c4)],
            [Colour::hex(0x45283f), Colour::hex(0xa34c82)],
        ],
        ..Self::LIGHT
    };

    /// The colour of the states that wait on one side of a search.
    pub fn frontier_of(&self, side: Side) -> Colour {
        match side {
            Side::Forward => self.frontier,
            Side::Backward => self.goal_frontier,
        }
    }
}
