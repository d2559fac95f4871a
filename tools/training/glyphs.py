"""Banks of digits and backgrounds that synthetic cells are put together from.

Usage: glyphs.py FOLDER
"""

import gzip
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from skimage.morphology import skeletonize

from strokes import draw_digit

Bytes = NDArray[np.uint8]
Glyphs = Iterator[tuple[int, Image.Image]]

SIDE = 48
CELL = 36
GLYPH_SIDE = 40
GLYPH_HEIGHT = 26

FONT_ROOT = Path("/usr/share/fonts")
PRINT_FONTS = (
    "DejaVuS Liberation Nimbus C059 P052 URW OpenSans Roboto Lato Carlito Caladea FreeS FreeM "
    "Inter- Cantarell LinLibertine_R LinBiolinum_R PT LeagueSpartan Quicksand Oxygen Charis "
    "Vollkorn Cabin"
)
HAND_FONTS = "dkg Breip BecauseWe Humor Delphine SteveHand Rufscript Kristi ComicNeue"
UNUSED_STYLES = ("Ital", "Ita.", "Obli", "Hairline", "Thin", "I.", "56F", "76F")


def fitted(image: Image.Image, height: int = GLYPH_HEIGHT) -> Image.Image:
    """Cropped to its ink, with the longer side scaled to the height."""
    ink = image.crop(image.point([0] * 40 + [255] * 216).getbbox())
    scale = height / max(ink.size)
    size = (max(1, round(ink.width * scale)), max(1, round(ink.height * scale)))
    return ink.resize(size, Image.Resampling.BICUBIC)


def centred(image: Image.Image) -> Bytes:
    glyph = fitted(image)
    canvas = Image.new("L", (GLYPH_SIDE, GLYPH_SIDE))
    canvas.paste(glyph, ((GLYPH_SIDE - glyph.width) // 2, (GLYPH_SIDE - glyph.height) // 2))
    return np.asarray(canvas)


def font_glyphs(families: str) -> Glyphs:
    files = sorted(FONT_ROOT.rglob("*.[ot]tf"), key=lambda path: path.name)
    for family in families.split():
        paths = [path for path in files if path.name.startswith(family)]
        if not paths:
            raise SystemExit(f"The font {family} is missing: see docs/model-card.md.")
        for path in paths:
            if any(style in path.name for style in UNUSED_STYLES):
                continue
            font = ImageFont.truetype(path, 80)
            for digit in range(1, 10):
                image = Image.new("L", (160, 160))
                ImageDraw.Draw(image).text((40, 20), str(digit), fill=255, font=font)
                yield digit, image


def mnist_glyphs() -> Glyphs:
    """MNIST's training part. Its test part is kept for conformance."""
    default = Path(__file__).resolve().parents[3] / "shared" / "data"
    folder = Path(os.environ.get("NONET_DATA", default)) / "digits"
    images, labels = (
        np.frombuffer(gzip.decompress(path.read_bytes()), np.uint8, offset=header)
        for path, header in [
            (folder / "mnist-train-images.idx.gz", 16),
            (folder / "mnist-train-labels.idx.gz", 8),
        ]
    )
    for label, pixels in zip(labels, images.reshape(-1, 28, 28), strict=True):
        if label:
            yield int(label), Image.fromarray(pixels)


def thinned(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    """MNIST's felt-tip strokes, traced again with a ballpoint."""
    large = np.asarray(image.resize((84, 84), Image.Resampling.BICUBIC)) > 110
    spine = Image.fromarray(np.asarray(skeletonize(large), np.uint8) * 255)
    soft = np.asarray(spine.filter(ImageFilter.GaussianBlur(rng.uniform(0.9, 1.7))), np.float32)
    return Image.fromarray(np.clip(soft * 4, 0, 255).astype(np.uint8))


def pencil_marks(glyphs: Bytes, rng: np.random.Generator) -> Bytes:
    """A cell's small notes: in keypad places, in corners, along an edge, or across the middle."""
    layer = Image.new("L", (SIDE, SIDE))
    style = rng.integers(4)
    height = int(rng.integers(6, 11 if style == 0 else 13))
    count = int(rng.integers(1, [10, 5, 5, 5][style]))
    if style == 0:
        places = [(at % 3 * 10.5 - 10.5, at // 3 * 10.5 - 10.5) for at in rng.permutation(9)]
    elif style == 1:
        places = [(at % 2 * 21 - 10.5, at // 2 * 21 - 10.5) for at in rng.permutation(4)]
    else:
        start = -11.0 if style == 2 else -0.36 * height * (count - 1)
        row = float(rng.choice([-10, -10, 10])) if style == 2 else 0.0
        places = [(start + 0.72 * height * at, row) for at in range(count)]
    for x, y in places[:count]:
        mark = fitted(Image.fromarray(glyphs[rng.integers(len(glyphs))]), height)
        left, top = (x, y) + rng.normal(0, 0.7, 2) + (SIDE - np.array(mark.size)) / 2
        layer.paste(255, (round(left), round(top)), mark)
    return np.asarray(layer)


def ruled_cell(rng: np.random.Generator) -> Bytes:
    """An empty cell among its neighbours, which may be shaded or lie beyond a dark border."""
    zoom = 4
    paper = int(rng.integers(150, 256))
    image = Image.new("L", (SIDE * zoom, SIDE * zoom), paper)
    pen = ImageDraw.Draw(image)
    near, far = (SIDE - CELL) // 2 * zoom, (SIDE + CELL) // 2 * zoom
    edges = [0, near, far, SIDE * zoom]
    if rng.random() < 0.35:
        shade = int(paper * rng.uniform(0.55, 0.95))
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
    thin = (int(rng.integers(1, 7)), int(paper * rng.uniform(0, 0.9)))
    thick = (int(rng.integers(4, 17)), int(thin[1] * rng.uniform(0, 0.8)))
    for upright in (False, True):
        heavy = rng.integers(3)
        for side, place in enumerate((near, far)):
            width, ink = thick if side == heavy else thin
            ends = (place, 0, place, SIDE * zoom) if upright else (0, place, SIDE * zoom, place)
            pen.line(ends, fill=ink, width=width)
    return np.rot90(np.asarray(image.reduce(zoom)), int(rng.integers(4)))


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
    hands = ("print", "print", "mnist", "strokes", "strokes")
    banks["marks"] = np.stack([pencil_marks(banks[hands[at % 5]], rng) for at in range(12_000)])
    banks["cells"] = np.stack([ruled_cell(rng) for _ in range(6_000)])
    folder.mkdir(parents=True, exist_ok=True)
    for name, bank in banks.items():
        np.save(folder / f"{name}.npy", bank)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
