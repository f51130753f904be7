"""Shortest routes on grids.

>>> import breadth
>>> breadth.maze.solve([[0, 1, 0], [0, 0, 0]], (0, 0), (0, 2)).path
[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]

A cell is (row, column), from 0 at the top left.
"""

from ._questions import MazeResult, distances, solve
from ._router import Router

__all__ = ["MazeResult", "Router", "distances", "solve"]
