"""Batches of cells to learn from: cut from the photos, or put together and then spoilt."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from glyphs import CELL, GLYPH_HEIGHT, GLYPH_SIDE, SIDE

TILE = 40
PRINTED, HANDWRITTEN, UNKNOWN = 0, 1, 2
PHOTO_SETS = ("printed", "pasted-handwriting", "pen")

TURNED_SHARE = 0.05

_STEPS = (torch.arange(TILE) + 0.5) - TILE / 2
_PIXELS = torch.stack(torch.meshgrid(_STEPS, _STEPS, indexing="xy"), -1).reshape(1, -1, 2)
_GAPS = (_STEPS[:, None] - _STEPS[None]) ** 2


@dataclass
class Mix:
    """How many cells of a batch come from each source, and how much handwriting is bent."""

    photos: tuple[int, int, int]
    glyphs: dict[str, int]
    blanks: int
    screenshots: int
    looseness: float


# First a wide and much distorted mix, then a gentler one with more of what is still hard.
EARLY = Mix(
    photos=(8, 20, 15),
    glyphs={"print": 13, "script": 2, "mnist": 39, "ballpoint": 10, "strokes": 12},
    blanks=9,
    screenshots=0,
    looseness=1,
)
LATE = Mix(
    photos=(7, 21, 10),
    glyphs={"print": 10, "script": 1, "mnist": 46, "ballpoint": 9, "strokes": 9},
    blanks=7,
    screenshots=8,
    looseness=0.75,
)


@dataclass
class Batch:
    tiles: Tensor
    digits: Tensor
    writing: Tensor
    upright: Tensor


def between(low: float, high: float, count: int) -> Tensor:
    return torch.empty(count, 1, 1).uniform_(low, high)


def chance(share: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1) < share).float()


def pick(bank: Tensor, count: int) -> Tensor:
    return bank[torch.randint(len(bank), (count,))]


def smooth_noise(count: int, knots: int) -> Tensor:
    coarse = torch.randn(count, 1, knots, knots)
    return functional.interpolate(coarse, TILE, mode="bilinear", align_corners=True)[:, 0]


def warped(images: Tensor, zoom: Tensor, shift: Tensor, looseness: Tensor) -> Tensor:
    """Tiles from the images' middles. Looseness 1 slants and wobbles as much as a hand does."""
    count = len(images)
    turn = torch.randn(count, 1, 1) * (0.025 + 0.07 * looseness)
    slant = torch.randn(count, 1, 1) * (0.025 + 0.13 * looseness)
    stretch = torch.exp(torch.randn(count, 1, 1) * (0.06 + 0.07 * looseness))
    rows = [torch.cat([stretch, turn], 2), torch.cat([slant - turn, torch.ones_like(turn)], 2)]
    places = (_PIXELS - torch.randn(count, 1, 2) * shift) @ (torch.cat(rows, 1) / zoom)
    wobble = smooth_noise(2 * count, 5).reshape(count, 2, -1).transpose(1, 2)
    places = (places + wobble * (0.1 + 0.65 * looseness)) / (images.shape[-1] / 2)
    grid = places.reshape(count, TILE, TILE, 2)
    source = images[:, None].float()
    return functional.grid_sample(source, grid, padding_mode="border", align_corners=False)[:, 0]


def blurred(tiles: Tensor, radius: Tensor) -> Tensor:
    """Blurred a little more one way than the other, as by a shaking hand."""
    down, across = (
        torch.softmax((-_GAPS / (radius * between(0.7, 1.3, len(tiles))) ** 2 / 2).clamp(-25), 2)
        for _ in range(2)
    )
    return down @ tiles @ across.transpose(1, 2)


def photographed(tiles: Tensor, blur: Tensor) -> Tensor:
    count = len(tiles)
    edge = (_PIXELS @ torch.randn(count, 2, 1)).reshape(count, TILE, TILE) + between(-15, 15, count)
    shadow = torch.sigmoid(edge / between(1, 8, count)) * between(0, 0.55, count)
    light = (1 - shadow * chance(0.15, count)) * between(0.4, 1.1, count)
    tiles = blurred(tiles, blur) * light
    haze = between(0, 0.6, count) * chance(0.3, count)
    tiles = tiles + (tiles.mean((1, 2), keepdim=True) - tiles) * haze
    grain = torch.randn_like(tiles) * between(0, 1, count) + smooth_noise(count, 14) * 0.6
    return (tiles + grain * between(0, 1, count) ** 2 * 0.06 * tiles.mean((1, 2), True)).clamp(
        0, 255
    )


def normalised(tiles: Tensor) -> Tensor:
    """The same as `normalised` in src-shared/scan/tiles.ts."""
    mean = tiles.mean((1, 2), keepdim=True)
    spread = (tiles - mean).square().mean((1, 2), keepdim=True).sqrt()
    return ((mean - tiles) / (spread + 0.02 * mean + 1))[:, None]


class Cells:
    def __init__(self, folder: Path) -> None:
        self.banks = {path.stem: torch.from_numpy(np.load(path)) for path in folder.glob("*.npy")}
        records = torch.from_numpy(np.fromfile(folder / "tiles.bin", np.uint8))
        records = records.reshape(-1, 4 + SIDE * SIDE)
        self.tiles = records[:, 4:].reshape(-1, SIDE, SIDE)
        self.digits, self.writing, self.sets, self.held_out = records[:, :4].long().T
        trained = self.held_out == 0
        self.blanks = torch.nonzero(trained & (self.digits == 0))[:, 0]
        # Blanks are plentiful and easy. Real pen strokes are scarce, and what matters most.
        repeats = torch.where(self.digits == 0, 1, 4)
        repeats[(self.sets == 2) & (self.writing == HANDWRITTEN)] = 20
        self.pools = [
            torch.repeat_interleave(repeats * (trained & (self.sets == number)))
            for number in range(len(PHOTO_SETS))
        ]

    def held_out_batch(self, photo_set: str) -> Batch:
        chosen = (self.held_out == 1) & (self.sets == PHOTO_SETS.index(photo_set))
        margin = (SIDE - TILE) // 2
        tiles = normalised(self.tiles[chosen, margin:-margin, margin:-margin].float())
        return Batch(tiles, self.digits[chosen], self.writing[chosen], torch.ones(len(tiles)))

    def batch(self, mix: Mix) -> Batch:
        parts = [self._from_photos(mix), self._synthetic(mix)]
        if mix.screenshots:
            parts.append(self._screenshots(mix.screenshots))
        tiles, digits, writing = (torch.cat(column) for column in zip(*parts, strict=True))
        turned = torch.rand(len(tiles)) < TURNED_SHARE
        for at in torch.nonzero(turned)[:, 0]:
            tiles[at] = torch.rot90(tiles[at], int(torch.randint(1, 4, ())))
        return Batch(normalised(tiles), digits, writing, (~turned).float())

    def _from_photos(self, mix: Mix) -> tuple[Tensor, Tensor, Tensor]:
        chosen = torch.cat([pick(*pair) for pair in zip(self.pools, mix.photos, strict=True)])
        count = len(chosen)
        by_hand = (self.writing[chosen] == HANDWRITTEN).float().reshape(-1, 1, 1)
        looseness = by_hand * between(0, 0.7, count)
        # The reader takes a closer look at small digits, and the pasted ones are small.
        is_pasted = (self.sets[chosen] == 1).float().reshape(-1, 1, 1)
        zoom = (
            between(0.92, 1.12, count) + between(0.2, 0.8, count) * chance(0.5, count) * is_pasted
        )
        tiles = warped(self.tiles[chosen], zoom, torch.tensor(1.2), looseness)
        blur = 0.25 + between(0, 1, count) ** 3
        return photographed(tiles, blur), self.digits[chosen], self.writing[chosen]

    def _glyphs(self, mix: Mix) -> tuple[Tensor, Tensor, Tensor]:
        images = [torch.zeros(mix.blanks, GLYPH_SIDE, GLYPH_SIDE, dtype=torch.uint8)]
        digits = [torch.zeros(mix.blanks, dtype=torch.long)]
        writing = [torch.full((mix.blanks,), UNKNOWN)]
        for name, count in mix.glyphs.items():
            chosen = torch.randint(len(self.banks[name]), (count,))
            images.append(self.banks[name][chosen])
            digits.append(self.banks[f"{name}-digits"][chosen].long())
            writing.append(torch.full((count,), PRINTED if name == "print" else HANDWRITTEN))
        return torch.cat(images), torch.cat(digits), torch.cat(writing)

    def _synthetic(self, mix: Mix) -> tuple[Tensor, Tensor, Tensor]:
        glyphs, digits, writing = self._glyphs(mix)
        count = len(glyphs)
        by_hand = (writing == HANDWRITTEN).float().reshape(-1, 1, 1)
        is_blank = (digits == 0).float().reshape(-1, 1, 1)
        steady = torch.zeros(count, 1, 1)

        is_real = chance(0.5, count).bool()
        empty = torch.where(
            is_real, self.tiles[pick(self.blanks, count)], pick(self.banks["cells"], count)
        )
        is_close = chance(0.35, count) * (1 - is_blank)
        zoom = between(0.95, 1.05, count) + between(0.1, 0.9, count) * is_close
        paper = warped(empty, zoom, torch.tensor(0.9), steady)

        height = CELL * (0.38 - 0.04 * by_hand + between(0, 1, count) * (0.4 + 0.14 * by_hand))
        height = torch.where(is_close.bool(), CELL * between(0.58, 0.8, count), height)
        looseness = by_hand * between(0.2, 1, count) * mix.looseness
        ink = warped(glyphs, height / GLYPH_HEIGHT, 1.2 + by_hand, looseness) / 255
        pressure = 1 - by_hand * between(0, 0.5, count) * torch.sigmoid(2 * smooth_noise(count, 7))
        ink = (ink * between(0.95, 1.4, count)).clamp(max=1) * pressure
        strength = 1 - 0.7 * between(0, 1, count) ** 1.5

        marks = (
            warped(pick(self.banks["marks"], count), steady + 1, torch.tensor(0.6), steady) / 255
        )
        noted = torch.maximum(chance(0.08, count), is_blank)
        clear = (1 - 6 * blurred(ink, steady + 2.5)).clamp(min=0)
        marks = marks * noted * chance(0.75, count) * clear * between(0.3, 1, count)

        # Print on the other side of the page shows through, and a rubber leaves a trace.
        ghosts = torch.where(chance(0.7, count).bool(), ink.flip(2), ink).roll(count // 2, 0)
        ghosts = blurred(ghosts, between(0.8, 2, count)) * between(0, 0.13, count) * strength
        # A tall neighbour reaches over the line.
        spill = ink.roll(count // 3, 0).roll(TILE // 2, 1) * (_STEPS.abs() > 14)[:, None]
        spill = spill * chance(0.05, count)

        tiles = paper * (1 - (ink + spill).clamp(max=1) * strength) * (1 - marks)
        tiles = tiles * (1 - ghosts * chance(0.25, count))
        # An app may show its selected cell as light on dark.
        tiles = torch.where((chance(0.04, count) * (1 - by_hand)).bool(), 290 - tiles, tiles)
        blur = 0.25 + between(0, 1, count) ** 2.5 * (height / 11 - 0.7 * by_hand)
        return photographed(tiles, blur), digits, writing

    def _screenshots(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Crisp type on flat paper, which no photo gives. Some have a frame round the cell."""
        steady = torch.zeros(count, 1, 1)
        chosen = torch.randint(len(self.banks["print"]), (count,))
        zoom = 1 + between(0.2, 0.7, count) * chance(0.25, count)
        height = (CELL * between(0.38, 0.7, count) * zoom).clamp(max=0.8 * CELL)
        ink = warped(self.banks["print"][chosen], height / GLYPH_HEIGHT, torch.tensor(0.8), steady)
        ink = (ink / 255 * between(1, 1.3, count)).clamp(max=1)
        paper = warped(pick(self.banks["cells"], count), zoom, torch.tensor(0.5), steady)
        # Slid sideways, a cell's heavy lines stand for the frame round a selected neighbour.
        frame = warped(pick(self.banks["cells"], count), zoom, torch.tensor(2.0), steady)
        frame = frame / frame.amax((1, 2), keepdim=True)
        paper = paper * (1 - (1 - frame) * chance(0.25, count))
        tiles = paper * (1 - ink * between(0.6, 1, count))
        return tiles, self.banks["print-digits"][chosen].long(), torch.full((count,), PRINTED)
