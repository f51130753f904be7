"""A graph, and the questions that it answers."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Literal

from .. import _native
from .._checks import bounds_of
from .._files import Path
from .._notes import reading, warn
from .._pictures import Pictured
from ._answers import Distances, GraphResult
from ._edges import from_edges, from_networkx
from ._nodes import Nodes
from ._numbered import from_matrix

Form = Literal["edges", "judge", "adjacency", "mtx", "dimacs", "dot"]
# One node, or a list, a set or an array of them.
Ends = Any


class Graph(Pictured):
    """Nodes and the edges between them. It does not change once it is built.

    >>> Graph([("a", "b", 2), ("b", "c", 3), ("a", "c", 9)]).path("a", "c").cost
    5

    A graph with weights is searched by weight, and any other by steps. A notebook shows a small one
    in layers from its first node.

    Args:
        edges: (a, b) or (a, b, weight) for each edge, with any hashable nodes. Or a dict of each
            node's neighbours, or a data frame. Or an array with two or three columns, which for
            nodes that are whole numbers is by far the quickest.
        directed: Whether an edge leads only from a to b. By default it leads both ways, with a
            warning if a dict lists it at one end only.
    """

    __module__ = "breadth.graph"

    def __init__(
        self, edges: Iterable[Any] | Mapping[Any, Any], directed: bool | None = None
    ) -> None:
        self._nodes = from_edges(edges, directed)

    @classmethod
    def read(
        cls,
        path: Path,
        *,
        directed: bool | None = None,
        weighted: bool | None = None,
        form: Form | None = None,
    ) -> "Graph":
        """Read a file in any form that the command does, packed with gzip or not.

        A node whose name is a whole number is an int, and any other a str.

        Args:
            path: An edge list or CSV, a contest input, adjacency lists, Matrix Market, DIMACS or
                Graphviz.
            directed: By default the file says, and an edge list is undirected.
            weighted: Whether the weights count. By default they do not, with a warning.
            form: By default it is told from the content.
        """
        name = os.fspath(path)
        # This raises the usual error, with the name, for a file that cannot be read.
        if not os.path.exists(name) or os.path.isdir(name):
            open(name).close()
        direction = None if directed is None else bool(directed)
        with reading():
            graph, has_weights, notes = _native.Graph.read(name, form, direction, bool(weighted))
        if has_weights and weighted is None:
            notes.append("the file has weights, which count only with weighted=True")
        warn(notes)
        return cls._of(Nodes(graph))

    @classmethod
    def from_scipy(cls, matrix: Any, directed: bool = True, *, weighted: bool = True) -> "Graph":
        """The graph of a square matrix, sparse or dense, as `scipy.sparse.csgraph` reads it.

        The nodes are 0 to n − 1, and `matrix[a, b]` is the weight of the edge from a to b. With
        `weighted=False`, or if all are 1, it is searched by steps.
        """
        return cls._of(from_matrix(matrix, directed, weighted))

    @classmethod
    def from_networkx(cls, graph: Any, weight: str | None = "weight") -> "Graph":
        """The same graph, with its nodes and its direction.

        `weight` names the attribute that has an edge's weight, which is 1 where it is missing. With
        None the graph is searched by steps.
        """
        return cls._of(from_networkx(graph, weight))

    @classmethod
    def _of(cls, nodes: Nodes) -> "Graph":
        graph = cls.__new__(cls)
        graph._nodes = nodes
        return graph

    @property
    def nodes(self) -> list[Any]:
        """A new list of all nodes.

        From a file, an array or a matrix, numbers come first and in ascending order. Otherwise they
        are in the order in which they were given.
        """
        return self._nodes.all()

    @property
    def edge_count(self) -> int:
        """The number of edges as they were given, with loops and repeats."""
        return self._nodes.graph.edge_count

    @property
    def directed(self) -> bool:
        """Whether an edge leads only one way."""
        return self._nodes.graph.is_directed

    @property
    def weighted(self) -> bool:
        """Whether it is searched by weight."""
        return self._nodes.graph.is_weighted

    def path(
        self,
        a: Ends,
        b: Ends,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        max_states: float | None = None,
    ) -> GraphResult:
        """Find a shortest path from `a` to `b`. Either may be a list, of which the nearest counts.

        The limits are those of `breadth.bfs`.

        Raises:
            ValueError: The graph has no such node.
        """
        bounds = bounds_of(time_limit, memory_limit, max_states)
        nodes = self._nodes
        starts = nodes.names_of("a", a)
        goals = nodes.names_of("b", b)
        ending, found = nodes.graph.path(starts, goals, bounds)
        names = found.names
        result = GraphResult(ending, None if names is None else nodes.named(names), found.cost)
        result._drawn_by(partial(nodes.picture, starts, goals, found), nodes.are_few)
        return result

    def distances(
        self,
        a: Ends,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        max_states: float | None = None,
    ) -> Distances:
        """Find the distance to every node from `a`, or from the nearest of a list.

        >>> dict(Graph([(1, 2), (2, 3), (4, 5)]).distances(1))
        {1: 0, 2: 1, 3: 2}

        Raises:
            breadth.Stopped: A limit was reached.
        """
        bounds = bounds_of(time_limit, memory_limit, max_states)
        starts = self._nodes.names_of("a", a)
        return Distances(self._nodes, starts, self._nodes.graph.distances(starts, bounds))

    def __len__(self) -> int:
        """The number of nodes."""
        return self._nodes.graph.node_count

    def __iter__(self) -> Iterator[Any]:
        return iter(self.nodes)

    def __contains__(self, node: object) -> bool:
        name = self._nodes.find(node)
        return name is not None and self._nodes.graph.has(name)

    def _shows_picture(self) -> bool:
        return self._nodes.are_few()

    def _picture(self, as_svg: bool) -> bytes:
        if len(self) == 0:
            raise ValueError("a graph without nodes has no picture")
        self._nodes.graph.check_picture_size()
        return self._nodes.picture([self._nodes.name_of(self.nodes[0])], [], None, as_svg)

    def __repr__(self) -> str:
        kind = "directed" if self.directed else "undirected"
        if self.weighted:
            kind += ", weighted"
        return f"<breadth.graph.Graph: nodes={len(self):,}, edges={self.edge_count:,}, {kind}>"
