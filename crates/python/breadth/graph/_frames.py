"""The edges in a data frame."""

from collections.abc import Iterable
from typing import Any

from .._checks import shown
from .._notes import warn

_SOURCES = ("source", "from", "src", "u")
_TARGETS = ("target", "to", "dst", "v")
_WEIGHTS = ("weight", "cost", "distance", "length", "w")


def edges_of_frame(frame: Any) -> Iterable[Any]:
    """The rows of the columns that have the usual names, or else of all columns."""
    columns = list(frame.columns)
    source, target, weight = (_column_among(columns, it) for it in (_SOURCES, _TARGETS, _WEIGHTS))
    if source is not None and target is not None:
        chosen = [source, target] if weight is None else [source, target, weight]
        if weight is None and len(columns) > 2:
            warn([f"none of the columns {shown(columns)} is named 'weight', so each edge counts 1"])
        frame = frame[chosen]
    elif len(columns) == 3:
        warn([f"took the columns {shown(columns)} for the source, the target and the weight"])
    if frame.isna().to_numpy().any():
        raise ValueError("the table of edges has missing values")
    rows: Iterable[Any] = frame.itertuples(index=False, name=None)
    return rows


def _column_among(columns: list[Any], names: tuple[str, ...]) -> Any:
    by_name = {str(column).lower(): column for column in columns}
    return next((by_name[name] for name in names if name in by_name), None)
