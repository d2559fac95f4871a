"""What a solver leaves in a cell besides an answer: notes, crossings-out and stray marks."""

import numpy as np
from PIL import Image, ImageDraw

from glyphs import CELL, GLYPH_SIDE, Bytes, fitted

ZOOM = 3
SIDE = GLYPH_SIDE * ZOOM
HALF_CELL = CELL * ZOOM / 2

Places = list[tuple[float, float]]


def _note(glyphs: Bytes, height: int, by_hand: bool, rng: np.random.Generator) -> Image.Image:
    glyph = Image.fromarray(glyphs[rng.integers(len(glyphs))])
    if not by_hand:
        return fitted(glyph, height)
    mark = fitted(glyph, int(height * rng.uniform(0.88, 1.1)))
    return mark.resize((max(2, int(mark.width * rng.uniform(0.7, 1.05))), mark.height))


def _in_rows(
    marks: list[Image.Image],
    height: int,
    by_hand: bool,
    downs: list[float],
    rng: np.random.Generator,
) -> Places:
    """One after another from an edge or round the middle, and wrapped at the cell's side."""
    gap = height * (rng.uniform(-0.06, 0.3) if by_hand else rng.uniform(0.08, 0.25))
    room = HALF_CELL - rng.uniform(0, 10)
    rows: list[list[int]] = [[]]
    for mark in marks:
        if rows[-1] and sum(rows[-1]) + gap * len(rows[-1]) + mark.width > 2 * room + 4:
            rows.append([])
        rows[-1].append(mark.width)
    across = float(rng.choice([0, 0, 0, 0.5, 0.5, 1]))
    down = float(rng.choice(downs))
    if not by_hand:
        across, down = [(0.5, 0.5), (0.5, 0.5), (0, 0), (0.5, 0)][rng.integers(4)]
    if len(marks) == 1 and height > 0.3 * CELL * ZOOM:
        # A large lone digit is a note only if it keeps to a corner.
        across, down = float(across > 0.7), float(down > 0.7)
    pitch = height * 1.12
    top = -room + down * (2 * room - pitch * len(rows))
    places: Places = []
    for line, widths in enumerate(rows):
        left = -room + across * (2 * room - sum(widths) - gap * (len(widths) - 1))
        for width in widths:
            places.append((left + width / 2, top + (line + 0.5) * pitch))
            left += width + gap
    return places


def notes(glyphs: Bytes, by_hand: bool, rng: np.random.Generator) -> Bytes:
    """A cell's notes: in rows, in a column, in the corners or in keypad places."""
    style = rng.choice(4, p=[0.62, 0.05, 0.13, 0.2] if by_hand else [0.27, 0, 0.13, 0.6])
    count = int(rng.choice([1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8]))
    count = min(count, [6, 3, 4, 9][style])
    tallest = [[0.42, 0.5, 0.46, 0.38, 0.36, 0.33][min(count, 6) - 1], 0.3, 0.36, 0.28][style]
    height = int(CELL * ZOOM * rng.uniform(0.2, tallest) if by_hand else rng.integers(16, 32))
    marks = [_note(glyphs, height, by_hand, rng) for _ in range(count)]
    reach = HALF_CELL - height / 2 - rng.uniform(2, 9)
    if style == 0:
        places = _in_rows(marks, height, by_hand, [0, 0, 0, 0, 0.5, 1], rng)
    elif style == 1:
        side = reach * rng.choice([-1, 1])
        places = [(side, -reach + 1.1 * height * at) for at in range(count)]
    elif style == 2:
        places = [
            ((at % 2 * 2 - 1) * reach, (at // 2 * 2 - 1) * reach) for at in rng.permutation(4)
        ]
    else:
        places = [((at % 3 - 1) * reach, (at // 3 - 1) * reach) for at in rng.permutation(9)]
    return _laid_out(marks, places, height, by_hand, rng)


def large_notes(glyphs: Bytes, rng: np.random.Generator) -> Bytes:
    """The ones that are most like an answer: a few, large, and often across the middle."""
    count = int(rng.choice([2, 2, 2, 2, 3, 3, 3, 4, 5]))
    height = int(CELL * ZOOM * rng.uniform(0.27, {2: 0.52, 3: 0.46}.get(count, 0.4)))
    marks = [_note(glyphs, height, True, rng) for _ in range(count)]
    places = _in_rows(marks, height, True, [0, 0, 0.25, 0.5, 0.5, 0.5, 1], rng)
    return _laid_out(marks, places, height, True, rng)


def _laid_out(
    marks: list[Image.Image], places: Places, height: int, by_hand: bool, rng: np.random.Generator
) -> Bytes:
    layer = Image.new("L", (SIDE, SIDE))
    pen = ImageDraw.Draw(layer)
    for at, (mark, place) in enumerate(zip(marks, places, strict=False)):
        x, y = place + rng.normal(0, 1.8 * by_hand, 2) + SIDE / 2
        layer.paste(255, (round(x - mark.width / 2), round(y - mark.height / 2)), mark)
        half = height / 2
        if at > 0 and by_hand and rng.random() < 0.07:
            pen.line((x - half, y + half, x + half, y - half), 255, 4)
    return np.asarray(layer.reduce(ZOOM))


def crossing_out(rng: np.random.Generator) -> Bytes:
    """A cross, slashes or a scribble, over a digit as glyphs.py centres it."""
    layer = Image.new("L", (SIDE, SIDE))
    style = rng.integers(4)
    if style == 0:
        strokes = [np.array([[-1, -1], [1, 1]]), np.array([[1, -1], [-1, 1]])]
    elif style == 1:
        shifts = np.linspace(-0.3, 0.3, rng.integers(1, 4))
        strokes = [np.array([[-1.1, 0.9 + shift], [1.1, -0.9 + shift]]) for shift in shifts]
    else:
        heights = np.linspace(-0.9, 0.9, rng.integers(5, 14))
        zigzag = np.array(
            [[0.8 * (-1) ** at, y + 0.25 * (-1) ** at] for at, y in enumerate(heights)]
        )
        strokes = [zigzag if style == 2 else zigzag[:, ::-1]]
    width = int(rng.integers(3, 8))
    for stroke in strokes:
        points = (stroke + rng.normal(0, 0.13, stroke.shape)) * (36, 42) + SIDE / 2
        ImageDraw.Draw(layer).line(points.ravel().tolist(), 255, width)
    return np.asarray(layer.reduce(ZOOM))


def stray_mark(rng: np.random.Generator) -> Bytes:
    """Specks, a slip of the pen, or a ring round the cell's middle."""
    layer = Image.new("L", (SIDE, SIDE))
    pen = ImageDraw.Draw(layer)
    style = rng.integers(3)
    if style == 0:
        for x, y in rng.uniform(10, SIDE - 10, (rng.integers(1, 4), 2)):
            pen.circle((x, y), rng.uniform(1.5, 4), 255)
    elif style == 1:
        start = rng.uniform(10, SIDE - 10, 2)
        pen.line([*start, *(start + rng.normal(0, (12, 5)))], 255, 3)
    else:
        pen.ellipse((rng.normal(0, 3, 4) + np.array([12, 9, 108, 111])).tolist(), None, 255, 3)
    return np.asarray(layer.reduce(ZOOM))
