"""Between the user's nodes and the names that the compiled graph knows them by."""

import difflib
from collections.abc import Hashable
from typing import Any

import numpy as np

from .. import _native
from .._checks import shown

Name = int | str

# With more nodes, looking for a similar name would take seconds.
_MOST_NODES_FOR_SUGGESTIONS = 20_000


class Nodes:
    """The nodes of a graph that was read or numbered. Each is its own name."""

    def __init__(self, graph: _native.Graph) -> None:
        self.graph = graph

    def name_of(self, node: object) -> str:
        """The name to ask for. The compiled graph may still not know it."""
        # An array with weights has its nodes as floats.
        if isinstance(node, float | np.floating) and float(node).is_integer():
            node = int(node)
        return str(node).encode(errors="replace").decode()

    def find(self, node: object) -> str | None:
        """The same, or None in place of an error."""
        return self.name_of(node)

    def named(self, names: list[Name]) -> list[Any]:
        return names

    def all(self) -> list[Any]:
        return self.named(self.graph.names())

    def names_of(self, what: str, nodes: object) -> list[str]:
        """The names of one node, or of a list or a set of them."""
        if getattr(nodes, "ndim", 0) > 0 and hasattr(nodes, "tolist"):
            nodes = nodes.tolist()
        if not isinstance(nodes, list | set):
            return [self.name_of(nodes)]
        if not nodes:
            raise ValueError(f"{what} must have at least one node")
        return [self.name_of(node) for node in nodes]

    def picture(
        self, starts: list[str], goals: list[str], path: _native.GraphPath | None, as_svg: bool
    ) -> bytes:
        self.graph.check_picture_size()
        labels = [str(node).encode(errors="replace").decode() for node in self.all()]
        return self.graph.picture((starts, goals), path, labels, as_svg)

    def are_few(self) -> bool:
        """Whether a picture of the graph can be taken in at a glance."""
        return 0 < self.graph.node_count <= 150 and self.graph.edge_count <= 600


class ObjectNodes(Nodes):
    """Any hashable objects. Each is named by its number."""

    def __init__(self, graph: _native.Graph, numbers: dict[Hashable, int]) -> None:
        super().__init__(graph)
        self._numbers = numbers
        self._objects = list(numbers)

    def name_of(self, node: object) -> str:
        name = self.find(node)
        if name is None:
            raise ValueError(f"the graph has no node {shown(node)}{self._suggestion(node)}")
        return name

    def find(self, node: object) -> str | None:
        number = self._numbers.get(node) if isinstance(node, Hashable) else None
        return None if number is None else str(number)

    def named(self, names: list[Name]) -> list[Any]:
        return [self._objects[int(name)] for name in names]

    def all(self) -> list[Any]:
        return list(self._objects)

    def _suggestion(self, node: object) -> str:
        if len(self._objects) > _MOST_NODES_FOR_SUGGESTIONS:
            return ""
        by_text = {str(known)[:100].casefold(): known for known in self._objects}
        similar = difflib.get_close_matches(str(node)[:100].casefold(), by_text, 1, cutoff=0.75)
        return f". Did you mean {shown(by_text[similar[0]])}?" if similar else ""
