"""Cells as users give them."""

from collections.abc import Sequence, Set

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arrays import NUMBERS, are_whole_within, array_of
from .._checks import shown

Cell = tuple[int, int]
Cells = Cell | ArrayLike | Set[Cell]
# A text names the characters that mark the cells, and None leaves them to the maze.
Ends = Cells | str | None

_GREATEST = 2**32 - 1


def table_of(name: str, cells: Cells) -> NDArray[np.uint32]:
    """One cell or many, as an array with a row for each."""
    # `np.nonzero` and `np.where` give the rows and then the columns.
    if isinstance(cells, tuple) and [getattr(part, "ndim", 0) for part in cells] == [1, 1]:
        raise ValueError(
            f"{name} is a tuple of two arrays, which may be two cells or rows and columns; "
            "pass a list of cells, or np.argwhere in place of np.where"
        )
    array = array_of(name, list(cells) if isinstance(cells, Set) else cells)
    if array.shape in ((2,), (0,)):
        array = array.reshape(-1, 2)
    if array.dtype.kind not in NUMBERS or array.shape[1:] != (2,):
        raise ValueError(f"{name} must be (row, column) or a list of those, not {shown(cells)}")
    if not are_whole_within(array, _GREATEST):
        raise ValueError(
            f"rows and columns are whole numbers that count from 0, but {name} is {shown(cells)}"
        )
    return array.astype(np.uint32)


def cells_of(name: str, ends: Ends) -> list[Cell]:
    """The cells that are given, which is none if the maze is to say."""
    if ends is None or isinstance(ends, str):
        return []
    # NumPy would take longer than a router's query does.
    if isinstance(ends, tuple) and len(ends) == 2:
        row, col = ends
        if (
            type(row) is int
            and type(col) is int
            and 0 <= min(row, col) <= max(row, col) <= _GREATEST
        ):
            return [(row, col)]
    cells = [(row, col) for row, col in table_of(name, ends).tolist()]
    if not cells:
        raise ValueError(f"{name} must have at least one cell")
    return cells


def cell_inside(name: str, cell: Cells, shape: Cell) -> Cell:
    cells = cells_of(name, cell)
    if len(cells) != 1:
        raise ValueError(f"{name} must be one (row, column), not {shown(cell)}")
    check_inside(name, cells[0], shape)
    return cells[0]


def check_inside(name: str, cell: Sequence[int], shape: Cell) -> None:
    row, col = cell
    rows, cols = shape
    if row >= rows or col >= cols:
        raise ValueError(
            f"{name}: {row},{col} is outside the maze of {rows} rows and {cols} columns"
        )
