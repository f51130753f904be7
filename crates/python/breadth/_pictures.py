"""Showing things in a notebook, and saving them as pictures."""

import os

from . import _native
from ._files import Path


class Pictured:
    """Something that a notebook shows as a picture."""

    __slots__ = ()

    def save_picture(self, path: Path) -> None:
        """Write the picture that a notebook shows. The name must end in `.png` or `.svg`."""
        name = os.fspath(path)
        extension = os.path.splitext(name)[1].lower()
        if extension not in (".png", ".svg"):
            raise ValueError(f"the name of a picture must end in .png or .svg, not {name!r}")
        # This raises the usual error if the folder is missing.
        os.stat(os.path.dirname(name) or os.curdir)
        _native.write_file(name, self._picture(as_svg=extension == ".svg"))

    def _repr_png_(self) -> bytes | None:
        return self._picture(as_svg=False) if self._shows_picture() else None

    def _shows_picture(self) -> bool:
        """Whether there is a picture, and it is quick enough to draw without being asked for."""
        return True

    def _picture(self, as_svg: bool) -> bytes:
        raise NotImplementedError
