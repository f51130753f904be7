"""The Python package against its peers. Every answer is checked.

pip install '.[gymnasium]' scipy pyastar2d
python crates/bench/python/peers.py [mazes] [graphs] [states] [puzzles] [brick]
"""

import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

import gymnasium
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph

import breadth
import breadth.brick

Task = Callable[[], Any]
Tiles = tuple[int, ...]

SIDE = 1024
MAZES = 10
KRONECKER_SCALE = 20
# Those of the Graph 500 benchmark, for the quarters of the matrix in reading order.
QUARTER_CHANCES = [0.57, 0.19, 0.19, 0.05]


def race(tasks: list[Task], rounds: int) -> tuple[list[float], list[Any]]:
    """The best time and the answer of each task. They take turns, to share any slow spell."""
    best = [float("inf")] * len(tasks)
    answers: list[Any] = [None] * len(tasks)
    for _ in range(rounds):
        for index, task in enumerate(tasks):
            answers[index] = None
            began = time.perf_counter()
            answers[index] = task()
            best[index] = min(best[index], time.perf_counter() - began)
    return best, answers


def check(is_right: object, what: str) -> None:
    if not is_right:
        sys.exit(f"wrong answer: {what}")


def report(what: str, peer: str, seconds: Iterable[float]) -> None:
    ours, theirs = (1000 * each for each in seconds)
    print(f"{what:<44} {ours:8.1f} ms   {peer:<12} {theirs:8.1f} ms   {theirs / ours:5.2f}×")


def mazes() -> None:
    """One query from corner to corner. Each side gets the array that it takes, ready made."""
    rng = np.random.default_rng(1)
    with_walls: list[list[float]] = []
    while len(with_walls) < MAZES:
        walls = rng.random((SIDE, SIDE)) < 0.25
        walls[0, 0] = walls[-1, -1] = False
        if breadth.maze.solve(walls):
            with_walls.append(one_maze(walls, None, np.where(walls, np.inf, 1)))
    report("1024², 25% walls", "pyastar2d", np.mean(with_walls, axis=0))

    tables = (rng.integers(1, 10, (SIDE, SIDE)) for _ in range(MAZES))
    with_costs = [one_maze(None, costs, costs) for costs in tables]
    report("1024², costs 1 to 9", "pyastar2d", np.mean(with_costs, axis=0))


def one_maze(
    walls: NDArray[Any] | None, costs: NDArray[Any] | None, weights: NDArray[Any]
) -> list[float]:
    ends = (0, 0), (SIDE - 1, SIDE - 1)
    weights = weights.astype(np.float32)
    seconds, (ours, theirs) = race(
        [
            lambda: breadth.maze.solve(walls, *ends, costs=costs),
            lambda: pyastar2d.astar_path(weights, *ends),
        ],
        rounds=3,
    )
    for path in np.array(ours.path), theirs:
        check((np.abs(np.diff(path, axis=0)).sum(axis=1) == 1).all(), "a route has a gap")
        check(weights[tuple(path[1:].T)].sum() == ours.cost, "the costs differ")
    return seconds


def kronecker() -> NDArray[np.int32]:
    """Each undirected edge once, without loops and in no order."""
    rng = np.random.default_rng(2)
    ends = np.zeros((2, 16 << KRONECKER_SCALE), np.int64)
    for _ in range(KRONECKER_SCALE):
        chances = rng.random(ends.shape[1], np.float32)
        quarters = sum(chances >= bound for bound in np.cumsum(QUARTER_CHANCES[:-1]))
        ends *= 2
        ends += np.divmod(quarters, 2)
    ends = rng.permutation(1 << KRONECKER_SCALE)[ends]
    keys = np.sort(ends.min(axis=0) << KRONECKER_SCALE | ends.max(axis=0))
    keys = rng.permutation(keys[np.diff(keys, prepend=-1) != 0])
    edges = np.column_stack(np.divmod(keys, 1 << KRONECKER_SCALE)).astype(np.int32)
    return np.ascontiguousarray(edges[edges[:, 0] != edges[:, 1]])


def graphs() -> None:
    """Distances from one node, on a graph that is built and with building it."""
    edges = kronecker()
    start = int(edges[0, 0])
    shape = (1 << KRONECKER_SCALE,) * 2
    print(f"Kronecker graph: {len(edges):,} edges")

    def half_matrix() -> Any:
        return sparse.csr_array((np.ones(len(edges)), (edges[:, 0], edges[:, 1])), shape)

    # Both ways stored and `directed=True` is SciPy's quickest, as it then transposes nothing.
    half = half_matrix()
    matrix = half + half.T
    graph = breadth.graph.Graph.from_scipy(half, directed=False)
    del half
    seconds, (ours, (order, parents)) = race(
        [
            lambda: graph.distances(start).to_numpy(),
            lambda: csgraph.breadth_first_order(matrix, start, directed=True),
        ],
        rounds=7,
    )
    check(np.isfinite(ours).sum() == len(order) and ours[start] == 0, "other nodes are reached")
    check((ours[order[1:]] == ours[parents[order[1:]]] + 1).all(), "the distances differ")
    report("Distances, graph built", "SciPy", seconds)

    seconds, (from_edges, _) = race(
        [
            lambda: breadth.graph.Graph(edges).distances(start).to_numpy(),
            lambda: csgraph.breadth_first_order(half_matrix(), start, directed=False),
        ],
        rounds=3,
    )
    has_an_edge = np.bincount(edges.ravel(), minlength=len(ours)) > 0
    check(np.array_equal(from_edges, ours[has_an_edge]), "the distances from edges differ")
    report("Distances, from an array of edges", "SciPy", seconds)

    seconds, (from_matrix, _) = race(
        [
            lambda: breadth.graph.Graph.from_scipy(matrix).distances(start).to_numpy(),
            lambda: csgraph.breadth_first_order(matrix, start, directed=True),
        ],
        rounds=3,
    )
    check(np.array_equal(from_matrix, ours), "the distances from a matrix differ")
    report("Distances, from SciPy's own matrix", "SciPy", seconds)


def by_hand(start: Tiles, successors: Callable[[Tiles], list[Tiles]], goal: Tiles) -> list[Tiles]:
    """Breadth-first search as a careful programmer writes it."""
    parents: dict[Tiles, Tiles | None] = {start: None}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for successor in successors(state):
            if successor not in parents:
                parents[successor] = state
                if successor == goal:
                    path = [successor]
                    while (parent := parents[path[-1]]) is not None:
                        path.append(parent)
                    return path[::-1]
                queue.append(successor)
    return []


NEIGHBOURS = [
    [other for other in range(9) if abs(cell // 3 - other // 3) + abs(cell % 3 - other % 3) == 1]
    for cell in range(9)
]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def slides(tiles: Tiles) -> list[Tiles]:
    blank = tiles.index(0)
    boards = []
    for cell in NEIGHBOURS[blank]:
        board = list(tiles)
        board[blank], board[cell] = board[cell], 0
        boards.append(tuple(board))
    return boards


def jumps(cell: Tiles) -> list[Tiles]:
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in JUMPS]


def one_space(
    what: str, start: Tiles, successors: Callable[[Tiles], list[Tiles]], goal: Tiles, rounds: int
) -> None:
    seconds, (ours, theirs) = race(
        [
            lambda: breadth.bfs(start, successors, goal).path,
            lambda: by_hand(start, successors, goal),
        ],
        rounds,
    )
    check(ours == theirs, f"the paths for {what} differ")
    report(what, "deque, dict", seconds)


def states() -> None:
    """`bfs` over tuples, with the same successor function on both sides."""
    one_space("bfs, 8-puzzle, 31 moves", (8, 6, 7, 2, 5, 4, 3, 0, 1), slides, (*range(1, 9), 0), 7)
    one_space("bfs, knight to 300,300", (0, 0), jumps, (300, 300), 7)
    one_space("bfs, knight to 20,20", (0, 0), jumps, (20, 20), 100)


def puzzles() -> None:
    """Twenty 15-puzzles with the tables yet to be built, against starting the command for each."""
    command = [sys.executable, "-m", "breadth", "puzzle"]
    scramble = [*command, "scramble", "4x4", "--format=judge", "--seed"]
    boards = [subprocess.check_output([*scramble, str(seed)], text=True) for seed in range(20)]
    solve = [*command, "solve", "--format=judge"]
    seconds, (ours, theirs) = race(
        [
            lambda: [breadth.puzzle.solve(board).length for board in boards],
            lambda: [int(subprocess.check_output(solve, input=b, text=True)) for b in boards],
        ],
        rounds=1,
    )
    check(ours == theirs, "the lengths of the puzzles differ")
    report("Twenty 15-puzzles", "the command", seconds)


def brick() -> None:
    """Random actions, drawn beforehand, with the resets and the wrappers of `gymnasium.make`."""
    actions = np.random.default_rng(3).integers(0, 3, (4000, 256))
    first_game = actions[:, 0]
    many = actions.ravel()[:300_000].tolist()

    def single() -> None:
        env = gymnasium.make("breadth/Brick-v0")
        env.reset(seed=0)
        for action in many:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    def vector(mode: str | None, table: NDArray[Any]) -> Any:
        envs = gymnasium.make_vec("breadth/Brick-v0", table.shape[1], mode)
        observations, _ = envs.reset(seed=0)
        for row in table:
            observations, *_ = envs.step(row)
        return observations[0]

    (alone, together), (_, last) = race([single, lambda: vector(None, actions)], rounds=3)
    check(np.array_equal(last, vector("sync", first_game[:, None])), "the games differ")
    print(f"{'Brick, one environment':<44} {len(many) / alone:11,.0f} steps a second")
    print(f"{'Brick, a vector of 256':<44} {actions.size / together:11,.0f} steps a second")


def main() -> None:
    parts = {part.__name__: part for part in (mazes, graphs, states, puzzles, brick)}
    names = sys.argv[1:] or list(parts)
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
