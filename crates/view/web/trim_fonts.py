"""Takes the rarer characters out of the fonts in a WebAssembly module, in place.

Usage: cargo metadata --format-version 1 | python trim_fonts.py MODULE

Whole, the two fonts are a quarter of the download. They come from the `dejavu` crate, so they lie
in the module's data just as in their files. Each is overwritten with a subset and then zeros: no
address changes, a font's reader ignores what follows its tables, and zeros compress to nothing.
"""

import io
import json
import sys
from pathlib import Path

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

# Whatever sign the code of these crates has is kept too.
CRATES = Path(__file__).resolve().parents[2]
SOURCES = [CRATES / "view/src", CRATES / "draw/src"]


def source_text() -> str:
    files = [file for folder in SOURCES for file in folder.rglob("*.rs")]
    return "".join(file.read_text(encoding="utf-8") for file in files)


def crate_folder(name: str) -> Path:
    packages = json.load(sys.stdin)["packages"]
    package = next(package for package in packages if package["name"] == name)
    return Path(package["manifest_path"]).parent


def trimmed(whole: bytes, characters: str) -> bytes:
    # The names hold the licence, and pictures take their kerning from the old table.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"], legacy_kern=True)
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters), text=source_text())
    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def main() -> None:
    path = Path(sys.argv[1])
    module = path.read_bytes()
    crate = crate_folder("dejavu")
    for name, characters in CHARACTERS.items():
        whole = next(crate.rglob(name)).read_bytes()
        if whole not in module:
            sys.exit(f"{name} is not in {path}")
        padded = trimmed(whole, characters).ljust(len(whole), b"\0")
        module = module.replace(whole, padded)
    path.write_bytes(module)


if __name__ == "__main__":
    main()
