//! The ways in which a graph is written.

/// How a graph is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Two names a line, and perhaps a weight.
    Edges,
    /// The numbers of nodes and of edges, and then the edges, as online judges give them.
    Judge,
    /// Each node with its neighbours: `a: b c`, or a dictionary of lists.
    Adjacency,
    /// A Matrix Market file in coordinate format.
    MatrixMarket,
    /// `p sp n m` and `a u v w`.
    Dimacs,
    /// Graphviz.
    Dot,
}

impl Form {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Judge => "judge",
            Self::Adjacency => "adjacency",
            Self::MatrixMarket => "mtx",
            Self::Dimacs => "dimacs",
            Self::Dot => "dot",
        }
    }
}
