//! What the window opens on.

use crate::brick::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Maze,
    Puzzle,
    Brick,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Maze, Self::Puzzle, Self::Brick];

    /// Its label. An address may give it in any case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "Maze",
            Self::Puzzle => "Puzzle",
            Self::Brick => "Brick",
        }
    }
}

/// What the command line or the page's address asks for.
#[derive(Default)]
pub struct Launch {
    pub mode: Mode,
    /// A maze or a board, as the mode says.
    pub input: Option<Vec<u8>>,
    pub seed: u64,
    pub brick: Settings,
    /// To be shown in the window.
    pub error: Option<String>,
}
