"""Sliding puzzles, such as the 8-puzzle and the 15-puzzle.

>>> import breadth
>>> breadth.puzzle.solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]]).moves
'DR'
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Literal, overload

from . import _native
from ._checks import bounds_of, shown, whole_number
from ._files import Path, bytes_of, missing_file_told, names_a_file
from ._notes import warn
from ._pictures import Pictured
from ._result import PicturedResult

__all__ = ["Board", "PuzzleResult", "solve"]

_AnyBoard = Iterable[Any] | Path
_Size = tuple[int, int] | None

_MAX_SIDE = _native.Board.MAX_SIDE
_MAX_FILE_BYTES = 256 << 20


class Board(tuple[tuple[int, ...], ...], Pictured):
    """A board as a tuple of rows, with 0 for the blank. A notebook shows it as a picture.

    >>> Board("2 3 4 1 5 x 7 6 8")
    Board([[2, 3, 4], [1, 5, 0], [7, 6, 8]])

    It takes nested or flat lists, an array, text in any notation that the command reads, or a
    file. A flat list is square, unless `size` gives its (rows, columns).
    """

    __slots__ = ()

    def __new__(cls, board: _AnyBoard, size: _Size = None) -> "Board":
        return cls._of(_read(board, size))

    @classmethod
    def _of(cls, board: _native.Board) -> "Board":
        return tuple.__new__(cls, map(tuple, board.rows))

    def _picture(self, as_svg: bool) -> bytes:
        board = _read(self, None)
        return board.picture(_goal_of("standard", board), as_svg)

    def __repr__(self) -> str:
        return f"Board({[list(row) for row in self]})"


class _Boards(Sequence[Board]):
    """The boards along a solution. Each is made when it is asked for, as they may be millions."""

    def __init__(self, start: Board, moves: str) -> None:
        self._start = start
        self._moves = moves

    def __len__(self) -> int:
        return len(self._moves) + 1

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> list[Board]: ...
    def __getitem__(self, index: int | slice) -> Board | list[Board]:
        places = range(len(self))
        if isinstance(index, slice):
            return [self[place] for place in places[index]]
        return Board._of(_read(self._start, None).after(self._moves[: places[index]]))

    def __iter__(self) -> Iterator[Board]:
        board = _read(self._start, None)
        yield self._start
        for move in self._moves:
            board = board.after(move)
            yield Board._of(board)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} boards, from {self[0]!r} to {self[-1]!r}>"


class PuzzleResult(PicturedResult[Board]):
    """A `breadth.Result` whose path is a sequence of boards. A notebook shows it as a picture.

    Attributes:
        moves: Where the blank goes, as the letters U, D, L and R; or None.
    """

    path: Sequence[Board] | Any

    def __init__(self, ending: _native.Ending, start: Board, moves: str | None) -> None:
        if moves is None:
            super().__init__(ending, None, None)
        else:
            super().__init__(ending, _Boards(start, moves), len(moves))
        self.moves = moves

    def _shown_way(self) -> str:
        is_short = self.moves is not None and len(self.moves) <= 80
        return f"moves={self.moves!r}" if is_short else f"moves={shown(self.moves)}"


def solve(
    board: _AnyBoard,
    goal: _AnyBoard = "standard",
    *,
    size: _Size = None,
    strategy: Literal["auto", "quick", "optimal"] = "auto",
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> PuzzleResult:
    """Find the moves that turn a board into a goal.

    >>> solve("2 3 4 1 5 x 7 6 8").length
    19

    Args:
        board: Whatever `Board` takes.
        goal: "standard" (1 2 3 … blank), "blank-first", "snail", or a board.
        size: The (rows, columns) of a flat list that is not square.
        strategy: "auto" gives a shortest solution up to 4×4, and beyond that a good one unless a
            proof is near. "quick" tries no proof, and "optimal" takes as long as a proof does.
        time_limit: In seconds. If a solution is known by then, that is the answer.
        memory_limit: In bytes. By default it is three quarters of what is free.
        max_states: The most successors to generate.

    The tables that a hard board needs are built once, and kept for later calls.
    """
    bounds = bounds_of(time_limit, memory_limit, max_states)
    start = _read(board, size)
    end = _goal_of(goal, start)
    ending, moves = start.solve(end, str(strategy), bounds)

    result = PuzzleResult(ending, Board._of(start), moves)
    if moves is None:
        result._drawn_by(partial(start.picture, end), lambda: True)
    else:
        result._drawn_by(partial(start.solution_picture, end, moves, ending.shortest), lambda: True)
    return result


def _goal_of(goal: _AnyBoard, board: _native.Board) -> _native.Board:
    if isinstance(goal, str) and not any(map(str.isnumeric, goal)) and not names_a_file(goal):
        named = board.goal_named(goal.lower().replace("_", "-"))
        if named is None:
            raise ValueError(
                f"goal must be 'standard', 'blank-first', 'snail' or a board, not {shown(goal)}"
            )
        return named
    try:
        return _read(goal, board.size)
    except ValueError as error:
        rows, cols = board.size
        raise ValueError(f"the goal for a {rows}×{cols} board: {error}") from None


def _read(board: _AnyBoard, size: _Size) -> _native.Board:
    if size is not None:
        if not isinstance(size, Sequence) or len(size) != 2:
            raise ValueError(f"size must be (rows, columns), not {shown(size)}")
        rows, cols = (whole_number("a side", side, 1, _MAX_SIDE) for side in size)
        size = (rows, cols)
    if isinstance(board, str | os.PathLike):
        text = bytes_of(board, _MAX_FILE_BYTES)
    else:
        text = _text_of(board).encode(errors="replace")
    with missing_file_told(board):
        native, notes = _native.Board.read(text, size)
    warn(notes)
    return native


def _text_of(board: object) -> str:
    """Lists as text. The reader then knows every usual blank, and says what is wrong."""
    if not _is_list(board):
        raise ValueError(f"a board must be lists, an array, text or a path, not {shown(board)}")
    items = _items_of(board, _MAX_SIDE**2)
    if any(map(_is_list, items)):
        rows = _items_of(items, _MAX_SIDE)
        return "[" + ",\n".join(_row_of(row, _MAX_SIDE) for row in rows) + "]"
    if len(items) > 1 and all(isinstance(item, str) and " " in item.strip() for item in items):
        return "\n".join(item.strip() for item in items)
    return _row_of(items, _MAX_SIDE**2)


def _row_of(row: object, most: int) -> str:
    if not _is_list(row):
        raise ValueError(f"a row of a board must be a list, not {shown(row)}")
    tiles = _items_of(row, most)
    if any(map(_is_list, tiles)):
        raise ValueError("a board has only rows and columns, but these lists are nested deeper")
    return "[" + ", ".join(str(tile).strip() or "_" for tile in tiles) + "]"


def _is_list(value: object) -> bool:
    # An array without dimensions claims to be iterable. A set or a dict has no order of tiles.
    is_iterable = isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0
    return is_iterable and not isinstance(value, str | set | frozenset | dict)


def _items_of(values: Any, most: int) -> list[Any]:
    # A data frame would give the names of its columns, and a matrix rows that are matrices again.
    if hasattr(values, "__array__") and getattr(values, "ndim", 1) > 1:
        values = values.__array__()
    items = list(islice(values, most + 1))
    if len(items) > most:
        raise ValueError(f"a board may have at most {_MAX_SIDE} rows and {_MAX_SIDE} columns")
    return items
