"""Draws small grids in the styles of Killers and of large Sudokus, with what each cell holds."""

from dataclasses import dataclass, field
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from lettering import Lettering, one_of

SIZE = 5
CELL = 100
MARGIN = 40
CELLS = list(product(range(SIZE), range(SIZE)))
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

# What a 12x12 or a 16x16 may print beyond 1 to 9, in the order of the network's outputs.
SYMBOLS = ["0", *map(str, range(10, 17)), *"ABCDEFG"]
DIGITS = list("123456789")

Cell = tuple[int, int]


@dataclass
class Page:
    image: Image.Image
    # The sides that show a cage's outline: a cell, and the neighbour beyond that side.
    outlined: set[tuple[Cell, Cell]] = field(default_factory=set)
    # Each sum, with how far it reaches to the right and down in its cell.
    sums: dict[Cell, tuple[int, float, float]] = field(default_factory=dict)
    # Each large symbol, and whether it is handwritten.
    symbols: dict[Cell, tuple[str, bool]] = field(default_factory=dict)


def pixel(place: float) -> float:
    return MARGIN + place * CELL


class Artist:
    """Chooses one page's style, and draws it."""

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self.rng = lettering.rng
        self.paper = int(self.rng.uniform(200, 256))
        self.page = Page(Image.new("L", (SIZE * CELL + 2 * MARGIN,) * 2, self.paper))
        self.pen = ImageDraw.Draw(self.page.image)

    def sometimes(self, share: float) -> bool:
        return bool(self.rng.random() < share)

    def ink(self, weakest: float) -> int:
        return int(self.paper * (1 - self.rng.uniform(weakest, 1)))

    def box(self, left: float, top: float, right: float, bottom: float, level: int) -> None:
        x, y = round(pixel(left)), round(pixel(top))
        far = max(x, round(pixel(right)) - 1), max(y, round(pixel(bottom)) - 1)
        self.pen.rectangle((x, y, *far), level)

    def stamp(self, mask: Image.Image, x: float, y: float, level: int) -> None:
        middle = round(pixel(x) - mask.width / 2), round(pixel(y) - mask.height / 2)
        self.page.image.paste(level, middle, mask)

    def cages(self, share: float) -> list[list[Cell]]:
        free = set(CELLS)
        cages = []
        for start in CELLS:
            if start not in free:
                continue
            cage = [start]
            free.remove(start)
            for _ in range(one_of([0, 1, 1, 1, 2, 2, 3, 4], self.rng)):
                near = [(x + u, y + v) for x, y in cage for u, v in STEPS if (x + u, y + v) in free]
                if near:
                    cage.append(one_of(near, self.rng))
                    free.remove(cage[-1])
            cages.append(cage)
        return [cage for cage in cages if self.sometimes(share)]

    def shade(self, groups: list[list[Cell]]) -> None:
        depth = self.rng.uniform(0.05, 0.4)
        for group in groups:
            level = int(self.paper * (1 - depth * one_of([0, 0, 0.4, 0.7, 1], self.rng)))
            for x, y in group:
                self.box(x, y, x + 1, y + 1, level)

    def rule(self) -> None:
        rng = self.rng
        thin = rng.uniform(0.004, 0.02), int(self.paper * (1 - rng.uniform(0.2, 1) ** 2))
        heavy = thin[0] + rng.uniform(0.004, 0.035), self.ink(0.5)
        is_jigsaw, first = self.sometimes(0.25), rng.integers(3)
        sides = list(product(range(SIZE + 1), range(SIZE), (True, False)))
        walls = [s for s in sides if (self.sometimes(0.4) if is_jigsaw else s[0] % 3 == first)]
        for (half, level), chosen in ((thin, sides), (heavy, walls)):
            for line, at, is_flat in chosen:
                xs, ys = (at - half, at + 1 + half), (line - half, line + half)
                xs, ys = (xs, ys) if is_flat else (ys, xs)
                self.box(xs[0], ys[0], xs[1], ys[1], level)
        if self.sometimes(0.1):
            for x, y in (CELLS[at] for at in rng.integers(len(CELLS), size=3)):
                for way in (1, -1):
                    ends = pixel(x - 5), pixel(y - 5 * way), pixel(x + 5), pixel(y + 5 * way)
                    self.pen.line(ends, self.ink(0.2), int(rng.integers(1, 4)))

    def outline(self, cages: list[list[Cell]]) -> float:
        """Dashed, dotted or solid, and mostly a little inside the cage. Gives that inset."""
        rng = self.rng
        half, level = rng.uniform(0.005, 0.016), self.ink(0.35)
        dash, gap = one_of([(0.04, 0.04), (0.07, 0.04), (0.12, 0.07), (0.025, 0.045), (2, 0)], rng)
        dash, gap = dash * rng.uniform(0.7, 1.3), gap * rng.uniform(0.7, 1.3)
        inset = rng.uniform(0.045, 0.14)
        for cage in cages:
            for (x, y), (u, v) in product(cage, STEPS):
                if (x + u, y + v) in cage:
                    continue
                self.page.outlined.add(((x, y), (x + u, y + v)))
                reaches = []
                for way in (-1, 1):
                    beside = (x + way * abs(v), y + way * abs(u))
                    turns_out = (beside[0] + u, beside[1] + v) in cage
                    reaches.append(0.5 + (inset * turns_out if beside in cage else -inset))
                for start in np.arange(-reaches[0] - rng.random() * gap, reaches[1], dash + gap):
                    along = max(start, -reaches[0]), min(start + dash, reaches[1])
                    middle = (u + v) * (0.5 - inset)
                    across = middle - half, middle + half
                    xs, ys = (across, along) if u else (along, across)
                    left, right = (x + 0.5 + end for end in xs)
                    self.box(left, y + 0.5 + ys[0], right, y + 0.5 + ys[1], level)
        return inset

    def write_sums(self, cages: list[list[Cell]], inset: float) -> None:
        rng = self.rng
        font, level = self.lettering.typeface(), self.ink(0.55)
        height, stretch = rng.uniform(0.13, 0.29), rng.uniform(0.85, 1.1)
        left, top = np.maximum(0.015, inset + rng.uniform(-0.08, 0.07) + rng.normal(0, 0.015, 2))
        clearance = rng.uniform(0, 0.03) if self.sometimes(0.65) else None
        for cage in cages:
            x, y = min(cage, key=lambda cell: cell[::-1])
            total = int(rng.integers(1, one_of([10, 25, 25, 46, 46, 100], rng)))
            mask = self.lettering.typed(font, str(total), height * CELL, stretch)
            right, bottom = left + mask.width / CELL, top + height
            if clearance is not None:
                paper = self.page.image.getpixel((int(pixel(x + 0.4)), int(pixel(y + 0.3))))
                assert isinstance(paper, int)
                near = x + max(0.03, left - 0.08), y + max(0.03, top - 0.08)
                self.box(*near, x + right + clearance, y + bottom + clearance, paper)
            self.stamp(mask, x + (left + right) / 2, y + (top + bottom) / 2, level)
            self.page.sums[x, y] = total, right, bottom

    def fill(self, texts: list[str], shares: list[float]) -> None:
        """The shares are of printed symbols, handwritten ones, and notes."""
        rng, letters = self.rng, self.lettering
        font, size, stretch = letters.typeface(), rng.uniform(0.33, 0.72), rng.uniform(0.8, 1.05)
        ink, pen, drop = self.ink(0.6), self.ink(0.3), rng.normal(0.01, 0.035)
        for x, y in CELLS:
            text = one_of(texts, rng)
            kind = rng.choice(4, p=[*shares, 1 - sum(shares)])
            if kind == 2:
                self.write_notes((x, y), texts, pen)
            if kind >= 2:
                continue
            mask = (
                letters.written(text, rng.uniform(0.4, 0.72) * CELL)
                if kind
                else letters.typed(font, text, size * CELL, stretch)
            )
            if mask.width > 0.84 * CELL:
                mask = mask.resize((round(rng.uniform(0.7, 0.86) * CELL), round(mask.height * 0.9)))
            right, down = rng.normal(0, 0.05, 2) if kind else (0, drop)
            self.stamp(mask, x + 0.5 + right, y + 0.5 + down, pen if kind else ink)
            self.page.symbols[x, y] = text, bool(kind)

    def write_notes(self, cell: Cell, texts: list[str], level: int) -> None:
        rng, letters = self.rng, self.lettering
        font, is_typed = letters.typeface(), self.sometimes(0.6)
        height, span = rng.uniform(0.13, 0.2 if is_typed else 0.27), rng.uniform(0.19, 0.29)
        places = [(u * span, v * span) for u, v in product((-1, 0, 1), repeat=2)]
        if self.sometimes(0.25):
            places = [(u * height * 0.85, 0) for u in (-1.5, -0.5, 0.5, 1.5)]
        for at in rng.permutation(len(places))[: rng.integers(1, 6)]:
            (u, v), text = places[at], one_of(texts, rng)
            if cell in self.page.sums and v < 0 and u <= 0:
                continue
            size = height * CELL
            mask = letters.typed(font, text, size) if is_typed else letters.written(text, size)
            self.stamp(mask, cell[0] + 0.5 + u, cell[1] + 0.5 + v, level)


def killer_page(lettering: Lettering) -> Page:
    """Some have few cages or none, so that the networks see what is no cage."""
    artist = Artist(lettering)
    cages = artist.cages(one_of([1, 1, 1, 1, 1, 0.6, 0], artist.rng))
    is_tinted = artist.sometimes(0.12)
    if is_tinted or artist.sometimes(0.3):
        artist.shade(cages if is_tinted or artist.sometimes(0.4) else [[cell] for cell in CELLS])
    artist.rule()
    artist.write_sums(cages, 0.07 if is_tinted else artist.outline(cages))
    worked = [[0.05, 0, 0], [0.3, 0, 0], [0.4, 0, 0.3], [0.1, 0.5, 0.2]]
    artist.fill(DIGITS, one_of(worked if cages else worked[1:], artist.rng))
    return artist.page


def large_page(lettering: Lettering) -> Page:
    artist = Artist(lettering)
    if artist.sometimes(0.3):
        artist.shade([[cell] for cell in CELLS])
    artist.rule()
    artist.fill(DIGITS + SYMBOLS, [0.55, 0.3, 0.12])
    return artist.page
