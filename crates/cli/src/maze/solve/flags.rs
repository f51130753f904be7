//! The flags that name the goals, and say what to find out about the way there.

use breadth_record::Algorithm;
use breadth_shell::{Result, note};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::maze::common::{InputFlags, Request, TravelFlags, cells_at};
use crate::options::Options;
use crate::values::{self, Place};

#[derive(Args, Clone)]
pub struct GoalFlags {
    /// A goal, or centre for the middle of the maze; may be repeated, and the nearest pair is the
    /// answer
    #[arg(long, value_name = "ROW,COL|centre", allow_hyphen_values = true)]
    #[arg(value_parser = values::place)]
    to: Vec<Place>,
    /// Goes from the top left to the bottom right, and finds no route if either is a wall
    #[arg(long)]
    corners: bool,
}

impl GoalFlags {
    pub fn request(
        &self,
        input: &InputFlags,
        travel: &TravelFlags,
        options: &Options,
    ) -> Result<Request> {
        let has_positions = self.to.iter().any(|place| place.cell().is_some());
        let mut request = travel.request(input, has_positions, options)?;
        let to = cells_at(self.to.iter().filter_map(Place::cell), request.origin)?;
        if input.goal.is_some() && !self.to.is_empty() {
            note("--to comes first, so --goal only opens its cells");
        }
        if self.corners && !travel.from.is_empty() && !self.to.is_empty() {
            note("--from and --to come first, so --corners changes nothing");
        }
        request.reading = request
            .reading
            .to(&to)
            .to_centre(self.to.contains(&Place::Centre))
            .corners(self.corners);
        Ok(request)
    }
}

#[derive(Args, Clone)]
pub struct SearchFlags {
    /// The search to run; auto is the fastest for the maze
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    algorithm: MazeAlgorithm,
    /// If no goal can be reached, shows the way to the cell nearest to one
    #[arg(long)]
    pub closest: bool,
    /// Counts the shortest paths, and shows the cells that lie on any
    #[arg(long)]
    pub count_paths: bool,
}

impl SearchFlags {
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm.0
    }

    pub fn check(&self, options: &Options) -> Result {
        options.refuse_for_judge(self.algorithm() == Algorithm::Dfs, "--algorithm dfs")?;
        options.refuse_for_judge(self.closest, "--closest")
    }
}

/// One of the algorithms that are offered for a maze.
#[derive(Clone, Copy)]
struct MazeAlgorithm(Algorithm);

impl ValueEnum for MazeAlgorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self(Algorithm::Auto),
            Self(Algorithm::Bfs),
            Self(Algorithm::Bidirectional),
            Self(Algorithm::Dfs),
            Self(Algorithm::AStar),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.flag_value()))
    }
}
