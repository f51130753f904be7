"""The readers' notes and errors, in Python's terms."""

import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType


class InputWarning(UserWarning):
    """Something about the input was guessed, or skipped, or is likely to be a mistake."""

    __module__ = "breadth"


# The readers advise the flags of the command. Each has one of these in its place.
_KEYWORDS = {
    "--costs": "costs=",
    "--directed": "directed=True",
    "--form": "form=",
    "--from": "start=",
    "--goal": "goal=",
    "--ink": "ink=",
    "--open": "open=",
    "--start": "start=",
    "--to": "goal=",
    "--undirected": "directed=False",
    "--wall": "wall=",
    "--weighted": "weighted=True",
}
_COMMAND_ONLY = ("--cases", "--empty", "--one-based")
_FLAG_AND_VALUE = re.compile(
    r"(?<![^ ])(--[a-z][a-z-]+)"
    r"(?: ('[^']+'|-?\d+\b|(?:digits(?:,\S=\d+)?|adjacency|edges|judge|dark)\b))?"
)


def with_keywords(message: str) -> str:
    """`message` with keywords for its flags. Lines after the first quote the input, and stay."""
    first, newline, rest = message.partition("\n")
    return _FLAG_AND_VALUE.sub(_keyword_for, first) + newline + rest


def _keyword_for(match: re.Match[str]) -> str:
    flag, value = match.groups()
    if flag in _COMMAND_ONLY:
        return f"the command's {match.group()}"
    if flag not in _KEYWORDS:
        return match.group()
    if value is None:
        return _KEYWORDS[flag]
    return _KEYWORDS[flag] + repr(value.strip("'"))


@contextmanager
def reading() -> Iterator[None]:
    """Puts keywords in the message of a reader's error."""
    try:
        yield
    except ValueError as error:
        error.args = (with_keywords(str(error)),)
        raise


def warn(notes: Iterable[str | None]) -> None:
    """Tells of each note, as a warning about the user's own line."""
    for note in notes:
        if note is not None:
            warnings.warn(with_keywords(note), InputWarning, stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    depth = 1
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and frame.f_globals.get("__name__", "").startswith("breadth."):
        depth += 1
        frame = frame.f_back
    return depth
