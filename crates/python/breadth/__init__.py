"""Breadth-first search over your own states, mazes, sliding puzzles and graphs.

>>> import breadth
>>> breadth.bfs(1, lambda n: [n + 1, n * 2], 10).path
[1, 2, 4, 5, 10]

`bfs`, `dijkstra` and `astar` search any hashable states, and a `Search` can be paused. The modules
`breadth.maze`, `breadth.puzzle` and `breadth.graph` have faster searches for those problems.
`import breadth.brick` registers the game Brick with Gymnasium.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._native import VERSION as __version__
from ._native import Stopped
from ._notes import InputWarning
from ._result import Result, Stats
from ._search import Search, astar, bfs, dijkstra

__all__ = [
    "InputWarning",
    "Result",
    "Search",
    "Stats",
    "Stopped",
    "__version__",
    "astar",
    "bfs",
    "dijkstra",
    "graph",
    "maze",
    "puzzle",
]

if TYPE_CHECKING:
    from . import graph, maze, puzzle
else:
    # These are imported when they are first used. So neither the command nor a search of your own
    # states waits for NumPy.
    def __getattr__(name: str) -> ModuleType:
        if name in ("brick", "graph", "maze", "puzzle"):
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
