//! The flags that say how a graph is read.

use breadth_graph::{Direction, Form, ReadOptions};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct GraphFlags {
    /// Treats edges as directed, from first node to second [default: depends on the file's form]
    #[arg(long, conflicts_with = "undirected")]
    pub directed: bool,
    /// Treats edges as undirected
    #[arg(long)]
    undirected: bool,
    /// Measures a path by the weights of its edges, not by their number
    #[arg(long)]
    pub weighted: bool,
    /// How the graph is written [default: detected from the content]
    #[arg(long, value_enum, ignore_case = true)]
    form: Option<FormValue>,
    /// The threads that read and search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
}

impl GraphFlags {
    pub(super) fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::new().weighted(self.weighted);
        if let Some(value) = self.form {
            options = options.form(value.form);
        }
        if self.directed {
            options = options.direction(Direction::Directed);
        }
        if self.undirected {
            options = options.direction(Direction::Undirected);
        }
        options
    }
}

/// A value of `--form`.
#[derive(Clone, Copy)]
struct FormValue {
    form: Form,
    help: &'static str,
}

impl ValueEnum for FormValue {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self {
                form: Form::Edges,
                help: "Two names a line and perhaps a weight, also as CSV; undirected",
            },
            Self {
                form: Form::Judge,
                help: "The numbers of nodes and edges, and then the edges; undirected",
            },
            Self {
                form: Form::Adjacency,
                help: "Lines such as a: b c, or a dictionary of lists; directed",
            },
            Self {
                form: Form::MatrixMarket,
                help: "Matrix Market; undirected if it is symmetric",
            },
            Self {
                form: Form::Dimacs,
                help: "DIMACS shortest paths; directed",
            },
            Self {
                form: Form::Dot,
                help: "Graphviz; directed if it is a digraph",
            },
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.form.name()).help(self.help))
    }
}
