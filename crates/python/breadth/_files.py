"""Telling a file's name from its text, and reading it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

Path = str | os.PathLike[str]
Source = Path | bytes | IO[Any]

# No maze or board ends like this, so it is the name of a file even if there is no such file.
_FILE_NAME = re.compile(r"[^\n]*\w\.[a-z]{2,4}")
_LONGEST_NAME = 4096


def bytes_of(source: Source, limit: int) -> bytes:
    """The content of a file that is named or open, or else the text or the bytes themselves."""
    if isinstance(source, str) and not names_a_file(source):
        return source.encode(errors="replace")
    if isinstance(source, str | os.PathLike):
        return read_file(source, limit)
    # The reader refuses what is beyond its limit.
    content = source if isinstance(source, bytes) else source.read(limit + 1)
    return content.encode(errors="replace") if isinstance(content, str) else bytes(content)


def names_a_file(text: str) -> bool:
    if len(text) > _LONGEST_NAME or "\n" in text:
        return False
    return os.path.isfile(text) or _FILE_NAME.fullmatch(text) is not None


@contextmanager
def missing_file_told(source: object) -> Iterator[None]:
    """Adds to the error for a text that may have been meant as the name of a file."""
    try:
        yield
    except ValueError as error:
        is_word = isinstance(source, str) and re.fullmatch(
            r"\S*[A-Za-z]{2}\S*", source[:_LONGEST_NAME]
        )
        if is_word and not names_a_file(str(source)):
            error.args = (f"{error}\nThere is no file of that name either.",)
        raise


def read_file(path: Path, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    with open(os.fspath(path), "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size <= limit:
            # A pipe or a device has the size 0, and may never end.
            content = file.read() if size > 0 else file.read(limit + 1)
            if len(content) <= limit:
                return content
    raise ValueError(f"{os.fspath(path)} is larger than the limit of {limit >> 20:,} MiB")
