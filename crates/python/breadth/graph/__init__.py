"""Shortest paths and distances in graphs.

>>> import breadth
>>> graph = breadth.graph.Graph([("Oslo", "Paris"), ("Paris", "Rome")])
>>> graph.path("Oslo", "Rome").path
['Oslo', 'Paris', 'Rome']
"""

from ._answers import Distances, GraphResult
from ._graph import Graph

__all__ = ["Distances", "Graph", "GraphResult"]
