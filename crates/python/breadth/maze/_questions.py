"""One question about one maze."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from .._checks import bounds_of
from .._notes import warn
from .._result import PicturedResult
from ._cells import Cell, Ends, cells_of
from ._input import Costs, Moves, Walls, load, open_cells_explained
from ._text import Characters, Ink, Signs

# A larger maze takes seconds to draw, so only `save_picture` does that.
MOST_CELLS_SHOWN = 4096 * 4096


class MazeResult(PicturedResult[Cell]):
    """A `breadth.Result` whose path is a list of cells. A notebook shows it as a picture."""

    __module__ = "breadth.maze"


def solve(
    walls: Walls,
    start: Ends = None,
    goal: Ends = None,
    moves: Moves = 4,
    costs: Costs = None,
    *,
    wall: Characters = None,
    open: Characters = None,
    ink: Ink = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> MazeResult:
    """Find a cheapest route from a start to a goal.

    >>> solve("S.#\\n..G").length
    3
    >>> solve(None, (0, 0), (1, 1), costs=[[1, 9], [2, 1]]).cost
    3

    Args:
        walls: An array or nested lists, in which 0 is open and anything else a wall. Or a maze as
            text, a list of lines, a Pillow image, or a text or picture file. Or None, with an array
            of costs.
        start: A cell, or a list of cells of which the nearest counts. For text it may be the
            character that marks it. By default it is the marker, the corner or the opening.
        goal: The same.
        moves: 4; or 8, whose diagonals cost √2 and cut no corner; or "king" or "knight".
        costs: An array with the cost of entering each cell, in which inf is a wall. For text it may
            be "digits", or a dict such as {"~": 5}.
        wall: The characters that are walls in text, in place of the usual ones.
        open: The only characters that are open in text, beside the markers.
        ink: The shade of a picture's walls, "dark" or "light".
        time_limit: In seconds, for the search.
        memory_limit: In bytes, for the search. By default it is three quarters of what is free.
        max_states: The most successors to generate.

    Raises:
        ValueError: The maze cannot be read, or an end is a wall or outside.
    """
    bounds = bounds_of(time_limit, memory_limit, max_states)
    given = cells_of("start", start), cells_of("goal", goal)
    maze, terrain = load(walls, costs, moves, Signs(wall, open, ink, start, goal))
    with open_cells_explained(walls):
        starts, goals, notes = maze.ends(*given)
    warn(notes)

    ending, route = terrain.solve(starts, goals, bounds)
    result = MazeResult(ending, route.path, route.cost)
    rows, cols = maze.shape
    result._drawn_by(partial(terrain.picture, route), lambda: rows * cols <= MOST_CELLS_SHOWN)
    return result


def distances(
    walls: Walls,
    starts: Ends = None,
    moves: Moves = 4,
    costs: Costs = None,
    *,
    wall: Characters = None,
    open: Characters = None,
    ink: Ink = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> NDArray[np.float64]:
    """Find the cost from the nearest start to every cell, with inf where there is no route.

    >>> distances([[0, 1], [0, 0]], (0, 0)).tolist()
    [[0.0, inf], [1.0, 2.0]]

    `starts` is one cell or many. The other arguments are those of `solve`.

    Raises:
        breadth.Stopped: A limit was reached.
    """
    bounds = bounds_of(time_limit, memory_limit, max_states)
    given = cells_of("starts", starts)
    maze, terrain = load(walls, costs, moves, Signs(wall, open, ink, starts))
    with open_cells_explained(walls):
        cells, notes = maze.starts(given)
    warn(notes)

    table = np.empty(maze.shape, np.float64)
    terrain.distances(cells, bounds, table)
    return table
