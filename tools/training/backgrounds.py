"""What lies behind a cell's digits: its lines, an app's highlights, and the back of the page."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from glyphs import CELL, GLYPH_SIDE, SIDE, Bytes, fitted


def _words(rng: np.random.Generator) -> str:
    return "".join(rng.choice(list("etaoinshrdlu  SDP0123456789"), 14))


def ruled_cell(rng: np.random.Generator) -> Bytes:
    """An empty cell among its neighbours, which may be shaded or lie beyond a dark border."""
    zoom = 4
    paper = int(rng.integers(150, 256))
    image = Image.new("L", (SIDE * zoom, SIDE * zoom), paper)
    pen = ImageDraw.Draw(image)
    near, far = (SIDE - CELL) // 2 * zoom, (SIDE + CELL) // 2 * zoom
    edges = [0, near, far, SIDE * zoom]
    if rng.random() < 0.35:
        shade = int(paper * rng.uniform(0.5, 0.95))
        for at in np.flatnonzero(rng.random(9) < 0.45):
            x, y = at % 3, at // 3
            pen.rectangle((edges[x], edges[y], edges[x + 1], edges[y + 1]), fill=shade)
    if rng.random() < 0.08:
        pen.rectangle((0, 0, near, SIDE * zoom), fill=int(rng.integers(0, 120)))
    if rng.random() < 0.06:
        inset = int(rng.integers(3, 12))
        ring = (near + inset, near + inset, far - inset, far - inset)
        pen.rounded_rectangle(
            ring, int(rng.choice([0, 12, 60])), outline=paper // 3, width=inset // 2 + 2
        )
    if rng.random() < 0.06:
        # A caption, close to the border.
        font = ImageFont.load_default(int(rng.integers(30, 60)))
        pen.text((0, far + int(rng.integers(-2, 6))), _words(rng), paper // 5, font, "lt")
    thin = (int(rng.integers(1, 7)), int(paper * rng.uniform(0, 0.9)))
    thick = (int(rng.integers(4, 17)), int(thin[1] * rng.uniform(0, 0.8)))
    for upright in (False, True):
        heavy = rng.integers(3)
        for side, place in enumerate((near, far)):
            width, ink = thick if side == heavy else thin
            ends = (place, 0, place, SIDE * zoom) if upright else (0, place, SIDE * zoom, place)
            pen.line(ends, fill=ink, width=width)
    return np.rot90(np.asarray(image.reduce(zoom)), int(rng.integers(4)))


def highlight(rng: np.random.Generator) -> Bytes:
    """The square, rounded square or disc that an app puts behind a selected digit."""
    zoom = 4
    image = Image.new("L", (SIDE * zoom, SIDE * zoom))
    near = (SIDE - CELL) // 2 * zoom + int(rng.choice([0, 2, 4, 8, 12]))
    far = SIDE * zoom - near
    corner = int(rng.choice([0, 0, 14, 30, 72]))
    ImageDraw.Draw(image).rounded_rectangle((near, near, far, far), corner, fill=255)
    return np.asarray(image.reduce(zoom))


def back_of_page(glyphs: Bytes, rng: np.random.Generator) -> Bytes:
    """Another puzzle, or a column of text, as it shows through: mirrored and soft."""
    side = GLYPH_SIDE
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    if rng.random() < 0.2:
        size = int(rng.integers(9, 30))
        font = ImageFont.load_default(size)
        for top in range(-int(rng.integers(size)), side, size + 2):
            pen.text((-5, top), _words(rng), 255, font)
    else:
        # In a book the grids often lie exactly back to back.
        x, y = side / 2 + rng.normal(0, rng.choice([1.5, 4, 9]), 2)
        digit = fitted(
            Image.fromarray(glyphs[rng.integers(len(glyphs))]), int(rng.integers(15, 27))
        )
        image.paste(255, (round(x - digit.width / 2), round(y - digit.height / 2)), digit)
        lines = (x - CELL / 2, y - CELL / 2, x + CELL / 2, y + CELL / 2)
        pen.rectangle(lines, outline=int(rng.integers(200)), width=int(rng.integers(1, 3)))
    soft = np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.5))))[:, ::-1]
    return np.asarray(soft * (255 / max(60, soft.max())), np.uint8)
