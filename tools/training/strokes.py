"""Digits drawn as a pen would draw them, above all in the European forms that MNIST lacks."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Points = NDArray[np.float64]

# A form is pen strokes parted by "|", each a smooth curve through points "x,y" in a box 10 high.
# Curves parted by ";" meet at a sharp corner.
FORMS: dict[int, list[str]] = {
    1: [
        "3,0 3,10",
        "0,4 2,2.3 4,0; 4,10",
        "-1,6.5 2,3.5 4,0; 4.2,10",
        "0,9 2,4.5 3.5,0; 5,10",
        "1.5,2 3.5,0; 3.5,10",
        "0.5,3 3.2,0; 3.2,10 | 0.5,10 6,10",
        "-2,5.5 1.5,4.5 4,0; 3.8,5 4,10",
    ],
    2: [
        "0.5,2.3 3,0 5.5,2.3 3.5,6.3 0,10; 6.5,10",
        "0.7,2 3,0 5.2,2.8 3,8 0.7,10 0,8.6 1.6,7.7 4.5,9.7 7,9.3",
        "0.5,0.7 3,0 5.3,0.8 3,5.5 0.3,9.8; 3,9.4 6.5,9.8",
        "2,3.5 0.8,1.8 3.2,0 5.2,2.5 0.5,10; 2.5,9 4.8,10 6.8,9",
    ],
    3: [
        "0.6,1.3 3,0 5.3,2 2.2,4.7; 5.7,6.7 4,9.7 0,9",
        "0.5,0 5.5,0; 2,4.2; 5.4,5.6 4.8,9.1 2,10 0,8.8",
        "1,0.6 3.8,0 4.6,2 1.8,4; 5,5.2 5.2,8 1,10",
    ],
    4: [
        "4.6,10 4.6,0; 0,6.8; 6.7,6.8",
        "1.5,0 0.3,5.8; 6.3,5.8 | 4.8,1 4.6,10",
        "3.3,0 0,7; 6.5,6.8 | 4.2,4.3 4,10",
        "0.7,0 0.5,4 2.6,5.2 5,3.7 5.3,0; 5,10",
        "3.5,0 1,4.3 0.6,6.7 3,6.8 5.4,5; 4.3,10",
    ],
    5: [
        "5.8,0 1.2,0; 0.8,4.4; 3.5,3.8 5.7,6.5 3.6,9.8 0,9",
        "1.5,0.5 1,4; 4,4.4 5,7.6 2.6,10 0.2,9.2 | 1.5,0.8 7,0",
        "6,0 2.3,0.7 1.3,3.2 4.5,5.4 4.6,8.7 0.3,9.8",
    ],
    6: [
        "4.8,0 1.6,2.6 0.3,7 2.6,10 5.6,7.8 3.8,5 0.5,6.9",
        "5.3,1 3.2,0 0.7,3.5 0.8,8.5 3.4,10 5.7,7.2 3.3,4.8 0.7,6.3",
        "3.6,0 1,4.5 0.7,8.7 3,10 5.5,7.5 4.3,6 2.3,7.6 2,10",
    ],
    7: [
        "0,0 6,0; 2,10",
        "0,0.2 5.6,0; 2.3,10 | 1.3,5.2 6.6,5",
        "0,0.6 2.7,0.6 5,0; 4,5 3.4,10 | 1.3,5.7 7,5",
        "0.2,2.2 0.4,0; 5.7,0; 3.6,5 2.6,10 | 1.5,5.3 6,5.3",
        "0.3,1.5 3,0 4.8,0.6 4,5 2.8,10 | 0.5,6 6.8,5.2",
        "0,2.3 0.3,0.2; 5.8,0; 4,10",
    ],
    8: [
        "5,1.3 3,0 0.8,2 3,4.8 5.5,7.6 3,10 0.4,7.8 3,4.8 5.3,1.5",
        "3,4.5 0.9,2.3 3,0 5.1,2.2 3,4.5 | 3,4.5 0.3,7.3 3,10 5.7,7.2 3,4.5",
        "4.6,0.6 2.4,0 1,2 3.8,6 4.2,9 2,10 0.9,8 3.3,4 6.3,0.8",
    ],
    9: [
        "5.3,1.4 3,0 0.4,2.6 2.4,5 5.4,2.4; 4.6,10",
        "5.2,1.2 3,0 0.5,2.5 2.5,4.8 5.4,2; 5.4,7 3.4,10 0.3,8.8",
        "5,3.8 2.4,5 0.4,2.6 3,0 5.6,2.8 4.6,7.3 1.3,10",
        "5,0.5 2.6,0 0.8,2.6 2.4,4 5,1.3; 5,6.5 3.8,9.6 1.5,10 -0.3,9.3",
    ],
}


def _spline(points: Points) -> Points:
    """A Catmull-Rom curve through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[at : at + len(points) - 1, None] for at in range(4))
    t = np.linspace(0, 1, 7)[None, :, None]
    curve = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(curve.reshape(-1, 2) / 2, dtype=np.float64)


def _stroke(text: str, rng: np.random.Generator) -> Points:
    shift = rng.normal(0, 0.25, 2)
    curves: list[Points] = []
    for part in text.split(";"):
        points = np.array([pair.split(",") for pair in part.split()], dtype=np.float64)
        points += shift + rng.normal(0, 0.33, points.shape)
        curves.append(_spline(np.vstack([curves[-1][-1:], points]) if curves else points))
    return np.vstack(curves)


def draw_digit(digit: int, rng: np.random.Generator) -> Image.Image:
    """White on black, about 80 pixels high."""
    image = Image.new("L", (128, 128))
    pen = ImageDraw.Draw(image)
    width = int(rng.integers(3, 11))
    for text in FORMS[digit][rng.integers(len(FORMS[digit]))].split("|"):
        path = _stroke(text, rng) * 8 + (40, 24)
        pen.line(
            path.ravel().tolist(), fill=int(rng.integers(200, 256)), width=width, joint="curve"
        )
    return image
