"""Banks of digits, marks and backgrounds that synthetic cells are put together from.

Usage: banks.py FOLDER
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from backgrounds import back_of_page, highlight, ruled_cell
from glyphs import (
    HAND_FONTS,
    PRINT_FONTS,
    Bytes,
    Glyphs,
    centred,
    font_glyphs,
    mnist_glyphs,
    thinned,
)
from marks import crossing_out, large_notes, notes, stray_mark
from strokes import draw_digit


def main(folder: Path) -> None:
    rng = np.random.default_rng(1)
    mnist = list(mnist_glyphs())
    sources: dict[str, Glyphs] = {
        "print": font_glyphs(PRINT_FONTS),
        "script": font_glyphs(HAND_FONTS),
        "mnist": iter(mnist),
        "ballpoint": ((digit, thinned(image, rng)) for digit, image in mnist[::2]),
        "strokes": ((at % 9 + 1, draw_digit(at % 9 + 1, rng)) for at in range(27_000)),
    }
    banks: dict[str, Bytes] = {}
    for name, glyphs in sources.items():
        pairs = [(digit, centred(image)) for digit, image in glyphs]
        banks[name] = np.stack([pixels for _, pixels in pairs])
        banks[f"{name}-digits"] = np.array([digit for digit, _ in pairs], np.uint8)

    hands = [banks[name] for name in ("mnist", "mnist", "strokes", "strokes", "ballpoint")]
    layers: dict[str, tuple[int, Callable[[], Bytes]]] = {
        "notes": (30_000, lambda: notes(hands[rng.integers(len(hands))], True, rng)),
        "typed-notes": (8_000, lambda: notes(banks["print"], False, rng)),
        "crossings": (3_000, lambda: crossing_out(rng)),
        "strays": (1_500, lambda: stray_mark(rng)),
        "cells": (6_000, lambda: ruled_cell(rng)),
        "highlights": (200, lambda: highlight(rng)),
        "backs": (8_000, lambda: back_of_page(banks["print"], rng)),
    }
    for name, (count, draw) in layers.items():
        banks[name] = np.stack([draw() for _ in range(count)])
    rng = np.random.default_rng(2)
    banks["large-notes"] = np.stack([large_notes(hands[at % 5], rng) for at in range(15_000)])
    folder.mkdir(parents=True, exist_ok=True)
    for name, bank in banks.items():
        np.save(folder / f"{name}.npy", bank)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
