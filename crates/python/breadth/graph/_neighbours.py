"""The edges in a dict of each node's neighbours."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from .._checks import shown

Edge = tuple[Any, ...]


def edges_of_lists(lists: Mapping[Any, Any]) -> Iterator[Edge]:
    """The edges of {a: [b, c]}, {a: {b: 2}} or {a: [(b, 2)]}."""
    has_pairs_as_nodes = any(_is_pair(node) for node in lists)
    for node, neighbours in lists.items():
        if isinstance(neighbours, Mapping):
            yield from ((node, *entry) for entry in neighbours.items())
        elif isinstance(neighbours, Iterable) and not isinstance(neighbours, str):
            for entry in neighbours:
                yield (node, *_rest_of_edge(entry, lists, has_pairs_as_nodes))
        else:
            raise ValueError(
                f"the neighbours of {shown(node)} must be a list or a dict, not {shown(neighbours)}"
            )


def _rest_of_edge(entry: Any, lists: Mapping[Any, Any], has_pairs_as_nodes: bool) -> Edge:
    """A neighbour, or a neighbour and a weight."""

    def is_listed(value: object) -> bool:
        return isinstance(value, Hashable) and value in lists

    if not isinstance(entry, tuple | list) or is_listed(entry):
        return (entry,)
    # In a graph such as a grid, a pair of numbers is a node itself.
    if _is_pair(entry) and (not has_pairs_as_nodes or _is_pair(entry[0])):
        return tuple(entry)
    if any(map(is_listed, entry)):
        raise ValueError(f"a neighbour must be a node or (node, weight), not {shown(entry)}")
    return (entry,)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def one_way_note(edges: list[Edge]) -> str | None:
    """What to say about taking `edges` for undirected, unless each is listed at both its ends."""
    weights = {(edge[0], edge[1]): edge[2:] for edge in edges}
    for (source, target), weight in weights.items():
        if weights.get((target, source)) != weight:
            return (
                f"took the edges to lead both ways, though {shown(target)} does not list "
                f"{shown(source)} as it is listed there; directed=True or directed=False settles it"
            )
    return None
