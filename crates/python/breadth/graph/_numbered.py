"""Graphs whose nodes are numbers in arrays: lists of edges, and matrices."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arrays import are_whole_within, mask_of, numbers_of, plain
from ._nodes import Nodes

MAX_NUMBER = _native.Graph.MAX_NUMBER
_GREATEST_WHOLE_WEIGHT = 2**63 - 1


def from_matrix(matrix: Any, directed: bool, weighted: bool) -> Nodes:
    """The graph of a sparse or dense adjacency matrix, read as `scipy.sparse.csgraph` does."""
    is_sparse = hasattr(matrix, "tocsr")
    mask = mask_of(matrix)
    if not is_sparse:
        matrix = numbers_of("the matrix", matrix)
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"the matrix must be square, not of the shape {matrix.shape}")
    count = matrix.shape[0]
    if count > MAX_NUMBER:
        raise ValueError(f"the graph has more nodes than the limit of {MAX_NUMBER:,}")

    if is_sparse:
        rows = matrix.tocsr()
        sources = np.repeat(np.arange(count, dtype=np.uint32), np.diff(rows.indptr))
        targets = rows.indices[: len(sources)]
        values = rows.data[: len(sources)]
        if not are_whole_within(targets, count - 1):
            raise ValueError("the matrix has entries beyond its columns")
    else:
        sources, targets = np.nonzero(matrix if mask is None else ~mask)
        values = matrix[sources, targets]

    is_edge = values if values.dtype == bool else None
    if values.dtype.kind == "f":
        is_edge = values != np.inf if is_sparse else (values != np.inf) & ~np.isnan(values)
    if is_edge is not None and not is_edge.all():
        sources, targets, values = sources[is_edge], targets[is_edge], values[is_edge]
    weights = weights_of(values) if weighted and not (values == 1).all() else None
    if weights is not None and not (weights >= 0).all():
        at = np.argmin(weights >= 0)
        entry = f"matrix[{sources[at]}, {targets[at]}]"
        raise ValueError(f"a weight must not be negative or NaN, but {entry} is {weights[at]}")
    return Nodes(numbered(sources, targets, weights, count, directed))


def weights_of(values: Any) -> NDArray[np.int64] | NDArray[np.float64]:
    weights = np.asarray(values)
    if weights.dtype.kind == "c":
        raise ValueError("a weight must not be complex")
    if weights.dtype.kind in "biu" and weights.max(initial=0).item() <= _GREATEST_WHOLE_WEIGHT:
        return plain(weights, np.int64)
    try:
        return plain(weights, np.float64)
    except (OverflowError, TypeError):
        raise ValueError("a weight must be a number from 0 to 1e290") from None


def numbered(
    sources: NDArray[Any],
    targets: NDArray[Any],
    weights: NDArray[np.int64] | NDArray[np.float64] | None,
    declared: int,
    directed: bool,
) -> _native.Graph:
    ends = plain(sources, np.uint32), plain(targets, np.uint32)
    return _native.Graph.numbered(*ends, weights, declared, bool(directed))
