"""Tiles of cage walls, of sums and of the symbols of large grids, cut from drawn pages.

Usage: variant_banks.py FOLDER
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from glyphs import Bytes
from lettering import Lettering
from pages import CELL, CELLS, SIZE, SYMBOLS, Page, killer_page, large_page, pixel

# The networks see the middle 40 pixels, after a small shift and zoom.
SIDE = 52
# Pixels to a cell, as in wall-tiles.ts, sums.ts and tiles.ts in src-shared/scan.
WALL_ALONG, WALL_ACROSS, SUM_PIXELS, SYMBOL_PIXELS = 50, 80, 60, 36
SUM_MIDDLE = 0.26, 0.21

Samples = Iterator[tuple[str, Bytes, list[float]]]


def cut(page: Page, x: float, y: float, across: int, down: int) -> Bytes:
    width, height = SIDE / 2 / across * CELL, SIDE / 2 / down * CELL
    box = pixel(x) - width, pixel(y) - height, pixel(x) + width, pixel(y) + height
    return np.asarray(page.image.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box))


def killer_samples(page: Page, rng: np.random.Generator) -> Samples:
    """A wall's labels are an outline above it and one below. A sum's are as in `Page`."""
    for x, y in CELLS:
        for other in ((x + 1, y), (x, y + 1)):
            if max(other) == SIZE or rng.random() < 0.55:
                continue
            tile = (
                cut(page, x + 0.5, y + 1, WALL_ALONG, WALL_ACROSS)
                if other[0] == x
                else cut(page, x + 1, y + 0.5, WALL_ACROSS, WALL_ALONG).T
            )
            sides = ((x, y), other), (other, (x, y))
            yield "walls", tile, [side in page.outlined for side in sides]
        if (x, y) in page.sums or rng.random() < 0.2:
            tile = cut(page, x + SUM_MIDDLE[0], y + SUM_MIDDLE[1], SUM_PIXELS, SUM_PIXELS)
            yield "sums", tile, list(page.sums.get((x, y), (0, 0, 0)))


def large_samples(page: Page) -> Samples:
    """Labels: 0 for what the digit network reads, else the symbol; handwritten; any symbol."""
    for x, y in CELLS:
        text, is_written = page.symbols.get((x, y), ("", False))
        symbol = SYMBOLS.index(text) + 1 if text in SYMBOLS else 0
        tile = cut(page, x + 0.5, y + 0.5, SYMBOL_PIXELS, SYMBOL_PIXELS)
        yield "symbols", tile, [symbol, is_written, text != ""]


def main(folder: Path) -> None:
    rng = np.random.default_rng(1)
    lettering = Lettering(rng)
    tiles: dict[str, list[Bytes]] = defaultdict(list)
    labels: dict[str, list[list[float]]] = defaultdict(list)
    for at in range(5_000):
        samples = (
            killer_samples(killer_page(lettering), rng)
            if at % 4
            else large_samples(large_page(lettering))
        )
        for name, tile, label in samples:
            tiles[name].append(tile)
            labels[name].append(label)
    folder.mkdir(parents=True, exist_ok=True)
    for name in tiles:
        np.save(folder / f"{name}.npy", np.stack(tiles[name]))
        np.save(folder / f"{name}-labels.npy", np.array(labels[name], np.float32))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
