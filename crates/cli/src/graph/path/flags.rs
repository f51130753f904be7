//! The flags that say how to search, and what else to find out.

use breadth_record::Algorithm;
use breadth_shell::{Result, note};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::options::Options;

#[derive(Args, Clone, Copy)]
pub struct SearchFlags {
    /// The search to run; auto is bfs on a small graph, and bidirectional on a large one
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    algorithm: GraphAlgorithm,
    /// Counts the shortest paths
    #[arg(long)]
    pub count_paths: bool,
}

impl SearchFlags {
    pub fn algorithm(self) -> Algorithm {
        match self.algorithm.0 {
            Algorithm::AStar => Algorithm::Dijkstra,
            algorithm => algorithm,
        }
    }

    pub fn check(self, options: &Options) -> Result {
        if self.algorithm.0 == Algorithm::AStar {
            note("a graph gives A* no estimate, and without one it is Dijkstra's algorithm");
        }
        options.refuse_for_judge(self.algorithm() == Algorithm::Dfs, "--algorithm dfs")
    }

    /// What to try, beside a higher limit, when the search is stopped.
    pub fn advice(self) -> &'static str {
        match self.algorithm() {
            Algorithm::Auto => "",
            _ => "--algorithm auto",
        }
    }
}

/// One of the algorithms that are offered for a graph.
#[derive(Clone, Copy)]
struct GraphAlgorithm(Algorithm);

impl ValueEnum for GraphAlgorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self(Algorithm::Auto),
            Self(Algorithm::Bfs),
            Self(Algorithm::Bidirectional),
            Self(Algorithm::Dfs),
            Self(Algorithm::Dijkstra),
            Self(Algorithm::AStar),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.flag_value()))
    }
}
