"""Mazes, against SciPy."""

import io
import math
import pickle
import xml.dom.minidom
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.sparse import csgraph, dok_array

import breadth
from breadth.maze import Router, distances, solve

EXAMPLES = Path(__file__).parents[3] / "examples"
WALLS = np.array([[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]])
ROUTE = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 3)]
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(r * a, c * b) for r, c in [(1, 2), (2, 1)] for a, b in DIAGONAL]
OFFSETS = {4: STRAIGHT, 8: STRAIGHT + DIAGONAL, "king": STRAIGHT + DIAGONAL, "knight": JUMPS}


def matrix_of(walls, moves, costs):
    matrix = dok_array((walls.size, walls.size))
    rows, cols = walls.shape
    for row, col in np.argwhere(~walls):
        for down, right in OFFSETS[moves]:
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols) or walls[r, c]:
                continue
            is_long = moves == 8 and down != 0 and right != 0
            if not (is_long and (walls[row, c] or walls[r, col])):
                cost = 1 if costs is None else costs[r, c]
                matrix[row * cols + col, r * cols + c] = cost * (math.sqrt(2) if is_long else 1)
    return matrix.tocsr()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["none", "whole", "fractions"])
@pytest.mark.parametrize("moves", OFFSETS)
def test_routes_and_distances_agree_with_scipy(seed, kind, moves):
    rng = np.random.default_rng(seed)
    shape = (rng.integers(3, 20), rng.integers(60, 140))
    walls = rng.random(shape) < 0.3
    costs = {"none": None, "whole": rng.integers(1, 10, shape), "fractions": rng.random(shape)}[
        kind
    ]
    start, *goals = rng.permutation(np.argwhere(~walls))[:9]
    matrix = matrix_of(walls, moves, costs)
    expected = csgraph.dijkstra(matrix, indices=np.ravel_multi_index(start, shape)).reshape(shape)

    np.testing.assert_allclose(distances(walls, start, moves, costs), expected)
    results = [solve(walls, start, goal, moves, costs) for goal in goals]
    if kind != "fractions":
        router = Router(walls, moves, costs)
        results += [router.route(start, goal) for goal in goals]
        np.testing.assert_allclose(
            router.lengths(start, goals), expected[tuple(np.transpose(goals))]
        )
    for result, goal in zip(results, goals * 2, strict=False):
        if expected[tuple(goal)] == math.inf:
            assert (result.status, result.path, result.cost) == ("unsolvable", None, None)
            continue
        assert (result.path[0], result.path[-1]) == (tuple(start), tuple(goal))
        cells = np.ravel_multi_index(np.transpose(result.path), shape)
        steps = matrix[cells[:-1], cells[1:]]
        assert steps.all() and len(steps) == result.length and result.shortest
        assert result.cost == pytest.approx(steps.sum()) == pytest.approx(expected[tuple(goal)])


def layouts(array):
    yield array
    yield np.asfortranarray(array)
    yield np.repeat(array, 2, axis=1)[:, ::2]
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.astype(array.dtype.newbyteorder())
    yield array.tolist()
    if array.dtype != object:
        # It is neither aligned nor writable.
        yield np.frombuffer(b"." + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", "? i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8 g O".split())
def test_any_dtype_and_order_is_taken(dtype):
    for array in layouts(WALLS.astype(dtype)):
        assert solve(array, (0, 0), (0, 3)).path == ROUTE
        assert solve(None, (0, 0), (0, 3), costs=array).cost == 0
        assert distances(None, (0, 1), costs=array)[1, 1] == 1


@pytest.mark.parametrize(
    "walls",
    [
        ".#..\n.#.#\n....",
        b"0 1 0 0\n0 1 0 1\n0 0 0 0",
        [".#..\n", ".#.#\n", "....\n"],
        [list(".#.."), list(".#.#"), list("....")],
        np.where(WALLS, "#", "."),
        WALLS * -1,
        [list(" #  "), list(" # #"), list("    ")],
        io.StringIO(".#..\n.#.#\n...."),
        np.ma.masked_equal(WALLS, 1) * 0,
    ],
)
def test_other_forms_are_taken(walls):
    assert solve(walls, [0, 0], np.array([0.0, 3.0])).path == ROUTE


def test_files_and_their_own_ends():
    assert solve(EXAMPLES / "maze.txt").length == solve(str(EXAMPLES / "maze.txt")).length == 12
    assert solve(EXAMPLES / "maze.png").length == 1366
    assert distances(EXAMPLES / "maze.txt")[4, 8] == 12
    assert solve(WALLS).length == 5
    with pytest.raises(FileNotFoundError):
        solve("no-such-maze.txt")


def test_the_characters_of_a_text_can_be_named():
    assert solve("@x.\n..!", "@", "!", wall="x").length == 3
    assert solve("1942\n1178\n9131\n7921", costs="digits").cost == 8
    assert solve("S~G\n...", costs={"~": 5}).cost == solve("S~G\n...", costs="~=5").cost == 4


def test_a_guess_is_a_warning_that_advises_keywords():
    with pytest.warns(breadth.InputWarning, match="add open='1'"):
        Router("1 0 0\n0 0 0\n0 0 1")


@pytest.mark.parametrize(
    ("walls", "advice"), [(WALLS * 255, "array < 128"), (WALLS * [1, 2, 3, 4], "markers")]
)
def test_numbers_that_may_not_be_walls_get_a_warning(walls, advice):
    with pytest.warns(breadth.InputWarning, match=advice):
        assert solve(walls, (0, 0), (0, 3)).path == ROUTE


def test_an_image_is_read_as_its_file_is():
    with Image.open(EXAMPLES / "maze.png") as image:
        assert solve(image).length == 1366


def test_a_table_keeps_its_spaces():
    lines = ["S  ", "## ", "G  "]
    assert solve(lines).length == solve([list(line) for line in lines]).length == 6
    assert solve([list("S . ."), list("# # ."), list("G . .")]).length == 4
    assert solve([list("S G"), list("...")], wall=" ").length == 4
    assert solve(["S  G", "#XX#"], wall=["#", "X"], open=None).length == 3


def test_a_wall_of_infinite_cost_costs_one_when_it_is_opened():
    router = Router(None, costs=[[1, math.inf, 5]])
    router.set_open((0, 1), True)
    assert router.route((0, 0), (0, 2)).cost == 6


def test_the_nearest_of_several_ends_counts():
    assert solve(WALLS, [(0, 0), (2, 3)], {(0, 3), (0, 2)}).length == 3
    assert distances(WALLS, [(0, 0), (0, 3)])[2].tolist() == [2, 3, 3, 4]


def test_an_infinite_cost_is_a_wall_and_a_large_one_is_kept():
    assert solve(None, (0, 0), (0, 3), costs=np.where(WALLS, np.inf, 2)).cost == 14
    assert solve(WALLS, (0, 0), (0, 3), costs=np.where(WALLS, -1, 2**40)).cost == 7 * 2**40


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"start": (0, 1)}, "0,1 is a wall in the maze of 3 rows.*array == 0"),
        ({"start": np.where(WALLS[:2, :2])}, "argwhere"),
        ({"walls": "data/day12"}, "no file of that name"),
        ({"walls": "....", "wall": 1}, "must be characters"),
        ({"goal": (3, 2)}, "outside .* swapped, 2,3 would fit"),
        ({"start": (-1, 0)}, "count from 0"),
        ({"start": (2**70, 0)}, "start"),
        ({"start": (0.5, 0)}, "whole"),
        ({"start": (0, 0, 0)}, r"\(row, column\)"),
        ({"start": []}, "at least one"),
        ({"start": "S"}, "only for a maze in text"),
        ({"moves": 6}, "moves must be"),
        ({"walls": None}, "only if costs"),
        ({"walls": [[0, 0], [0]]}, "same length"),
        ({"walls": [0, 0]}, "rows and columns"),
        ({"walls": [[]]}, "1×0 is not possible"),
        ({"walls": np.broadcast_to(0, (10**6, 10**6))}, "not possible"),
        ({"walls": WALLS * np.nan}, "NaN"),
        ({"walls": WALLS * 1j}, "walls must be"),
        ({"walls": "0 0 0 0\n0 O 0 0"}, "line 2, column 3"),
        ({"costs": np.ones((4, 3))}, "shape"),
        ({"costs": -np.ones((3, 4))}, "0,0 costs -1"),
        ({"costs": WALLS * np.nan}, "0,0 costs NaN"),
        ({"walls": "....", "costs": "cheap"}, "costs must be"),
    ],
)
def test_bad_input_is_a_value_error(changes, message):
    with pytest.raises(ValueError, match=message):
        solve(**{"walls": WALLS, "start": (0, 0), "goal": (0, 3), **changes})


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"memory_limit": 1000}, {"max_states": 10}])
def test_a_limit_is_never_taken_for_no_route(limit):
    costs = np.random.default_rng(0).integers(1, 9, (300, 300))
    for table in costs, costs / 3:
        assert solve(None, costs=table, **limit).status == "stopped"
        with pytest.raises(breadth.Stopped):
            distances(None, costs=table, **limit)
    router = Router(None, costs=costs)
    assert router.route((0, 0), (299, 299), **limit).status == "stopped"
    with pytest.raises(breadth.Stopped, match="query 0"):
        router.lengths((0, 0), (299, 299), **limit)
    assert router.route((0, 0), (299, 299)).cost == solve(None, costs=costs).cost


def test_a_router_follows_edits_of_its_own_copy():
    walls = WALLS.copy()
    router = Router(walls)
    walls[:] = 1
    before = router.route((0, 0), (0, 3))
    assert before.path == ROUTE and before._repr_png_()
    router.set_open((0, 1), True)
    router.set_cost((0, 2), 4)
    router.set_open((2, 3), False)
    assert router.lengths([(0, 0), (0, 0)], [(0, 3), (2, 3)]).tolist() == [6, math.inf]
    assert router.route((0, 0), (2, 3)).reason == "the goal is a wall"
    assert router.lengths([], []).shape == (0,)
    assert before._repr_png_() is None
    for call in [
        lambda: router.route((0, 0), (0, 4)),
        lambda: router.lengths([(0, 0), (3, 0)], (0, 0)),
        lambda: router.lengths([(0, 0)] * 2, [(0, 0)] * 3),
        lambda: router.set_open((9, 9), True),
        lambda: router.set_cost((0, 0), -1),
        lambda: Router(None, costs=[[0.5]]),
    ]:
        with pytest.raises(ValueError):
            call()


def test_a_result_is_a_picture_and_can_be_pickled(tmp_path):
    result = solve(WALLS, (0, 0), (0, 3))
    other = solve(WALLS, (0, 0), (2, 3))
    assert Image.open(io.BytesIO(result._repr_png_())).width > 200
    assert result._repr_png_() != other._repr_png_()
    result.save_picture(tmp_path / "route.svg")
    assert "7 steps" in xml.dom.minidom.parse(str(tmp_path / "route.svg")).toxml()
    with pytest.raises(ValueError, match=".png or .svg"):
        result.save_picture(tmp_path / "route.jpg")
    with pytest.raises(FileNotFoundError):
        result.save_picture(tmp_path / "missing" / "route.png")
    assert pickle.loads(pickle.dumps(result)).path == ROUTE
