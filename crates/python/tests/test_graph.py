"""Graphs, against networkx and SciPy."""

import gzip
import math
import pickle
import random
import xml.dom.minidom

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.sparse import csgraph

import breadth
from breadth.graph import Graph


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
@pytest.mark.parametrize("weights", [None, range(9), [0.25, 1.5, math.pi]])
def test_paths_and_distances_agree_with_networkx(seed, kind, weights):
    rng = random.Random(seed)
    nodes = [rng.choice([n, str(n), (n, -n), frozenset([n])]) for n in range(rng.choice([6, 3000]))]
    theirs = kind()
    theirs.add_nodes_from(nodes)
    for _ in range(len(nodes) * 3 // 2):
        attributes = {"weight": rng.choice(weights)} if weights else {}
        theirs.add_edge(rng.choice(nodes), rng.choice(nodes), **attributes)
    ours = Graph.from_networkx(theirs)
    assert (ours.nodes, ours.edge_count) == (nodes, theirs.number_of_edges())

    expected = nx.single_source_dijkstra_path_length(theirs, nodes[0])
    assert dict(ours.distances(nodes[0])) == pytest.approx(expected)
    steps = Graph.from_networkx(theirs, weight=None).distances(nodes[0])
    assert steps == nx.single_source_shortest_path_length(theirs, nodes[0])
    assert list(steps.values()) == sorted(steps.values())
    for goal in rng.sample(nodes, 5):
        result = ours.path(nodes[0], goal)
        if goal not in expected:
            assert result.status == "unsolvable"
            continue
        assert (result.path[0], result.path[-1], result.shortest) == (nodes[0], goal, True)
        assert nx.is_path(theirs, result.path)
        assert result.cost == pytest.approx(expected[goal])


@pytest.mark.parametrize("directed", [True, False])
@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, np.float32, np.float64])
@pytest.mark.parametrize("form", ["csr", "csc", "coo", "lil", "dok", "dense"])
def test_matrices_agree_with_scipy(directed, dtype, form):
    rng = np.random.default_rng(1)
    dense = (rng.uniform(1, 9, (200, 200)) * (rng.random((200, 200)) < 0.01)).astype(dtype)
    matrix = dense if form == "dense" else sparse.csr_matrix(dense).asformat(form)
    for weighted in True, False:
        ours = Graph.from_scipy(matrix, directed, weighted=weighted).distances([0, 1, 2])
        expected = csgraph.dijkstra(
            dense, directed, [0, 1, 2], unweighted=not weighted, min_only=True
        )
        np.testing.assert_allclose(ours.to_numpy(), expected, rtol=1e-12)
        np.testing.assert_array_equal(np.asarray(ours), ours.to_numpy())
        assert len(ours) == np.isfinite(expected).sum()


def test_a_stored_zero_is_an_edge_as_in_scipy():
    matrix = sparse.csr_array(([0.0], ([0], [1])), shape=(3, 3))
    ours = Graph.from_scipy(matrix).distances(0).to_numpy()
    assert ours.tolist() == csgraph.dijkstra(matrix, indices=0).tolist() == [0, 0, math.inf]


@pytest.mark.parametrize("dtype", "i1 u2 >i4 i8 u8 f4 O".split())
def test_an_array_of_edges_keeps_its_numbers(dtype):
    edges = np.asfortranarray([[30, 7, 2], [7, 100, 3], [30, 100, 9]], dtype)
    assert Graph(edges).path(np.int64(100), 30).path == [100, 7, 30]
    assert Graph(edges[:, :2], directed=True).path(30, 100).length == 1
    assert Graph(edges, directed=True).path(100, 30).status == "unsolvable"


@pytest.mark.parametrize(
    "edges",
    [
        [("a", "b", 2), ["b", "c", 3]],
        iter([("a", "b", {"weight": 2}), ("b", "c", {"weight": 3})]),
        nx.MultiGraph([("a", "b", {"weight": 2}), ("b", "c", {"weight": 3})]).edges,
        pd.DataFrame({"id": [7, 8], "Weight": [2, 3], "to": ["b", "c"], "from": ["a", "b"]}),
        {"a": {"b": 2}, "b": {"c": 3}},
        {"a": [("b", 2)], "b": [("c", 3)]},
        nx.Graph([("a", "b", {"weight": 2}), ("b", "c", {"weight": 3})]).edges(data=True),
    ],
)
def test_every_form_is_the_same_graph(edges):
    assert Graph(edges, directed=False).distances("a") == {"a": 0, "b": 2, "c": 5}


def test_nodes_keep_their_types():
    assert Graph([(1, "1"), ("1", None)]).path(1, None).path == [1, "1", None]
    assert list(Graph({(0, 0): [(0, 1)], (1, 0): []}, True)) == [(0, 0), (1, 0), (0, 1)]
    assert Graph(np.array([[-1, 2**40]])).path(-1, 2**40).path == [-1, 2**40]
    assert Graph(nx.path_graph(3).edges).path(0, 2).length == 2
    assert len(Graph([])) == 0 and 1 in Graph([(1, 2)]) and [] not in Graph([(1, 2)])


@pytest.mark.parametrize(
    ("edges", "advice"),
    [
        ({0: [1], 1: [2], 2: []}, "directed=True"),
        ({"a": {"b": 10}, "b": {"a": 1}}, "directed=True"),
        ([[0, 4, 9], [4, 0, 1], [9, 1, 0]], "adjacency matrix"),
        ([("a", "b", {"cost": 9})], "no 'weight'"),
        (pd.DataFrame({"a": [1], "b": [2], "c": [3]}), "took the columns"),
        (pd.DataFrame({"source": [1], "target": [2], "km": [3]}), "each edge counts 1"),
    ],
)
def test_a_guess_is_a_warning(edges, advice):
    with pytest.warns(breadth.InputWarning, match=advice):
        Graph(edges)


def test_what_is_no_guess_gets_no_warning():
    assert Graph({0: [1], 1: [0, 2], 2: [1]}).path(2, 0).length == 2
    edges = np.array([[0, 1, 0.5], [1, 2, 0.5]])
    assert Graph(edges).path(edges[0, 0], edges[1, 1]).cost == 1
    masked = np.ma.array([[0, 0], [1, 0]], mask=[[1, 0], [1, 1]])
    assert [dict(Graph.from_scipy(masked).distances(n)) for n in (0, 1)] == [{0: 0, 1: 0}, {1: 0}]


def test_sums_are_exact():
    assert Graph([(0, 1, 0.1), (1, 2, 0.2)]).path(0, 2).cost == 0.3
    assert Graph([(0, 1, 2**62 + 1), (1, 2, 2**62)]).path(0, 2).cost == 2**63 + 1


def test_a_file_is_read_as_the_command_reads_it(tmp_path):
    file = tmp_path / "roads.csv.gz"
    file.write_bytes(gzip.compress(b"from,to,km\nOslo,7,1.5\n7,007,2\nOslo,007,9\n"))
    assert Graph.read(file, weighted=True).path("Oslo", "007").path == ["Oslo", 7, "007"]
    assert Graph.read(file, weighted=False, directed=True).distances("7") == {7: 0, "007": 1}
    with pytest.warns(breadth.InputWarning, match="weighted=True"):
        graph = Graph.read(str(file))
    with pytest.raises(ValueError, match="Did you mean 'Oslo'"):
        graph.path("oslo", 7)
    with pytest.raises(FileNotFoundError):
        Graph.read(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="form must be"):
        Graph.read(file, form="csv")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Graph([(1, 2, -1)]), "negative, but edge 0"),
        (lambda: Graph([(1, 2), (1, 2, math.nan)]), "edge 1"),
        (lambda: Graph([(1, 2, 10**400)]), "1e290"),
        (lambda: Graph([(1, 2, "far")]), "must be a number"),
        (lambda: Graph([(1, 2), (3,)]), "edge 1"),
        (lambda: Graph(["ab"]), "edge 0"),
        (lambda: Graph({"a": [("b", 2, "road")], "b": []}), "a neighbour must be"),
        (lambda: Graph({(0, 0): [(5, (0, 1))], (0, 1): []}), "a neighbour must be"),
        (lambda: Graph(pd.DataFrame({"s": ["a"], "t": [None]})), "missing values"),
        (lambda: Graph.from_networkx(nx.path_graph(3), "lenght"), "no edge has"),
        (lambda: Graph.from_networkx(nx.path_graph(3), min), "name of an attribute"),
        (lambda: Graph("roads.csv"), "Graph.read"),
        (lambda: Graph(nx.path_graph(3)), "from_networkx"),
        (lambda: Graph(np.eye(4)), "from_scipy"),
        (lambda: Graph.from_scipy(sparse.eye(2, 3)), "square"),
        (lambda: Graph.from_scipy(-sparse.eye(2)), "negative"),
        (lambda: Graph.from_scipy(1j * sparse.eye(2)), "complex"),
        (lambda: Graph([("Oslo", "Rome")]).path("Olso", "Rome"), "Did you mean 'Oslo'"),
        (lambda: Graph.from_scipy(np.eye(3)).distances(3), "from 0 to 2"),
        (lambda: Graph([(1, 2)]).distances([]), "at least one"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"memory_limit": 100}, {"max_states": 10}])
def test_a_limit_is_never_taken_for_no_path(limit):
    graph = Graph.from_networkx(nx.path_graph(5000))
    assert graph.path(0, 4999, **limit).status == "stopped"
    with pytest.raises(breadth.Stopped):
        graph.distances(0, **limit)


def test_a_small_graph_is_a_picture_whose_names_stay_text(tmp_path):
    graph = Graph([("<b>&", (1, 2)), ((1, 2), 3)])
    result = graph.path("<b>&", 3)
    for thing in graph, result, graph.distances(3):
        assert thing._repr_png_().startswith(b"\x89PNG")
        thing.save_picture(tmp_path / "graph.svg")
        texts = xml.dom.minidom.parse(str(tmp_path / "graph.svg")).getElementsByTagName("text")
        assert {"<b>&", "(1, 2)", "3"} <= {text.firstChild.data for text in texts}
    assert pickle.loads(pickle.dumps(result)).path == result.path
    assert pickle.loads(pickle.dumps(graph.distances(3))) == {3: 0, (1, 2): 1, "<b>&": 2}

    large = Graph.from_networkx(nx.path_graph(2000))
    assert large._repr_png_() is large.path(0, 1)._repr_png_() is Graph([])._repr_png_() is None
    with pytest.raises(ValueError):
        large.save_picture(tmp_path / "large.png")
