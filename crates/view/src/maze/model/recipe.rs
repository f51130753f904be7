//! A maze that is named by its kind, its size and a seed.

use breadth_maze::{Cell, Grid, Kind};

use super::draft::Draft;

pub const MAX_SIDE: u32 = 2001;
/// No kind is an empty field.
pub const KINDS: [(Option<Kind>, &str); 5] = [
    (Some(Kind::Perfect), "Perfect"),
    (Some(Kind::Braid), "Braid"),
    (Some(Kind::Random), "Random"),
    (Some(Kind::Rooms), "Rooms"),
    (None, "Empty"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub kind: Option<Kind>,
    /// The rows and the columns, each from 2 to [`MAX_SIDE`].
    pub size: [u32; 2],
    pub seed: u64,
}

impl Recipe {
    /// The maze that the window opens on.
    pub const EXAMPLE: Self = Self {
        kind: Some(Kind::Braid),
        size: [15, 31],
        seed: 0,
    };

    pub fn generate(self) -> Draft {
        let [rows, cols] = self.size;
        let grid = match self.kind {
            Some(kind) => breadth_maze::generate(rows, cols, kind, self.seed),
            None => Grid::from_fn(rows, cols, |_| true),
        };
        let ends = match self.kind {
            Some(_) => [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)],
            // Away from the edges, so that a search can be seen to spread all round.
            None => [
                Cell::new(rows / 2, cols / 4),
                Cell::new(rows / 2, cols - 1 - cols / 4),
            ],
        };
        let grid = grid.expect("the size is within bounds");
        Draft {
            recipe: Some(self),
            ..Draft::new(grid, None, ends.map(|cell| vec![cell]))
        }
    }
}
