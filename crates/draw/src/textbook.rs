//! The algorithms that can be watched, as a textbook gives them.

use breadth::Fate;

/// An algorithm that can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Textbook {
    Bfs,
    Bidirectional,
    Dfs,
    AStar,
    Dijkstra,
}

impl Textbook {
    /// A short name.
    pub fn name(self) -> &'static str {
        ["BFS", "Bidirectional", "DFS", "A*", "Dijkstra"][self as usize]
    }

    /// What its frontier is.
    pub fn frontier_name(self) -> &'static str {
        [
            "Queue",
            "Queues",
            "Stack",
            "Priority queue",
            "Priority queue",
        ][self as usize]
    }

    /// Whether its frontier is a priority queue.
    pub fn has_priorities(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra)
    }

    /// Its pseudocode. Every algorithm has its lines in the same places.
    pub fn pseudocode(self) -> [&'static str; 7] {
        const EACH: &str = "  for each neighbour n of s:";
        const SEEN: &str = "    if n was seen: skip it";
        const FOUND: &str = "  if a goal was added: done";
        let by_cost = |take| {
            let (cheaper, add) = (
                "    if n has a way as cheap: skip",
                "    else add n, with parent s",
            );
            [
                "put the start in the queue",
                "while the queue is not empty:",
                take,
                EACH,
                cheaper,
                add,
                "  if the first is a goal: done",
            ]
        };
        match self {
            Self::Bfs => {
                let (take, add) = ("  s = take from the front", "    else add n at the back");
                [
                    "put the start in the queue",
                    "while the queue is not empty:",
                    take,
                    EACH,
                    SEEN,
                    add,
                    FOUND,
                ]
            }
            Self::Bidirectional => {
                let (take, add, met) = (
                    "  s = next of the smaller layer",
                    "    else add n to s's queue",
                    "  if both sides saw one n: done",
                );
                [
                    "put each end in its own queue",
                    "while neither queue is empty:",
                    take,
                    EACH,
                    SEEN,
                    add,
                    met,
                ]
            }
            Self::Dfs => {
                let (take, add) = ("  s = take from the top", "    else put n on top");
                [
                    "put the start on the stack",
                    "while the stack is not empty:",
                    take,
                    EACH,
                    SEEN,
                    add,
                    FOUND,
                ]
            }
            Self::AStar => by_cost("  s = take least cost + estimate"),
            Self::Dijkstra => by_cost("  s = take the one of least cost"),
        }
    }

    /// The line of the pseudocode at which a state meets `fate`.
    pub(crate) fn line_of(fate: Fate) -> usize {
        match fate {
            Fate::Expanded => 2,
            Fate::New => 5,
            _ => 4,
        }
    }
}
