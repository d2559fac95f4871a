"""Single digits, white on black: from fonts, and from MNIST."""

import gzip
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from skimage.morphology import skeletonize

Bytes = NDArray[np.uint8]
Glyphs = Iterator[tuple[int, Image.Image]]

SIDE = 48
CELL = 36
GLYPH_SIDE = 40
GLYPH_HEIGHT = 26

FONT_ROOT = Path(os.environ.get("NONET_FONTS", "/usr/share/fonts"))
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


def fonts_of(families: str) -> Iterator[ImageFont.FreeTypeFont]:
    files = sorted(FONT_ROOT.rglob("*.[ot]tf"), key=lambda path: path.name)
    for family in families.split():
        paths = [path for path in files if path.name.startswith(family)]
        if not paths:
            raise SystemExit(f"The font {family} is missing: see docs/model-card.md.")
        for path in paths:
            if not any(style in path.name for style in UNUSED_STYLES):
                yield ImageFont.truetype(path, 80)


def font_glyphs(families: str) -> Glyphs:
    for font in fonts_of(families):
        for digit in range(1, 10):
            image = Image.new("L", (160, 160))
            ImageDraw.Draw(image).text((40, 20), str(digit), fill=255, font=font)
            yield digit, image


def mnist_glyphs(lowest: int = 1) -> Glyphs:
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
        if label >= lowest:
            yield int(label), Image.fromarray(pixels)


def thinned(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    """MNIST's felt-tip strokes, traced again with a ballpoint."""
    large = np.asarray(image.resize((84, 84), Image.Resampling.BICUBIC)) > 110
    spine = Image.fromarray(np.asarray(skeletonize(large), np.uint8) * 255)
    soft = np.asarray(spine.filter(ImageFilter.GaussianBlur(rng.uniform(0.9, 1.7))), np.float32)
    return Image.fromarray(np.clip(soft * 4, 0, 255).astype(np.uint8))
