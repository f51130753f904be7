"""The package in its process: Ctrl-C, threads, forks, imports and the command."""

import signal
import subprocess
import sys
import sysconfig
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import breadth

COMMAND = Path(sysconfig.get_path("scripts")) / "breadth"
# One of the 24-puzzles that take hours.
HARD = [*range(24, 0, -1), 0]
# A wait that only work which was not interrupted would outlast.
PATIENCE = 20


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "endless",
    [
        # These two spend their time outside Python code, which would look for signals by itself.
        "breadth.bfs(10**6, range, -1)",
        "breadth.bfs(1, lambda _: itertools.repeat(1), -1)",
        f"breadth.puzzle.solve({HARD}, strategy='optimal')",
        "router.lengths([(0, 0)] * 100_000, (499, 499))",
        "breadth.graph.Graph.read('/dev/stdin')",
    ],
)
def test_ctrl_c_stops_a_search_and_leaves_all_in_order(endless):
    code = f"""
import breadth, breadth.graph, breadth.puzzle, itertools, numpy, signal
# Tests that run in the background would hand down that Ctrl-C is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
router = breadth.maze.Router(None, costs=numpy.arange(250_000).reshape(500, 500) % 7)
try:
    print("ready", flush=True)
    {endless}
except KeyboardInterrupt:
    print(router.route((0, 0), (0, 3)).cost, breadth.puzzle.solve("23415x768").length)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
            assert process.stdout.read() == "6 19\n"
        finally:
            process.kill()


def test_other_threads_run_during_a_search():
    costs = np.arange(4_000_000).reshape(2000, 2000) % 7 + 0.5
    searches = [
        lambda: breadth.puzzle.solve(HARD, strategy="optimal", time_limit=0.2),
        lambda: breadth.maze.solve(None, costs=costs, time_limit=0.2),
    ]
    for search in searches:
        ticks = []
        thread = threading.Thread(target=lambda search=search, ticks=ticks: ticks.append(search()))
        thread.start()
        count = 0
        while thread.is_alive():
            time.sleep(0.001)
            count += 1
        # If the search held the GIL, this thread would wake only before and after it.
        assert ticks[0].status == "stopped" and count > 20


def test_threads_share_a_router():
    router = breadth.maze.Router(np.zeros((200, 200)))
    with ThreadPoolExecutor(4) as pool:
        lengths = pool.map(lambda n: router.route((0, 0), (n, n)).length, range(200))
    assert list(lengths) == list(range(0, 400, 2))


def test_a_forked_process_can_search_a_graph():
    code = """
import breadth, multiprocessing, numpy
edges = numpy.random.default_rng(0).integers(0, 50_000, (500_000, 2))
def reached(start):
    return len(breadth.graph.Graph(edges).distances(start))
before = reached(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(reached, [0, 1]) == [before] * 2)
"""
    assert run(code).stdout == "True\n"


def test_only_brick_needs_gymnasium_and_own_states_need_no_numpy():
    finished = run("""
import breadth, sys
print(breadth.bfs(1, lambda n: [n + 1], 3).length, "numpy" in sys.modules)
sys.modules.update(gymnasium=None, scipy=None, networkx=None)
print(breadth.maze.solve([[0, 0]]).length, len(breadth.graph.Graph.from_scipy([[1]])))
import breadth.brick
""")
    assert finished.stdout == "2 False\n1 1\n"
    assert finished.stderr.endswith("breadth.brick needs Gymnasium: pip install gymnasium\n")


@pytest.mark.parametrize(
    ("arguments", "code", "output"),
    [
        ("--version", 0, f"breadth {breadth.__version__}\n"),
        ("maze solve --format judge", 0, "2\n"),
        ("maze solve no-such-file", 1, ""),
        ("maze fly", 2, ""),
        ("puzzle solve 8672543x1 --max-states 5 --format judge", 3, ""),
    ],
)
def test_the_command_has_the_program_s_output_and_exit_codes(arguments, code, output):
    command = [COMMAND, *arguments.split()]
    finished = subprocess.run(command, input="0 0\n1 0\n", capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (code, output)
    assert "Traceback" not in finished.stderr


def test_the_command_ends_at_ctrl_c_without_a_traceback():
    command = [COMMAND, "brick", "run", "--games", "1000000", "--gates", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130
    assert "Traceback" not in errors
