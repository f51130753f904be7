"""Checks of the numbers that many calls take."""

import math
import numbers
import reprlib
import sys

Bounds = tuple[float | None, int | None, int | None]


def bounds_of(
    time_limit: float | None, memory_limit: float | None, max_states: float | None
) -> Bounds:
    """The three limits as the compiled half takes them. None and infinity are no limit."""
    seconds = _limit("time_limit", time_limit)
    size = _limit("memory_limit", memory_limit)
    states = _limit("max_states", max_states)
    return (
        None if seconds is None else float(seconds),
        None if size is None else int(size),
        None if states is None else int(states),
    )


def _limit(name: str, value: float | None) -> float | None:
    if value is None:
        return None
    if not isinstance(value, numbers.Real) or not value >= 0:
        raise ValueError(f"{name} must be a number that is not negative, not {shown(value)}")
    return min(value, sys.maxsize)


def whole_number(name: str, value: object, least: int, greatest: int) -> int:
    """`value` as an int, if it is a whole number in that range."""
    if isinstance(value, numbers.Real) and not value < least and value <= greatest:
        whole = math.floor(value)
        if whole == value:
            return int(whole)
    raise ValueError(
        f"{name} must be a whole number from {least} to {greatest:,}, not {shown(value)}"
    )


def shown(value: object) -> str:
    """A short `repr`, for a message."""
    return reprlib.repr(value)
