"""Takes data that the page never uses out of a WebAssembly module, in place.

Usage: cargo metadata --format-version 1 | python trim.py MODULE

The data comes from crates, and lies in the module just as in their files. It is overwritten with
zeros: no address changes, and zeros compress to nothing.

- Whole, the two fonts are a quarter of the download. Each becomes a subset and then zeros, since a
  font's reader ignores what follows its tables.
- `encoding_rs` links the tables of all its encodings, but `breadth-text` reads only Unicode, GBK
  and Windows-1252. Those of Big5, Japanese and Korean are 80 KB that hardly compress.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore[import-not-found]
from fontTools.ttLib import TTFont  # type: ignore[import-not-found]

# Latin with its accents, Greek, Cyrillic, punctuation, arrows and the usual mathematics.
TEXT = "20-17F,218-21B,384-3CE,400-45F,490-491,2010-203A,20AC,2190-2199,2212,221A,221E,2260-2265"
# What walls are drawn with, and the replacement character.
DRAWING = "2500-25FF,FFFD"
# More arrows and operators, and the signs on buttons.
SIGNS = "2070-2089,21A9-21BB,21C4-21E5,2208-2209,2248,22EE-22EF,2605-2606,2630,26A0,2713-2717"

CHARACTERS = {
    "DejaVuSans.ttf": f"{TEXT},{DRAWING},{SIGNS}",
    "DejaVuSansMono.ttf": f"{TEXT},{DRAWING}",
}

UNUSED_TABLES = [
    "BIG5_LOW_BITS",
    "CP949_LEFT_HANGUL_OFFSETS",
    "CP949_LEFT_HANGUL_POINTERS",
    "CP949_TOP_HANGUL_OFFSETS",
    "CP949_TOP_HANGUL_POINTERS",
    "JIS0208_LEVEL1_KANJI",
    "JIS0208_LEVEL2_AND_ADDITIONAL_KANJI",
    "JIS0212_KANJI",
    "KSX1001_HANGUL",
    "KSX1001_HANJA",
]

# Whatever sign the code of these crates has is kept too.
CRATES = Path(__file__).resolve().parents[2]
SOURCES = [CRATES / "view/src", CRATES / "draw/src"]


def source_text() -> str:
    files = [file for folder in SOURCES for file in folder.rglob("*.rs")]
    return "".join(file.read_text(encoding="utf-8") for file in files)


def crate_folder(packages: list[Any], name: str) -> Path:
    package = next(package for package in packages if package["name"] == name)
    return Path(package["manifest_path"]).parent


def trimmed(whole: bytes, characters: str) -> bytes:
    # The names hold the licence, and scenes measure their texts with the old table of kerning.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"], legacy_kern=True)
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters), text=source_text())
    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def table_in(source: str, name: str) -> bytes:
    """The bytes of a static array of `u16` in Rust source."""
    definition = re.search(rf"static {name}: \[u16; \d+\] =\s*\[([^\]]*)\]", source)
    if definition is None:
        sys.exit(f"encoding_rs has no table {name}")
    entries = re.findall(r"0x[0-9A-F]+", definition[1])
    return b"".join(int(entry, 16).to_bytes(2, "little") for entry in entries)


def replacements(packages: list[Any]) -> Iterator[tuple[str, bytes, bytes]]:
    """The name of each piece of data, its bytes, and what is kept in their place."""
    for name, characters in CHARACTERS.items():
        whole = next(crate_folder(packages, "dejavu").rglob(name)).read_bytes()
        yield name, whole, trimmed(whole, characters)
    source = (crate_folder(packages, "encoding_rs") / "src/data.rs").read_text(encoding="utf-8")
    for name in UNUSED_TABLES:
        yield name, table_in(source, name), b""


def main() -> None:
    path = Path(sys.argv[1])
    module = path.read_bytes()
    for name, whole, kept in replacements(json.load(sys.stdin)["packages"]):
        if module.count(whole) != 1:
            sys.exit(f"{name} is not in {path}")
        module = module.replace(whole, kept.ljust(len(whole), b"\0"))
    path.write_bytes(module)


if __name__ == "__main__":
    main()
