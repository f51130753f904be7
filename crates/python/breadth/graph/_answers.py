"""What a search of a graph gives."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .. import _native
from .._pictures import Pictured
from .._result import PicturedResult
from ._nodes import Nodes

_MOST_SHOWN = 20


class GraphResult(PicturedResult[Any]):
    """A `breadth.Result` whose path is a list of nodes. A notebook shows a small graph's."""

    __module__ = "breadth.graph"


class Distances(Mapping[Any, float], Pictured):
    """The distance of each node that can be reached, like a dict with the nearest first.

    It makes no Python objects until they are asked for. For millions of nodes use `to_numpy`.
    """

    __module__ = "breadth.graph"

    def __init__(self, nodes: Nodes, starts: list[str], native: _native.GraphDistances) -> None:
        self._nodes = nodes
        self._starts = starts
        self._native = native

    def __getitem__(self, node: object) -> float:
        name = self._nodes.find(node)
        distance = None if name is None else self._native.get(name)
        if distance is None:
            raise KeyError(node)
        return distance

    def __iter__(self) -> Iterator[Any]:
        return iter(self._nodes.named(self._native.nearest_first()))

    def __len__(self) -> int:
        return self._native.reached

    def to_numpy(self) -> NDArray[np.float64]:
        """All distances in the order of the graph's `nodes`, with inf where there is no path."""
        table = np.empty(self._nodes.graph.node_count, np.float64)
        self._native.fill(table)
        return table

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_numpy(), dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process does not have the graph.
        return dict, (list(self.items()),)

    def _shows_picture(self) -> bool:
        return self._nodes.are_few()

    def _picture(self, as_svg: bool) -> bytes:
        return self._nodes.picture(self._starts, [], None, as_svg)

    def __repr__(self) -> str:
        if len(self) <= _MOST_SHOWN:
            return f"Distances({dict(self)!r})"
        return f"<breadth.graph.Distances of {len(self):,} nodes reached>"
