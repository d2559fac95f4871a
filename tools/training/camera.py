"""What a hand and a camera do to a batch of tiles."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

TILE = 40

STEPS = (torch.arange(TILE) + 0.5) - TILE / 2
_PIXELS = torch.stack(torch.meshgrid(STEPS, STEPS, indexing="xy"), -1).reshape(1, -1, 2)
_GAPS = (STEPS[:, None] - STEPS[None]) ** 2
# Drawn once, as random numbers are slow to make.
_GRAIN = torch.randn(2_000, TILE, TILE, generator=torch.Generator().manual_seed(1))


def between(low: float, high: float, count: int) -> Tensor:
    return torch.empty(count, 1, 1).uniform_(low, high)


def chance(share: float, count: int) -> Tensor:
    return (torch.rand(count, 1, 1) < share).float()


def pick(bank: Tensor, count: int) -> Tensor:
    return bank[torch.randint(len(bank), (count,))]


def speckles(count: int) -> Tensor:
    return pick(_GRAIN, count)


@cache
def _spread(knots: int) -> Tensor:
    """Interpolates from the knots to a tile's pixels."""
    places = torch.linspace(0, knots - 1, TILE)[:, None]
    return (1 - (places - torch.arange(knots)).abs()).clamp(min=0)


def smooth_noise(count: int, knots: int) -> Tensor:
    coarse = torch.randn(count, knots, knots)
    return _spread(knots) @ coarse @ _spread(knots).T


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


def sharpened(tiles: Tensor) -> Tensor:
    """With the pale fringes that a phone, or a picture made smaller, gives to every stroke."""
    count = len(tiles)
    detail = tiles - blurred(tiles, between(1, 2.5, count))
    return (tiles + detail * between(0.3, 1.5, count)).clamp(0, 255)


def photographed(tiles: Tensor, blur: Tensor, graininess: Tensor) -> Tensor:
    count = len(tiles)
    edge = (_PIXELS @ torch.randn(count, 2, 1)).reshape(count, TILE, TILE) + between(-15, 15, count)
    shadow = torch.sigmoid(edge / between(1, 8, count)) * between(0, 0.55, count)
    light = (1 - shadow * chance(0.15, count)) * between(0.4, 1.1, count)
    tiles = blurred(tiles, blur) * light
    haze = between(0, 0.6, count) * chance(0.3, count)
    tiles = tiles + (tiles.mean((1, 2), keepdim=True) - tiles) * haze
    grain = speckles(count) * between(0, 1, count) + smooth_noise(count, 14) * 0.6
    level = between(0, 1, count) ** 2 * 0.06 * graininess * tiles.mean((1, 2), True)
    return (tiles + grain * level).clamp(0, 255)


def normalised(tiles: Tensor) -> Tensor:
    """The same as `normalised` in src-shared/scan/tiles.ts."""
    mean = tiles.mean((1, 2), keepdim=True)
    spread = (tiles - mean).square().mean((1, 2), keepdim=True).sqrt()
    return ((mean - tiles) / (spread + 0.02 * mean + 1))[:, None]
