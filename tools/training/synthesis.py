"""Cells that are put together from the banks: on paper, and on an app's screen."""

from typing import NamedTuple

import torch
from torch import Tensor

from batch import BLANK, DIGIT, HANDWRITTEN, NOTES, PRINTED, Batch, joined, labelled
from camera import (
    STEPS,
    TILE,
    between,
    blurred,
    chance,
    photographed,
    pick,
    smooth_noise,
    speckles,
    warped,
)
from glyphs import CELL, GLYPH_HEIGHT

HANDS = {"script": 0.015, "mnist": 0.45, "ballpoint": 0.25, "strokes": 0.285}
# Fainter than this, a digit is what a rubber has left.
FAINTEST_PENCIL = 0.15


class Inked(NamedTuple):
    """Cells whose tiles hold the cover of their ink, before it is laid on paper."""

    cells: Batch
    strength: Tensor
    most_blur: Tensor
    zoom: Tensor


def _same(value: float, count: int) -> Tensor:
    return torch.full((count, 1, 1), float(value))


def _pencil_strength(count: int) -> Tensor:
    return FAINTEST_PENCIL + (1 - FAINTEST_PENCIL) * between(0, 1, count)


def _pressed(ink: Tensor) -> Tensor:
    """With the uneven pressure of a hand, and the grain of a pencil."""
    count = len(ink)
    pressure = 1 - between(0, 0.55, count) * torch.sigmoid(2 * smooth_noise(count, 7))
    grain = 1 + speckles(count) * between(0, 0.25, count) * chance(0.4, count)
    return ((ink * between(1, 1.6, count)).clamp(max=1) * pressure * grain).clamp(0, 1)


def _closer(share: float, height: Tensor) -> tuple[Tensor, Tensor]:
    """The zoom and the digit's height, with a share of the cells seen in a close look."""
    count = len(height)
    is_close = chance(share, count)
    close_height = CELL * between(0.58, 0.8, count)
    return 1 + between(0.1, 0.9, count) * is_close, torch.lerp(height, close_height, is_close)


class Synthesis:
    def __init__(self, banks: dict[str, Tensor], real_blanks: Tensor) -> None:
        self.banks = banks
        self.real_blanks = real_blanks
        self.hands = torch.cat([banks[name] for name in HANDS])
        self.hand_digits = torch.cat([banks[f"{name}-digits"] for name in HANDS])
        shares = [torch.full((len(banks[name]),), HANDS[name] / len(banks[name])) for name in HANDS]
        self.hand_pool = torch.repeat_interleave((torch.cat(shares) * 1e6).round().long())

    def _layer(self, name: str, count: int) -> Tensor:
        return pick(self.banks[name], count) / 255

    def _written(self, height: Tensor, shift: float) -> tuple[Tensor, Tensor]:
        chosen = pick(self.hand_pool, len(height))
        looseness = between(0.15, 0.85, len(height))
        ink = warped(self.hands[chosen], height / GLYPH_HEIGHT, torch.tensor(shift), looseness)
        return ink / 255, self.hand_digits[chosen]

    def _typed(self, height: Tensor, shift: float) -> tuple[Tensor, Tensor]:
        count = len(height)
        chosen = torch.randint(len(self.banks["print"]), (count,))
        glyphs = self.banks["print"][chosen]
        ink = warped(glyphs, height / GLYPH_HEIGHT, torch.tensor(shift), _same(0, count)) / 255
        return (ink * between(1, 1.35, count)).clamp(max=1), self.banks["print-digits"][chosen]

    def clues(self, count: int) -> Inked:
        zoom, height = _closer(0.25, CELL * between(0.38, 0.8, count))
        ink, digits = self._typed(height, 1.3)
        cells = labelled(ink, DIGIT, digits, PRINTED)
        return Inked(cells, 1 - 0.6 * between(0, 1, count) ** 1.5, height / 11, zoom)

    def answers(self, count: int) -> Inked:
        """Some have the notes that led to them still beside or under them."""
        zoom, height = _closer(0.3, CELL * between(0.38, 0.92, count))
        ink, digits = self._written(height, 2.1)
        clear = (1 - 6 * blurred(ink, _same(2, count)) * chance(0.6, count)).clamp(min=0)
        noted = chance(0.3, count) * (zoom == 1) * (height > 0.5 * CELL)
        notes = self._layer("notes", count) * noted * clear * between(0.2, 1, count)
        cells = labelled(_pressed(torch.maximum(ink, notes)), DIGIT, digits, HANDWRITTEN)
        strength = _pencil_strength(count)
        return Inked(cells, strength, (height / 11 - 0.7) * (0.5 + strength / 2), zoom)

    def notes(self, bank: str, count: int) -> Inked:
        zoom = between(0.92, 1.08, count)
        ink = warped(pick(self.banks[bank], count), zoom, torch.tensor(0.6), _same(0.25, count))
        cells = labelled(_pressed(ink / 255 * between(1, 1.5, count)), NOTES)
        strength = _pencil_strength(count).clamp(min=0.25)
        return Inked(cells, strength, _same(1.1, count), _same(1, count))

    def blanks(self, count: int) -> Inked:
        cells = labelled(torch.zeros(count, TILE, TILE), BLANK)
        return Inked(cells, _pencil_strength(count), _same(1.6, count), _same(1, count))

    def corrections(self, count: int) -> Inked:
        """A digit that is written over, or crossed out, with or without a new one beside it."""
        style = torch.randint(5, (count, 1, 1))
        is_over, is_beside = style < 2, style > 2
        old = pick(self.hand_pool, count)
        crossings = pick(self.banks["crossings"], count) * ~is_over
        size = CELL * between(0.5, 0.8, count) * (1 - 0.2 * is_beside) / GLYPH_HEIGHT
        struck = torch.maximum(self.hands[old], crossings)
        first = warped(struck, size, torch.tensor(1.2), _same(0.4, count)) / 255
        second, digits = self._written(size * GLYPH_HEIGHT * between(0.8, 1.15, count), 1.2)
        step = int(torch.randint(6, 9, ())) * (1 if torch.rand(()) < 0.7 else -1)
        first = torch.where(is_beside, first.roll(-step, 2), first * between(0.6, 1, count))
        retraced = torch.maximum(second, second.roll(1, 2) * chance(0.6, count))
        second = torch.where(is_beside, second.roll(step + step // 4, 2), retraced * is_over)
        has_digit = (is_over | is_beside).flatten()
        ink = _pressed(torch.maximum(first, second))
        cells = labelled(ink, torch.where(has_digit, DIGIT, BLANK), digits * has_digit)
        # Going over the same digit again corrects nothing.
        is_changed = ~is_over.flatten() | (digits != self.hand_digits[old])
        cells = cells._replace(crossed=is_changed.long())
        return Inked(cells, between(0.4, 1, count), _same(0.8, count), _same(1, count))

    def on_paper(self, parts: list[Inked]) -> Batch:
        cells = joined([part.cells for part in parts])
        strength = torch.cat([part.strength for part in parts])
        most_blur = torch.cat([part.most_blur for part in parts])
        zoom = torch.cat([part.zoom for part in parts])
        ink, count = cells.tiles, len(zoom)
        is_blank = (cells.kinds == BLANK).reshape(-1, 1, 1)

        is_real = chance(0.5, count).bool()
        empty = torch.where(
            is_real, pick(self.real_blanks, count), pick(self.banks["cells"], count)
        )
        zoom = zoom * between(0.95, 1.05, count)
        paper = warped(empty, zoom, torch.tensor(1.0), _same(0, count))
        screen = speckles(count) * between(0, 0.08, count) * chance(0.1, count)
        paper = paper * (1 + screen + smooth_noise(count, 4) * 0.07 * chance(0.2, count))

        # What shows through, or was rubbed out, is well short of the cell's own ink.
        often = 0.15 + 0.3 * is_blank
        most = torch.where(is_blank, 1.0, strength)
        back = self._layer("backs", count) * between(0.02, 0.3, count) * most
        others = ink[torch.randperm(count)]
        trace = blurred(others, between(0.4, 1.6, count)) * torch.sigmoid(
            1 + smooth_noise(count, 8)
        )
        smudge = blurred(others, _same(4, count)) * between(0, 2, count)
        rubbed = (trace + smudge) * between(0.2, 1, count)
        rubbed = rubbed * torch.where(is_blank, FAINTEST_PENCIL, 0.33 * strength)
        paper = paper * (1 - back * (torch.rand_like(often) < often))
        paper = paper * (1 - rubbed * (torch.rand_like(often) < often))

        # A neighbour's digit reaches over the line.
        spill = others.roll(TILE // 2, 1) * (STEPS.abs() > 14)[:, None]
        if torch.rand(()) < 0.4:
            spill = others.roll(TILE // 2, 2) * (STEPS.abs() > 15)
        spill = spill * (STEPS * torch.randn(count, 1, 1) > 0).transpose(1, 2)
        strays = self._layer("strays", count) * chance(0.05, count) * between(0.4, 1, count)
        ink = (ink + spill * chance(0.1, count) + strays).clamp(max=1)

        blur = 0.25 + between(0, 1, count) ** 2.5 * most_blur
        graininess = (1.6 * strength).clamp(max=1)
        return cells._replace(tiles=photographed(paper * (1 - ink * strength), blur, graininess))

    def on_screen(self, count: int) -> Batch:
        """Crisp type on flat colour, some of it highlighted, framed or light on dark."""
        steady = _same(0, count)
        kinds = pick(torch.tensor([DIGIT] * 5 + [NOTES] * 4 + [BLANK]), count)
        is_digit, is_notes = ((kinds == kind).reshape(-1, 1, 1) for kind in (DIGIT, NOTES))
        zoom = 1 + between(0.2, 0.7, count) * chance(0.2, count) * is_digit
        height = (CELL * between(0.36, 0.74, count) * zoom).clamp(max=0.8 * CELL)
        digit, digits = self._typed(height, 0.9)
        notes = self._layer("typed-notes", count) * between(0.6, 1.4, count)
        ink = (digit * is_digit + notes * is_notes).clamp(max=1)

        paper = warped(pick(self.banks["cells"], count), zoom, torch.tensor(0.5), steady)
        # Slid sideways, a cell's heavy lines stand for the frame round a selected neighbour.
        frame = warped(pick(self.banks["cells"], count), zoom, torch.tensor(1.5), steady)
        frame = frame / frame.amax((1, 2), keepdim=True)
        paper = paper * (1 - (1 - frame) * chance(0.2, count))
        highlight = warped(pick(self.banks["highlights"], count), zoom, torch.tensor(0.3), steady)
        is_dark = chance(0.15, count).bool()
        shade = torch.where(is_dark, between(0.35, 0.85, count), between(0, 0.45, count))
        paper = paper * (1 - highlight / 255 * shade * (is_dark | chance(0.35, count).bool()))
        tiles = torch.where(
            is_dark, paper + (255 - paper) * ink, paper * (1 - ink * between(0.4, 1, count))
        )
        tiles = blurred(tiles, 0.2 + between(0, 1, count) ** 3)
        tiles = tiles + speckles(count) * between(0, 3, count) * chance(0.3, count)
        return labelled(tiles, kinds, digits * (kinds == DIGIT), PRINTED)
