"""Many questions about one maze."""

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arrays import plain
from .._checks import bounds_of, whole_number
from ._cells import Cell, Cells, cell_inside, check_inside, table_of
from ._input import Costs, Moves, Walls, load
from ._questions import MOST_CELLS_SHOWN, MazeResult
from ._text import GREATEST_WHOLE_COST, Characters, Ink, Signs


class Router:
    """A maze that is prepared for many queries, and takes edits.

    >>> router = Router([[0, 1, 0], [0, 0, 0]])
    >>> router.route((0, 0), (0, 2)).length
    4
    >>> router.set_open((0, 1), True)
    >>> router.lengths((0, 0), [(0, 2), (1, 2)]).tolist()
    [2.0, 3.0]

    The arguments are those of `solve`, but costs must be whole numbers. The router keeps a copy of
    the maze. It gets faster as the queries pay for an index. Threads may share it, and take turns.
    """

    __module__ = "breadth.maze"

    def __init__(
        self,
        walls: Walls,
        moves: Moves = 4,
        costs: Costs = None,
        *,
        wall: Characters = None,
        open: Characters = None,
        ink: Ink = None,
    ) -> None:
        maze, terrain = load(walls, costs, moves, Signs(wall, open, ink))
        self._native = _native.Router(terrain)
        self._shape = maze.shape
        self._moves = moves
        self._edits = 0

    @property
    def shape(self) -> Cell:
        """The number of rows and of columns."""
        return self._shape

    def route(
        self,
        start: Cells,
        goal: Cells,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        max_states: float | None = None,
    ) -> MazeResult:
        """Find a cheapest route between two cells. If one of them is a wall, it is unsolvable.

        The result has a picture until the next edit.
        """
        bounds = bounds_of(time_limit, memory_limit, max_states)
        start = cell_inside("start", start, self._shape)
        goal = cell_inside("goal", goal, self._shape)
        edits = self._edits
        ending, route = self._native.route(start, goal, bounds)

        def draw(as_svg: bool) -> bytes:
            if self._edits != edits:
                raise ValueError("the maze has been edited since this route was found")
            return self._native.picture(route, edits > 0, as_svg)

        rows, cols = self._shape
        result = MazeResult(ending, route.path, route.cost)
        result._drawn_by(draw, lambda: self._edits == edits and rows * cols <= MOST_CELLS_SHOWN)
        return result

    def lengths(
        self,
        starts: Cells,
        goals: Cells,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        max_states: float | None = None,
    ) -> NDArray[np.float64]:
        """Find the cost from each start to the goal beside it, with inf where there is no route.

        A single start or goal serves for all. The limits hold for each query.

        Raises:
            breadth.Stopped: A query reached a limit.
        """
        bounds = bounds_of(time_limit, memory_limit, max_states)
        firsts = self._table_inside("starts", starts)
        lasts = self._table_inside("goals", goals)
        if len(firsts) != len(lasts) and 1 not in (len(firsts), len(lasts)):
            raise ValueError(f"there are {len(firsts):,} starts, but {len(lasts):,} goals")
        ends = np.hstack(np.broadcast_arrays(firsts, lasts))
        lengths = np.empty(len(ends), np.float64)
        self._native.lengths(plain(ends, np.uint32), bounds, lengths)
        return lengths

    def set_open(self, cell: Cells, open: bool | np.bool_) -> None:
        """Open a cell, or make it a wall. One whose cost was given as inf then costs 1."""
        self._native.set_open(cell_inside("cell", cell, self._shape), bool(open))
        self._edits += 1

    def set_cost(self, cell: Cells, cost: int) -> None:
        """Change the cost of entering a cell. In a maze without costs the others then cost 1."""
        cost = whole_number("cost", cost, 0, GREATEST_WHOLE_COST)
        self._native.set_cost(cell_inside("cell", cell, self._shape), cost)
        self._edits += 1

    def _table_inside(self, name: str, cells: Cells) -> NDArray[np.uint32]:
        table = table_of(name, cells)
        outside = table[(table >= self._shape).any(axis=1)]
        if len(outside) > 0:
            check_inside(name, outside[0].tolist(), self._shape)
        return table

    def __repr__(self) -> str:
        rows, cols = self._shape
        return f"<breadth.maze.Router of {rows}×{cols} cells, moves={self._moves!r}>"
