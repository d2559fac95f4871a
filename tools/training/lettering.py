"""Numbers and letters in a typeface or a hand, as white on black."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from glyphs import HAND_FONTS, PRINT_FONTS, fitted, fonts_of, mnist_glyphs, thinned
from strokes import draw_digit

Rng = np.random.Generator
Font = ImageFont.FreeTypeFont


def one_of[Item](items: Sequence[Item], rng: Rng) -> Item:
    return items[int(rng.integers(len(items)))]


@cache
def _typeset(font: Font, text: str) -> Image.Image:
    image = Image.new("L", (200, 160))
    ImageDraw.Draw(image).text((20, 20), text, fill=255, font=font)
    return image.crop(image.getbbox())


def scaled(image: Image.Image, height: float, stretch: float = 1) -> Image.Image:
    width = image.width * height / image.height * stretch
    return image.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


class Lettering:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        faces = {family: list(fonts_of(family)) for family in PRINT_FONTS.split()}
        # The faces that stand in for Arial and Times are what most puzzles are set in.
        self.families = [*faces.values(), *[faces["Liberation"], faces["Nimbus"]] * 3]
        self.scripts = list(fonts_of(HAND_FONTS))
        self.hands: list[list[Image.Image]] = [[] for _ in range(10)]
        for at, (digit, image) in enumerate(islice(mnist_glyphs(0), 6_000)):
            self.hands[digit].append(fitted(thinned(image, rng) if at % 3 == 0 else image, 48))
        for at in range(2_700):
            self.hands[at % 9 + 1].append(fitted(draw_digit(at % 9 + 1, rng), 48))

    def typeface(self) -> Font:
        return one_of(one_of(self.families, self.rng), self.rng)

    def typed(self, font: Font, text: str, height: float, stretch: float = 1) -> Image.Image:
        return scaled(_typeset(font, text), height, stretch)

    def written(self, text: str, height: float) -> Image.Image:
        rng = self.rng
        if not text.isdigit() or rng.random() < 0.1:
            image = _typeset(one_of(self.scripts, rng), text)
            image = image.rotate(rng.normal(0, 6), Image.Resampling.BILINEAR, expand=True)
            return scaled(image, height, rng.uniform(0.75, 1.15))
        parts = [one_of(self.hands[int(digit)], rng) for digit in text]
        parts = [scaled(part, height * rng.uniform(0.85, 1), rng.uniform(0.7, 1)) for part in parts]
        gap = round(height * rng.uniform(-0.03, 0.25)) if len(parts) > 1 else 0
        line = Image.new("L", (sum(part.width for part in parts) + gap, round(height) + 1))
        left = 0
        for part in parts:
            line.paste(255, (left, int(rng.integers(line.height - part.height + 1))), part)
            left += part.width + gap
        return line
