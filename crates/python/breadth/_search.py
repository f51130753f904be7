"""Searches over your own states."""

import gc
import numbers
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from . import _native
from ._checks import bounds_of, shown
from ._notes import warn
from ._result import Result

State = TypeVar("State", bound=Hashable)
Goal: TypeAlias = Callable[[State], object] | State
Successors = Callable[[State], Iterable[State]]
Moves = Callable[[State], Iterable[tuple[State, float]] | Mapping[State, float]]
Heuristic = Callable[[State], float]

# An object with more references than this is taken to be shared by many states. A few of them are
# those of the measuring itself.
_MOST_REFERENCES = 6
_DEEPEST_PART = 4
# Floats that differ by this share may be equal but for rounding.
_ROUNDING = 1e-9


def bfs(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> Result[State]:
    """Find a path of the fewest steps, by breadth-first search.

    >>> bfs(1, lambda n: [n + 1, n * 2], 100).length
    8

    Args:
        start: Any hashable object. States are the same when a dict takes them for the same key.
        successors: Gives the states that are one step from a state. It is called once for each.
        goal: A function that says whether a state is a goal, or else the one state that is.
        time_limit: In seconds.
        memory_limit: In bytes, with an estimate for the states themselves. By default it is three
            quarters of what is free.
        max_states: The most successors to generate.

    An exception in one of your functions comes out as it was raised.
    """
    search = Search.bfs(start, successors, goal)
    return search.run(time_limit=time_limit, memory_limit=memory_limit, max_states=max_states)


def dijkstra(
    start: State,
    successors: Moves[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> Result[State]:
    """Find a cheapest path, by Dijkstra's algorithm.

    >>> dijkstra(0, lambda stop: [(stop + 1, 2), (stop + 5, 7)], 11).cost
    16

    `successors` gives (state, cost) pairs, or a dict of them. A cost must not be negative, and an
    infinite one is no move. Integers are added exactly, and any other numbers as floats. The other
    arguments are those of `bfs`.
    """
    search = Search.dijkstra(start, successors, goal)
    return search.run(time_limit=time_limit, memory_limit=memory_limit, max_states=max_states)


def astar(
    start: State,
    successors: Moves[State],
    goal: Goal[State],
    heuristic: Heuristic[State],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    max_states: float | None = None,
) -> Result[State]:
    """Find a cheapest path, by A*.

    >>> astar(0, lambda stop: [(stop + 1, 2), (stop + 5, 7)], 11, lambda stop: 11 - stop).cost
    16

    `heuristic` estimates the cost from a state to the nearest goal. `shortest` rests on your
    promise that it is never too high. Only its estimates for the path's two ends are checked. The
    other arguments are those of `dijkstra`.
    """
    search = Search.astar(start, successors, goal, heuristic)
    return search.run(time_limit=time_limit, memory_limit=memory_limit, max_states=max_states)


class Search(Generic[State]):
    """A search that can be paused. `Search.bfs`, `Search.dijkstra` and `Search.astar` make one.

    >>> search = Search.bfs(1, lambda n: [n + 1, n * 2], 100)
    >>> search.run(max_states=10).status
    'stopped'
    >>> search.run().length
    8
    """

    __module__ = "breadth"

    def __init__(
        self,
        start: State,
        successors: Callable[[State], Any],
        goal: Goal[State],
        *,
        has_costs: bool = False,
        heuristic: Heuristic[State] | None = None,
    ) -> None:
        _check_callable("successors", successors)
        _check_hashable("start", start)
        if not callable(goal):
            _check_hashable("goal", goal)
        self._start = start
        self._goal = goal
        self._heuristic = heuristic
        self._native = _native.Search(
            start, successors, goal, has_costs, heuristic, _size_of(start)
        )

    @classmethod
    def bfs(cls, start: State, successors: Successors[State], goal: Goal[State]) -> "Search[State]":
        """Set up what `breadth.bfs` runs."""
        return cls(start, successors, goal)

    @classmethod
    def dijkstra(cls, start: State, successors: Moves[State], goal: Goal[State]) -> "Search[State]":
        """Set up what `breadth.dijkstra` runs."""
        return cls(start, successors, goal, has_costs=True)

    @classmethod
    def astar(
        cls, start: State, successors: Moves[State], goal: Goal[State], heuristic: Heuristic[State]
    ) -> "Search[State]":
        """Set up what `breadth.astar` runs."""
        _check_callable("heuristic", heuristic)
        return cls(start, successors, goal, has_costs=True, heuristic=heuristic)

    def run(
        self,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        max_states: float | None = None,
    ) -> Result[State]:
        """Go on from where the last run ended: at a limit, or at a goal and then to the next one.

        The limits on time and states hold for this run, and `stats` counts all runs. After an
        exception the search cannot go on.
        """
        bounds = bounds_of(time_limit, memory_limit, max_states)
        ending, found = self._native.run(bounds, _size_of)
        if found is None:
            result = Result[State](ending, None, None)
            if result.status == "unsolvable":
                result.reason = f"{result.reason}{_doubt_about(self._start, self._goal)}"
            return result
        path, cost = found
        result = Result(ending, path, cost)
        if self._overestimates(path[0], cost) or self._overestimates(path[-1], 0):
            result.shortest = False
        return result

    def _overestimates(self, state: State, cost_left: float) -> bool:
        if self._heuristic is None:
            return False
        estimate = self._heuristic(state)
        if float(estimate) <= cost_left + _ROUNDING * max(cost_left, 1):
            return False
        note = (
            f"the heuristic gives {estimate} for {shown(state)}, from where a goal costs only "
            f"{cost_left}, so the path is not proven shortest"
        )
        warn([note])
        return True

    def __repr__(self) -> str:
        return f"<breadth.Search from {shown(self._start)}>"


def _check_callable(name: str, function: object) -> None:
    if not callable(function):
        raise TypeError(f"{name} must be a function, not {type(function).__name__}")


def _check_hashable(name: str, state: object) -> None:
    if isinstance(state, Hashable):
        return
    advice = "a state must be hashable, as a tuple, a frozenset or a frozen dataclass is"
    if name == "goal":
        advice += ". For several goals, pass `lambda state: state in goals`"
    raise TypeError(f"{name} is an unhashable {type(state).__name__}, but {advice}")


def _doubt_about(start: object, goal: object) -> str:
    """More for the reason of an unsolvable search, if perhaps no state could equal its goal."""
    if callable(goal):
        return ""
    are_numbers = isinstance(start, numbers.Number) and isinstance(goal, numbers.Number)
    if not (are_numbers or isinstance(start, type(goal)) or isinstance(goal, type(start))):
        return (
            f"; the goal is of type {type(goal).__name__}, but the start of {type(start).__name__}"
        )
    if type(goal).__eq__ is object.__eq__:
        return f"; {type(goal).__name__} has no __eq__, so only the goal itself is a goal"
    return ""


def _size_of(state: object, depth: int = 0) -> int:
    """About the bytes that `state` takes, with the parts that it does not share."""
    size = sys.getsizeof(state, 0)
    if depth < _DEEPEST_PART:
        for part in gc.get_referents(state):
            if sys.getrefcount(part) <= _MOST_REFERENCES:
                size += _size_of(part, depth + 1)
    return size
