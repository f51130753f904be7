"""From walls and costs in any form to a maze that can be searched."""

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays import NUMBERS, array_of, mask_of, numbers_of, plain
from .._checks import shown
from .._files import Source
from .._notes import warn
from ._text import NamedCosts, Signs, from_image, from_lines, from_source, from_table

Walls = ArrayLike | Source | None
Costs = ArrayLike | NamedCosts
Moves = Literal[4, 8, "king", "knight"]

_WHITE = 255


def load(
    walls: Walls, costs: Costs, moves: Moves, signs: Signs
) -> tuple[_native.Maze, _native.Terrain]:
    """The maze, which knows its ends, and its terrain, which is searched."""
    cost_table = None
    if costs is None or isinstance(costs, str | Mapping):
        signs.costs = costs
    else:
        cost_table = _grid_of("costs", numbers_of("costs", costs))
        if (mask := mask_of(costs)) is not None:
            cost_table = np.where(mask, np.inf, cost_table)

    if walls is None:
        if cost_table is None:
            raise ValueError("walls may be None only if costs is an array")
        walls = np.zeros(cost_table.shape, bool)
    maze = _maze_of(walls, signs)

    if cost_table is not None:
        if cost_table.shape != maze.shape:
            raise ValueError(f"costs has the shape {cost_table.shape}, but walls {maze.shape}")
        cost_table = plain(cost_table, np.float64)
    return maze, _native.Terrain(maze, str(moves), cost_table)


@contextmanager
def open_cells_explained(walls: Walls) -> Iterator[None]:
    """Adds to the error for an end that is a wall, since many exercises have 1 for an open cell."""
    try:
        yield
    except ValueError as error:
        if " is a wall " in str(error) and np.asarray(walls).dtype.kind in NUMBERS:
            error.args = (f"{error}. In walls only 0 is open; if 1 is, pass `array == 0`",)
        raise


def _maze_of(walls: Walls, signs: Signs) -> _native.Maze:
    if isinstance(walls, str | bytes | os.PathLike | io.IOBase):
        return from_source(walls, signs)
    if hasattr(walls, "getpixel"):
        return from_image(walls, signs)
    array = array_of("walls", walls)
    if array.dtype.kind in "US" and array.ndim == 1:
        return from_lines(array.astype(str).tolist(), signs)
    if array.dtype.kind in "US":
        return from_table(_grid_of("walls", array), signs)
    if array.dtype.kind not in NUMBERS:
        raise ValueError(
            f"walls must be an array, nested lists, text or a path, not {shown(walls)}"
        )
    if signs.are_given():
        raise ValueError(
            "characters can be named only for a maze in text; "
            "for an array, pass walls as in `array == 1`, and costs as an array"
        )

    is_wall = _walls_in(_grid_of("walls", array))
    if (mask := mask_of(walls)) is not None:
        is_wall = is_wall | mask
    return _native.Maze.of_walls(plain(is_wall, np.bool_).view(np.uint8))


def _walls_in(numbers: NDArray[Any]) -> NDArray[Any]:
    """Whatever is not 0, with a warning if the numbers seem to mean something else."""
    if numbers.dtype == bool:
        return numbers
    is_wall: NDArray[Any] = numbers != 0
    if np.array_equal(is_wall, numbers == 1):
        return is_wall
    least, greatest = numbers[is_wall].min(), numbers[is_wall].max()
    if np.isnan(greatest):
        raise ValueError("walls has NaN, which is neither 0 (open) nor a wall")
    if greatest == _WHITE:
        warn(["took 255 for a wall; for an image with dark walls, pass `array < 128` or its file"])
    elif least != greatest:
        advice = "pass `array == 1` if some are markers, or costs= if they are costs"
        warn([f"took every number but 0 for a wall, from {least} to {greatest}; {advice}"])
    return is_wall


def _grid_of(name: str, array: NDArray[Any]) -> NDArray[Any]:
    if array.ndim != 2:
        advice = "; for a picture, pass its file" if array.ndim == 3 else ""
        raise ValueError(f"{name} must have rows and columns, not the shape {array.shape}{advice}")
    if not 1 <= array.size <= _native.Maze.MAX_CELLS:
        rows, cols = array.shape
        raise ValueError(
            f"a maze of {rows}×{cols} is not possible: "
            f"it must have from 1 to {_native.Maze.MAX_CELLS:,} cells"
        )
    return array
