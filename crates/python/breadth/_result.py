"""What a search gives."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, TypeVar

from . import _native
from ._checks import shown
from ._pictures import Pictured

State = TypeVar("State")
Status = Literal["solved", "unsolvable", "stopped"]


class Stats(dict[str, float]):
    """The work of a search: `expanded`, `generated` and `seconds`, as keys and as attributes."""

    __module__ = "breadth"

    @property
    def expanded(self) -> int:
        """The states whose successors were looked at."""
        return int(self["expanded"])

    @property
    def generated(self) -> int:
        """The successors that were looked at, duplicates included."""
        return int(self["generated"])

    @property
    def seconds(self) -> float:
        """The time of the search itself."""
        return self["seconds"]


class Result(Generic[State]):
    """The answer of a search. It is true if it is solved.

    Attributes:
        status: "solved"; "unsolvable", which is a proof; or "stopped" at a limit, which is not.
        path: The states from the start to the goal, or None.
        length: The number of steps, or None.
        cost: The sum of the steps' costs, or None. Without costs it is the length.
        shortest: Whether it is solved, and proven that no path is cheaper.
        reason: Why it is not solved, or None.
        method: The search that ran.
        stats: Its work.
    """

    __module__ = "breadth"

    def __init__(
        self, ending: _native.Ending, path: Sequence[State] | None, cost: float | None
    ) -> None:
        self.status: Status = ending.status
        # `Any` stands for None, so that a type checker allows `if result: result.path[0]`.
        self.path: list[State] | Any = path
        self.length: int | Any = None if path is None else len(path) - 1
        self.cost: float | Any = cost
        self.shortest = ending.shortest
        self.reason = ending.reason
        self.method = ending.method
        self.stats = Stats(
            expanded=ending.expanded, generated=ending.generated, seconds=ending.seconds
        )

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __repr__(self) -> str:
        if self.status != "solved":
            return f"Result(status={self.status!r}, reason={self.reason!r})"
        cost = "" if self.cost == self.length else f"cost={self.cost!r}, "
        facts = f"length={self.length}, {cost}shortest={self.shortest}"
        return f"Result(status='solved', {facts}, {self._shown_way()})"

    def _shown_way(self) -> str:
        return f"path={shown(self.path)}"


class PicturedResult(Result[State], Pictured):
    """A result that a notebook shows as a picture. A pickled or copied one has lost that."""

    # It takes `as_svg`.
    _draw: Callable[[bool], bytes] | None = None
    _is_small: Callable[[], bool] | None = None

    def _drawn_by(self, draw: Callable[[bool], bytes], is_small: Callable[[], bool]) -> None:
        self._draw = draw
        self._is_small = is_small

    def _shows_picture(self) -> bool:
        return self._is_small is not None and self._is_small()

    def _picture(self, as_svg: bool) -> bytes:
        if self._draw is None:
            raise ValueError("a result that was pickled or copied has no picture")
        return self._draw(as_svg)

    def __getstate__(self) -> dict[str, Any]:
        # The picture needs the whole maze or graph, which is not worth sending to another process.
        return {**vars(self), "_draw": None, "_is_small": None}
