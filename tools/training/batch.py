"""Cells with their labels."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

BLANK, DIGIT, NOTES = 0, 1, 2
PRINTED, HANDWRITTEN, UNKNOWN = 0, 1, 2


class Batch(NamedTuple):
    tiles: Tensor
    kinds: Tensor
    # 0 where there is no digit to read.
    digits: Tensor
    writing: Tensor
    crossed: Tensor
    upright: Tensor


def labelled(
    tiles: Tensor,
    kinds: Tensor | int,
    digits: Tensor | int = 0,
    writing: Tensor | int = UNKNOWN,
    crossed: int = 0,
) -> Batch:
    labels = (kinds, digits, writing, crossed, 1)
    return Batch(tiles, *(torch.as_tensor(label).long().expand(len(tiles)) for label in labels))


def joined(batches: Sequence[Batch]) -> Batch:
    return Batch(*(torch.cat(column) for column in zip(*batches, strict=True)))
