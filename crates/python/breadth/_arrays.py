"""Arrays of any dtype and memory order, as the compiled half takes them."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._checks import shown

Scalar = TypeVar("Scalar", bound=np.generic)

# Of NumPy's kinds of dtype: booleans, signed and unsigned integers, and floats.
NUMBERS = "biuf"


def array_of(name: str, value: object) -> NDArray[Any]:
    """`value` as an array. It holds Python's objects only if they are not all numbers or text."""
    try:
        array = np.asarray(value)
        if array.dtype == object and array.ndim > 0:
            array = np.asarray(array.tolist())
    except ValueError:
        raise ValueError(f"the rows of {name} must all be of the same length") from None
    return array


def numbers_of(name: str, value: object) -> NDArray[Any]:
    """`value` as an array of numbers."""
    array = array_of(name, value)
    if array.dtype.kind not in NUMBERS:
        raise ValueError(f"{name} must hold numbers, not {shown(value)}")
    return array


def are_whole_within(numbers: NDArray[Any], greatest: int) -> bool:
    """Whether all are whole, and from 0 to `greatest`."""
    if numbers.size == 0:
        return True
    if not (numbers.min() >= 0 and numbers.max().item() <= greatest):
        return False
    return numbers.dtype.kind != "f" or bool((np.floor(numbers) == numbers).all())


def plain(array: NDArray[Any], dtype: type[Scalar]) -> NDArray[Scalar]:
    """The array in one aligned block, row after row. It is copied only if it must be."""
    return np.require(array, dtype, ["C_CONTIGUOUS", "ALIGNED"])


def mask_of(value: object) -> NDArray[np.bool_] | None:
    """The entries that are masked, if `value` is a masked array."""
    # Asking would import `numpy.ma`, which takes longer than most searches.
    if type(value) in (np.ndarray, list) or not isinstance(value, np.ma.MaskedArray):
        return None
    return np.ma.getmaskarray(value)
