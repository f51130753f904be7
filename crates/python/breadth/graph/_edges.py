"""From edges in any form to a compiled graph."""

import numbers
import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._arrays import NUMBERS, are_whole_within
from .._checks import shown
from .._notes import warn
from ._frames import edges_of_frame
from ._neighbours import edges_of_lists, one_way_note
from ._nodes import Nodes, ObjectNodes
from ._numbered import MAX_NUMBER, numbered, weights_of


def from_edges(edges: Any, directed: bool | None) -> Nodes:
    if isinstance(edges, str | bytes | os.PathLike):
        raise ValueError("edges must be pairs of nodes; Graph.read reads a file")
    if hasattr(edges, "is_directed") or hasattr(edges, "tocoo"):
        raise ValueError("edges must be pairs of nodes; see Graph.from_networkx and from_scipy")
    if not isinstance(edges, Iterable):
        raise ValueError(f"edges must be pairs of nodes, not {shown(edges)}")
    if _may_be_matrix(edges):
        warn(["took the rows for edges; Graph.from_scipy reads an adjacency matrix"])

    if isinstance(edges, np.ndarray):
        return _from_array(np.asarray(edges), bool(directed))
    if hasattr(edges, "itertuples"):
        return from_objects((), edges_of_frame(edges), bool(directed))
    if not isinstance(edges, Mapping):
        return from_objects((), edges, bool(directed))
    # The edges of a networkx graph are a mapping too, in which a third item is a key.
    if callable(with_data := getattr(edges, "data", None)):
        return from_objects((), with_data("weight"), bool(directed))

    listed = list(edges_of_lists(edges))
    nodes = from_objects(edges, listed, bool(directed))
    if directed is None:
        warn([one_way_note(listed)])
    return nodes


def from_networkx(graph: Any, weight: Any) -> Nodes:
    if not hasattr(graph, "is_directed"):
        raise ValueError(f"expected a networkx graph, not {shown(graph)}")
    if weight is None:
        edges = graph.edges()
    elif isinstance(weight, str):
        edges = graph.edges(data=weight)
    else:
        raise ValueError(f"weight must be the name of an attribute, or None, not {shown(weight)}")
    nodes = from_objects(graph.nodes, edges, graph.is_directed())
    if weight not in (None, "weight") and len(edges) > 0 and not nodes.graph.is_weighted:
        raise ValueError(f"no edge has the attribute {weight!r}")
    return nodes


def from_objects(nodes: Iterable[Hashable], edges: Iterable[Any], directed: bool) -> Nodes:
    """The graph of `nodes` and `edges`, which need not name the same nodes."""
    number_of = {node: number for number, node in enumerate(nodes)}
    sources = []
    targets = []
    weights = {}
    for index, edge in enumerate(edges):
        if type(edge) is not tuple or len(edge) != 2:
            edge, weight = _split(index, edge)
            if weight is not None:
                weights[index] = weight
        source, target = edge
        sources.append(number_of.setdefault(source, len(number_of)))
        targets.append(number_of.setdefault(target, len(number_of)))

    table = None
    if weights:
        table = weights_of([weights.get(index, 1) for index in range(len(sources))])
    graph = numbered(np.array(sources), np.array(targets), table, len(number_of), directed)
    return ObjectNodes(graph, number_of)


def _may_be_matrix(edges: Any) -> bool:
    """Whether three weighted edges are also an adjacency matrix, with 0 along its diagonal."""
    if not isinstance(edges, list | np.ndarray) or len(edges) != 3:
        return False
    are_rows = all(isinstance(row, list | np.ndarray) and len(row) == 3 for row in edges)
    return are_rows and all(np.array_equal(edges[at][at], 0) for at in range(3))


def _from_array(edges: NDArray[Any], directed: bool) -> Nodes:
    if edges.size == 0:
        return from_objects((), (), directed)
    if edges.ndim != 2 or edges.shape[1] not in (2, 3):
        raise ValueError(
            f"an array of edges must have 2 or 3 columns, not the shape {edges.shape}; "
            "Graph.from_scipy takes an adjacency matrix"
        )
    if len(edges) > MAX_NUMBER:
        raise ValueError(f"the graph has more edges than the limit of {MAX_NUMBER:,}")
    ends = edges[:, :2]
    if edges.dtype.kind not in NUMBERS or not are_whole_within(ends, MAX_NUMBER):
        if edges.dtype.kind == "f" and np.isnan(ends).any():
            raise ValueError("a node must not be NaN")
        return from_objects((), edges.tolist(), directed)
    weights = weights_of(edges[:, 2]) if edges.shape[1] == 3 else None
    return Nodes(numbered(edges[:, 0], edges[:, 1], weights, 0, directed))


def _split(index: int, edge: Any) -> tuple[Sequence[Hashable], object]:
    """The ends of an edge, and its weight or None."""
    is_row = isinstance(edge, Sequence | np.ndarray | set | frozenset)
    if not is_row or isinstance(edge, str | bytes) or len(edge) not in (2, 3):
        raise ValueError(
            f"an edge must be (a, b) or (a, b, weight), but edge {index} is {shown(edge)}"
        )
    source, target, *rest = edge
    weight = rest[0] if rest else None
    if isinstance(weight, Mapping):
        if "weight" not in weight and any(isinstance(it, numbers.Real) for it in weight.values()):
            warn([f"an edge counts 1 if it has no 'weight', but only {shown(list(weight))}"])
        weight = weight.get("weight")
    if weight is not None and not isinstance(weight, numbers.Number):
        raise ValueError(f"a weight must be a number, but edge {index} has {shown(weight)}")
    return (source, target), weight
