"""Mazes that go through the reader: text, tables of characters, and pictures."""

import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from numpy.typing import NDArray

from .. import _native
from .._checks import shown, whole_number
from .._files import Source, bytes_of, missing_file_told
from .._notes import reading, warn
from ._cells import Ends, cells_of

Ink = Literal["dark", "light"] | None
Characters = Iterable[str] | None
NamedCosts = Mapping[str, int] | str | None

GREATEST_WHOLE_COST = 2**32 - 1


@dataclass
class Signs:
    """What the user has said about a text or a picture."""

    wall: Characters = None
    open: Characters = None
    ink: Ink = None
    start: Ends = None
    goal: Ends = None
    costs: NamedCosts = None

    def are_given(self) -> bool:
        has_markers = isinstance(self.start, str) or isinstance(self.goal, str)
        return has_markers or any((self.wall, self.open, self.ink, self.costs))


def from_source(source: Source, signs: Signs) -> _native.Maze:
    content = bytes_of(source, _native.Maze.MAX_BYTES)
    with missing_file_told(source):
        return _read(content, signs)


def from_image(image: Any, signs: Signs) -> _native.Maze:
    """The maze in an image of Pillow's."""
    file = io.BytesIO()
    image.convert("RGBA").save(file, "PNG", compress_level=1)
    return _read(file.getvalue(), signs)


def from_lines(lines: list[str], signs: Signs) -> _native.Maze:
    lines = [line.rstrip("\r\n") for line in lines]
    # In a file, a column of spaces at the right would be taken for sloppiness.
    is_rectangle = len({len(line) for line in lines}) == 1
    if is_rectangle and all(re.fullmatch(r"\D* ", line) for line in lines):
        return _from_characters(lines, signs)
    return _read("\n".join(lines).encode(errors="replace"), signs)


def from_table(table: NDArray[Any], signs: Signs) -> _native.Maze:
    """The maze with a cell for each text in `table`."""
    rows = table.astype(str).tolist()
    if all(len(cell) == 1 for row in rows for cell in row):
        maze = _from_characters(["".join(row) for row in rows], signs)
    else:
        maze = from_lines([",".join(row) for row in rows], signs)
    if maze.shape != table.shape:
        raise ValueError(
            f"walls has the shape {table.shape}, but its texts read as a maze of {maze.shape}; "
            "pass an array such as `table == '#'`"
        )
    return maze


def _from_characters(lines: list[str], signs: Signs) -> _native.Maze:
    """The maze in which each character is a cell, also a space, which might else part two."""
    wall = _joined("wall", signs.wall)
    open = _joined("open", signs.open)
    text = "\n".join(lines)
    # With characters that are named, a space may mean something else than a dot does.
    stand_in = "\N{OPEN BOX}" if wall or open else "."
    signs = replace(signs, wall=wall.replace(" ", stand_in), open=open.replace(" ", stand_in))
    return _read(text.replace(" ", stand_in).encode(errors="replace"), signs)


def _read(content: bytes, signs: Signs) -> _native.Maze:
    if signs.ink not in (None, "dark", "light"):
        raise ValueError(f"ink must be 'dark' or 'light', not {shown(signs.ink)}")
    digit_costs, sign_costs = _named_costs(signs.costs)
    options = {
        "wall": _joined("wall", signs.wall),
        "open": _joined("open", signs.open),
        "start_signs": signs.start if isinstance(signs.start, str) else "",
        "goal_signs": signs.goal if isinstance(signs.goal, str) else "",
        "starts": cells_of("start", signs.start),
        "goals": cells_of("goal", signs.goal),
        "digit_costs": digit_costs,
        "sign_costs": sign_costs,
        "light_ink": None if signs.ink is None else signs.ink == "light",
    }
    with reading():
        maze = _native.Maze.read(content, options)
    warn(maze.notes)
    return maze


def _joined(name: str, characters: Characters) -> str:
    try:
        return "" if characters is None else "".join(characters)
    except TypeError:
        raise ValueError(
            f"{name} must be characters, such as '#', not {shown(characters)}"
        ) from None


def _named_costs(costs: NamedCosts) -> tuple[bool, list[tuple[str, int]]]:
    """Whether the digits are costs, and the costs of other characters."""
    has_digits = False
    pairs: list[tuple[object, object]] = []
    if isinstance(costs, Mapping):
        pairs = list(costs.items())
    elif isinstance(costs, str):
        # As on the command line: "digits", "T=5,S=3", or both.
        for part in costs.split(","):
            sign, _, number = part.rpartition("=")
            if part == "digits":
                has_digits = True
            else:
                pairs.append((sign, int(number) if number.isdecimal() else number))

    named = []
    for key, cost in pairs:
        if len(str(key)) != 1:
            raise ValueError(
                f"costs must be an array, 'digits', or like {{'~': 5}}, not {shown(costs)}"
            )
        named.append((str(key), whole_number(f"the cost of {key!r}", cost, 0, GREATEST_WHOLE_COST)))
    return has_digits, named
