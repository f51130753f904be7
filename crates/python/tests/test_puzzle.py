"""Sliding puzzles, against networkx."""

import io
import itertools
import pickle

import networkx as nx
import numpy as np
import pytest
from PIL import Image

from breadth.puzzle import Board, solve

ROWS = [[2, 3, 4], [1, 5, 0], [7, 6, 8]]
OFFSETS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
HARD = np.random.default_rng(3).permutation(25)


def after(board, move):
    board = np.array(board)
    (blank,) = np.argwhere(board == 0)
    tile = blank + OFFSETS[move]
    if (tile < 0).any() or (tile >= board.shape).any():
        return None
    board[tuple(blank)], board[tuple(tile)] = board[tuple(tile)], 0
    return tuple(map(tuple, board.tolist()))


def solvable(tiles):
    swapped = np.where(np.isin(tiles, [1, 2]), 3 - tiles, tiles)
    return swapped if solve(tiles, max_states=0).status == "unsolvable" else tiles


def test_every_small_board_agrees_with_networkx():
    boards = [(tiles[:3], tiles[3:]) for tiles in itertools.permutations(range(6))]
    graph = nx.Graph((one, other) for one in boards for move in "DR" if (other := after(one, move)))
    lengths = nx.single_source_shortest_path_length(graph, ((1, 2, 3), (4, 5, 0)))
    for board in boards:
        result = solve(board)
        assert result.length == lengths.get(board)
        assert result.status == ("solved" if board in lengths else "unsolvable")
        if result:
            assert result.path == list(itertools.accumulate(result.moves, after, initial=board))
            assert result.shortest and result.cost == result.length


@pytest.mark.parametrize(
    "board",
    [
        ROWS,
        sum(ROWS, []),
        iter(sum(ROWS, [])),
        np.array(ROWS, np.uint8),
        np.asfortranarray(ROWS, np.float32),
        np.array(ROWS, ">i8").ravel(),
        [[2, 3, 4], [1, 5, None], [7, 6, 8]],
        [list("234"), list("15 "), list("768")],
        ["2 3 4", "1 5 x", "7 6 8"],
        "23415x768",
        "2 3 4/1 5 0/7 6 8",
        Board(ROWS),
    ],
)
def test_every_form_is_the_same_board(board):
    assert Board(board) == tuple(map(tuple, ROWS))


def test_goals_sizes_and_files(tmp_path):
    assert solve(ROWS).length == 19
    assert solve(ROWS, ROWS).moves == ""
    assert solve([1, 0, 2, 3], "blank-first").moves == "L"
    assert solve("1 2 3 8 4 0 7 6 5", goal="snail").moves == "L"
    assert solve([1, 2, 3, 4, 0, 5], [1, 0, 3, 4, 2, 5], size=(2, 3)).moves == "U"
    (tmp_path / "board").write_text("2 3 4\n1 5 0\n7 6 8\n")
    assert solve(tmp_path / "board").length == solve(str(tmp_path / "board")).length == 19


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"board": [1, 1, 2, 0]}, "1"),
        ({"board": [[1, 2], [0]]}, "line 2"),
        ({"board": [[[1, 0]]]}, "nested deeper"),
        ({"board": [1.5, 2, 3, 0]}, "1.5"),
        ({"board": []}, "."),
        ({"board": 5}, "a board must be"),
        ({"board": itertools.count()}, "at most 100 rows"),
        ({"board": np.broadcast_to(0, (10**6, 10**6))}, "at most 100 rows"),
        ({"board": ROWS, "goal": "spiral"}, "'snail' or a board"),
        ({"board": ROWS, "goal": [1, 2, 3, 0]}, "the goal for a 3×3 board"),
        ({"board": ROWS, "size": (0, 9)}, "a side"),
        ({"board": ROWS, "strategy": "best"}, "strategy"),
    ],
)
def test_bad_input_is_a_value_error(arguments, message):
    with pytest.raises(ValueError, match=message):
        solve(**arguments)


def test_only_a_proof_is_called_shortest():
    board = solvable(HARD)
    quick = solve(board, strategy="quick")
    assert (quick.status, quick.shortest) == ("solved", False)
    assert np.ravel(quick.path[-1]).tolist() == [*range(1, 25), 0]
    for limit in {"time_limit": 0.05}, {"max_states": 1000}:
        stopped = solve(board, strategy="optimal", **limit)
        assert (stopped.status, stopped.moves) == ("stopped", None)


def test_boards_and_results_are_pictures_and_can_be_pickled():
    result = solve(ROWS)
    things = [Board(ROWS), result, solve(ROWS, ROWS), solve([2, 1, 3, 0]), result.path[1]]
    pictures = [thing._repr_png_() for thing in things]
    assert len({Image.open(io.BytesIO(picture)).tobytes() for picture in pictures}) == len(things)
    assert pickle.loads(pickle.dumps(result)).path[::19] == [Board(ROWS), Board("12345678x")]
    assert repr(Board(ROWS)) == f"Board({ROWS})"
