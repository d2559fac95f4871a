"""Muon (Keller Jordan and others): momentum made orthogonal, which learns in fewer steps."""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.1


def _orthogonal(matrix: Tensor, precision: torch.dtype) -> Tensor:
    """By Newton-Schulz iteration. The matrix is wider than it is tall."""
    matrix = (matrix / (torch.linalg.norm(matrix) + 1e-7)).to(precision)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.float()


@torch.no_grad()
def muon_step(
    filters: Sequence[Tensor],
    velocities: Sequence[Tensor],
    rate: float,
    precision: torch.dtype = torch.bfloat16,
) -> None:
    for weights, velocity in zip(filters, velocities, strict=True):
        assert weights.grad is not None
        velocity.mul_(MOMENTUM).add_(weights.grad)
        push = (weights.grad + MOMENTUM * velocity).flatten(1)
        # Scaled to the size of an AdamW update, so that one rate serves both.
        update = _orthogonal(push, precision) * 0.2 * push.shape[1] ** 0.5
        weights.mul_(1 - rate * WEIGHT_DECAY).sub_(rate * update.reshape(weights.shape))
