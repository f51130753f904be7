"""bfs, dijkstra, astar and Search, against networkx."""

import gc
import itertools
import json
import math
import pickle
import random
import weakref
from collections import Counter
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

import breadth


def endless(n):
    return [n + 1, n + 2]


def endless_with_costs(n):
    return [(n + 1, 1), (n + 2, 3)]


def random_graph(seed, weight_of):
    rng = random.Random(seed)
    count = rng.choice([5, 60, 5000])
    graph = nx.gnm_random_graph(count, count * 2, seed, directed=True)
    for _, _, data in graph.edges(data=True):
        data["weight"] = weight_of(rng)
    return graph, rng.randrange(count), rng.randrange(count)


@pytest.mark.parametrize("seed", range(40))
def test_bfs_agrees_with_networkx(seed):
    graph, start, goal = random_graph(seed, lambda _: 1)
    result = breadth.bfs(start, graph.successors, goal)
    if not nx.has_path(graph, start, goal):
        assert (result.status, result.path, result.length) == ("unsolvable", None, None)
        assert result.stats.expanded == len(nx.descendants(graph, start)) + 1
        return
    assert result.length == result.cost == nx.shortest_path_length(graph, start, goal)
    assert (result.path[0], result.path[-1], result.shortest) == (start, goal, True)
    assert nx.is_path(graph, result.path)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    "weight_of",
    [
        lambda rng: rng.randrange(10),
        lambda rng: 2**70 + rng.randrange(10),
        lambda rng: rng.random(),
        lambda rng: rng.choice([1, 0.5, np.int16(3), np.float64(0.25), Fraction(3, 2), True]),
    ],
)
def test_dijkstra_and_astar_agree_with_networkx(seed, weight_of):
    graph, start, goal = random_graph(seed, weight_of)
    left = nx.single_source_dijkstra_path_length(graph.reverse(), goal)

    def moves(node):
        return ((other, data["weight"]) for other, data in graph[node].items())

    # It never overestimates, but it is not consistent.
    def heuristic(node):
        return left.get(node, math.inf) if node % 2 else 0

    for result in (
        breadth.dijkstra(start, moves, goal),
        breadth.astar(start, moves, goal, heuristic),
    ):
        if start not in left:
            assert result.status == "unsolvable"
            continue
        assert result.shortest
        assert result.cost == (
            left[start] if type(left[start]) is int else pytest.approx(left[start])
        )
        assert nx.path_weight(graph, result.path, "weight") == pytest.approx(result.cost)


def test_a_result_has_the_names_of_json():
    result = breadth.bfs("a", lambda word: [word + "b"], lambda word: len(word) == 3)
    assert (
        repr(result) == "Result(status='solved', length=2, shortest=True, path=['a', 'ab', 'abb'])"
    )
    assert list(json.loads(json.dumps(result.stats))) == ["expanded", "generated", "seconds"]
    assert result.stats["generated"] == result.stats.generated == 2
    assert result and not breadth.bfs(0, lambda _: [], 1)
    assert vars(pickle.loads(pickle.dumps(result))) == vars(result)


def test_states_are_the_same_as_keys_of_a_dict_are():
    assert breadth.bfs(0, lambda _: [1.0, True], 1).path == [0, 1.0]
    assert breadth.bfs(None, lambda _: [math.nan], math.nan).length == 1
    # Both have the same hash.
    assert breadth.bfs(-1, lambda _: [], -2).status == "unsolvable"
    assert breadth.bfs((), lambda _: [], ()).path == [()]


@pytest.mark.parametrize("has_costs", [False, True])
def test_successors_is_called_once_for_each_state_that_is_expanded(has_costs):
    calls = Counter()

    def successors(n):
        calls[n] += 1
        children = [2 * n, 2 * n + 1]
        return dict.fromkeys(children, 1) if has_costs else children

    result = (breadth.dijkstra if has_costs else breadth.bfs)(1, successors, 70_001)
    assert result.length == 16
    assert len(calls) == calls.total() == result.stats.expanded


class Touchy:
    def __init__(self, error, in_hash):
        self.error = error
        self.in_hash = in_hash

    def __hash__(self):
        if self.in_hash:
            raise self.error
        return 7

    def __eq__(self, other):
        raise self.error


@pytest.mark.parametrize("kind", [KeyError, StopIteration, KeyboardInterrupt, SystemExit])
def test_an_exception_comes_out_as_it_was_raised(kind):
    error = kind("mine")

    def late(value):
        def function(n):
            if n == 5000:
                raise error
            return value(n)

        return function

    last = lambda n: [n + 1] if n < 5000 else []  # noqa: E731
    searches = [
        lambda: breadth.bfs(0, late(endless), -1),
        lambda: breadth.bfs(0, last, late(lambda _: False)),
        lambda: breadth.dijkstra(0, late(endless_with_costs), -1),
        lambda: breadth.dijkstra(0, endless_with_costs, late(lambda _: False)),
        lambda: breadth.astar(0, endless_with_costs, 5000, late(lambda _: 0)),
        lambda: breadth.bfs(0, lambda _: [Touchy(error, True)], 1),
        lambda: breadth.bfs(0, lambda _: [Touchy(error, False), Touchy(error, False), 1], 1),
        lambda: breadth.bfs(7, lambda _: [], Touchy(error, False)),
    ]
    for search in searches:
        with pytest.raises(kind) as raised:
            search()
        assert raised.value is error


def test_a_traceback_leads_into_the_generator():
    def successors(n):
        yield n + 1
        yield 1 // (3 - n)

    with pytest.raises(ZeroDivisionError) as raised:
        breadth.bfs(0, successors, -5)
    assert raised.traceback[-1].name == "successors"


@pytest.mark.parametrize(
    ("moves", "kind", "message"),
    [
        ([(1, -1)], ValueError, "negative"),
        ([(1, math.nan)], ValueError, "NaN"),
        ([(1, 10**400)], ValueError, "beyond"),
        ([(1, 1e308)], ValueError, "1e290"),
        ([(1, "2")], TypeError, "a cost must be a number"),
        ([1], ValueError, "pairs"),
        ([(1, 2, 3)], ValueError, "pairs"),
        ([([1], 2)], TypeError, "unhashable"),
        (None, TypeError, "returned None"),
    ],
)
def test_bad_moves_are_refused(moves, kind, message):
    with pytest.raises(kind, match=message):
        breadth.dijkstra(0, lambda _: moves, 1)


def test_a_goal_that_no_state_could_equal_is_refused():
    with pytest.raises(TypeError, match="goal is an unhashable list"):
        breadth.bfs((0, 0), lambda _: [], [1, 1])


def test_the_reason_doubts_a_goal_that_is_unlike_the_states():
    assert "of type str" in breadth.bfs(0, lambda _: [3], "3").reason
    assert "no __eq__" in breadth.bfs(object(), lambda _: [], object()).reason
    assert breadth.bfs(0, lambda _: [], 3.0).reason.endswith("no goal is left")


def test_an_infinite_cost_is_no_move():
    assert breadth.dijkstra(0, lambda _: [(1, math.inf)], 1).status == "unsolvable"


def test_a_heuristic_that_is_seen_to_overestimate_proves_nothing():
    with pytest.warns(breadth.InputWarning, match="not proven shortest") as warnings:
        result = breadth.astar(0, endless_with_costs, 10, lambda n: 5 * abs(10 - n))
    assert (result.status, result.shortest) == ("solved", False)
    assert warnings[0].filename == __file__


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"time_limit": 0.05}, "time"),
        ({"memory_limit": 1e6}, "memory"),
        ({"max_states": 900}, "states"),
    ],
)
@pytest.mark.parametrize("successors", [endless, itertools.count])
def test_each_limit_stops_a_search_even_among_endless_successors(limit, reason, successors):
    with_costs = lambda n: zip(successors(n), itertools.repeat(1))  # noqa: E731
    for result in (
        breadth.bfs(0, successors, -1, **limit),
        breadth.dijkstra(0, with_costs, -1, **limit),
    ):
        assert (result.status, result.path, result.shortest) == ("stopped", None, False)
        assert reason in result.reason


def test_the_memory_limit_counts_states_that_grow():
    result = breadth.bfs(
        (0, b""), lambda state: [(state[0] + 1, bytes(10_000))], None, memory_limit=20e6
    )
    assert 1000 < result.stats.generated < 2500


@pytest.mark.parametrize("value", [-1, math.nan, "3"])
@pytest.mark.parametrize("name", ["time_limit", "memory_limit", "max_states"])
def test_a_bad_limit_is_refused(name, value):
    with pytest.raises(ValueError, match=name):
        breadth.bfs(0, endless, 5, **{name: value})


def test_a_huge_limit_is_none():
    assert breadth.bfs(0, endless, 5, time_limit=math.inf, memory_limit=10**400, max_states=1e30)


def test_pausing_changes_neither_the_path_nor_the_counts():
    whole = breadth.dijkstra(0, endless_with_costs, 999)
    search = breadth.Search.dijkstra(0, endless_with_costs, 999)
    results = [search.run(max_states=100) for _ in range(20)]
    assert [result.status for result in results] == ["stopped"] * 19 + ["solved"]
    assert (results[-1].path, results[-1].stats.generated) == (whole.path, whole.stats.generated)


def test_a_search_goes_on_to_the_next_goal():
    search = breadth.Search.bfs(1, lambda n: [n + 1] if n < 7 else [], lambda n: n % 3 == 0)
    assert [search.run().length for _ in range(3)] == [2, 5, None]


def test_a_search_does_not_go_on_after_an_exception_or_inside_itself():
    search = breadth.Search.bfs(0, lambda _: search.run(), 1)
    with pytest.raises(RuntimeError):
        search.run()
    with pytest.raises(RuntimeError, match="ended by an exception"):
        search.run()


def test_a_search_in_a_cycle_is_freed():
    class Solver:
        def __init__(self):
            self.search = breadth.Search.bfs(0, self.moves, 5)

        def moves(self, n):
            return [n + 1]

    solver = weakref.ref(Solver())
    gc.collect()
    assert solver() is None


def test_endless_nesting_is_a_recursion_error():
    def successors(n):
        return breadth.bfs(n, successors, -1).path

    with pytest.raises(RecursionError):
        successors(0)
