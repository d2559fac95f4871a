"""Trains the wall network, or the number network, on drawn tiles alone, and writes its weights.

Usage: train_variants.py FOLDER MODEL_FOLDER {walls,numbers}
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from camera import TILE, between, normalised, photographed, sharpened
from muon import muon_step
from network import HANDWRITTEN_ODDS, UPRIGHT_ODDS, convolution, export, from_weights, unfold
from variant_banks import SIDE, SUM_MIDDLE, SUM_PIXELS

WALL_PIXELS = 24

# The number network's outputs, for a tile of a cell's corner: the odds of a sum, its tens and
# ones, and where it ends to the right and below, from -1 to 1 across the tile.
HAS_SUM, TENS, ONES, ENDS = 0, slice(1, 11), slice(11, 21), slice(21, 23)
# And for a tile of a whole cell: none of the symbols, or which; and two log odds.
SYMBOL, HANDWRITTEN, UPRIGHT = slice(23, 39), 39, 40
OUTPUTS = 41

Loss = Callable[[], Tensor]
yes_or_no = functional.binary_cross_entropy_with_logits


def choice(scores: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(scores, truth.long(), reduction="none", label_smoothing=0.004)


class Bank:
    def __init__(self, folder: Path, name: str) -> None:
        self.tiles = torch.from_numpy(np.load(folder / f"{name}.npy"))
        self.labels = torch.from_numpy(np.load(folder / f"{name}-labels.npy"))

    def batch(self, count: int, shift: float, blur: float) -> tuple[Tensor, Tensor, Tensor]:
        """Tiles as a camera or a screen gives them, their labels, and how each was moved."""
        chosen = torch.randint(len(self.tiles), (count,))
        moves = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor(
            [[0.04, 0.025, shift / (TILE / 2)], [0.02, 0.04, shift / (TILE / 2)]]
        )
        grid = functional.affine_grid(moves * TILE / SIDE, [count, 1, TILE, TILE], False)
        source = self.tiles[chosen, None].float()
        tiles = functional.grid_sample(source, grid, "bilinear", "border", False)[:, 0]
        radius = 0.25 + blur * between(0, 1, count) ** 1.5
        tiles = photographed(tiles, radius, between(0, 1, count))
        tiles[: count // 6] = sharpened(tiles[: count // 6])
        return tiles, self.labels[chosen], moves


def wall_network() -> nn.Sequential:
    """The same layers as WALL_SHAPES in features/scan/network.ts."""
    return nn.Sequential(
        *convolution(1, 16, 4, 2, 1),
        nn.ReLU(),
        *convolution(16, 16, 3, 1, 1),
        nn.MaxPool2d(2),
        nn.ReLU(),
        *convolution(16, 32, 3, 1, 0),
        nn.ReLU(),
        *convolution(32, 48, 4, 1, 0),
        nn.ReLU(),
        nn.Conv2d(48, 2, 1),
        nn.Flatten(),
    )


def walls(folder: Path) -> tuple[nn.Sequential, Loss]:
    model, bank = wall_network(), Bank(folder, "walls")

    def loss() -> Tensor:
        tiles, labels, _ = bank.batch(128, shift=1.8, blur=2.4)
        small = functional.interpolate(tiles[:, None], WALL_PIXELS, mode="bilinear")[:, 0]
        return yes_or_no(model(normalised(small)), labels * 0.999 + 0.0005)

    return model, loss


def numbers(folder: Path, digits: Path) -> tuple[nn.Sequential, Loss]:
    model = from_weights(digits, OUTPUTS, {HANDWRITTEN: HANDWRITTEN_ODDS, UPRIGHT: UPRIGHT_ODDS})
    corners, cells = Bank(folder, "sums"), Bank(folder, "symbols")
    first = [corners.batch(400, 1.5, 1.2)[0], cells.batch(200, 1.2, 1.2)[0]]
    unfold(model, normalised(torch.cat(first)))
    sum_count, cell_count, turned = 64, 36, 6

    def loss() -> Tensor:
        sum_tiles, sums, moves = corners.batch(sum_count, shift=1.5, blur=1.2)
        cell_tiles, symbols, _ = cells.batch(cell_count, shift=1.2, blur=1.2)
        cell_tiles[-turned:] = cell_tiles[-turned:].rot90(int(torch.randint(1, 4, ())), (1, 2))
        upright = (torch.arange(cell_count) < cell_count - turned).float()
        outputs = model(normalised(torch.cat([sum_tiles, cell_tiles])))
        of_sums, of_cells = outputs[:sum_count], outputs[sum_count:]

        total = sums[:, 0]
        drawn_ends = (sums[:, 1:] - torch.tensor(SUM_MIDDLE)) * SUM_PIXELS / (TILE / 2)
        ends = torch.linalg.solve(moves[:, :, :2], drawn_ends - moves[:, :, 2])
        reading = choice(of_sums[:, TENS], total // 10) + choice(of_sums[:, ONES], total % 10)
        misplaced = functional.smooth_l1_loss(of_sums[:, ENDS], ends, reduction="none", beta=0.1)
        symbol, is_written, is_filled = symbols.T
        return (
            yes_or_no(of_sums[:, HAS_SUM], (total > 0).float())
            + ((reading + misplaced.sum(1)) * (total > 0)).mean()
            + 0.7 * (choice(of_cells[:, SYMBOL], symbol) * upright).mean()
            + 0.3 * yes_or_no(of_cells[:, HANDWRITTEN], is_written, is_filled * upright)
            + 0.2 * yes_or_no(of_cells[:, UPRIGHT], upright, is_filled)
        )

    return model, loss


def train(model: nn.Sequential, loss: Loss, steps: int, most_rate: float) -> None:
    every_filter = [part for part in model.parameters() if part.dim() == 4]
    for part in every_filter:
        part.data = part.data.contiguous(memory_format=torch.channels_last)
    filters = every_filter[1:-1]
    velocities = [torch.zeros_like(part) for part in filters]
    others = [part for part in model.parameters() if all(part is not other for other in filters)]
    optimiser = torch.optim.AdamW(others, weight_decay=0.01, fused=True)
    recent = []
    for step in range(1, steps + 1):
        rate = most_rate * float(np.interp(step / steps, [0, 0.02, 0.4, 1], [0, 1, 1, 0]))
        optimiser.param_groups[0]["lr"] = 2 * rate
        value = loss()
        model.zero_grad()
        torch.autograd.backward(value)
        optimiser.step()
        muon_step(filters, velocities, rate, torch.float32)
        recent.append(value.item())
        if step % 200 == 0:
            print(f"step {step}, loss {np.mean(recent[-200:]):.4f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("name", choices=["walls", "numbers"])
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    if arguments.name == "walls":
        model, loss = walls(arguments.folder)
        train(model, loss, 3_000, 4e-3)
    else:
        model, loss = numbers(arguments.folder, arguments.models / "digits.bin")
        train(model, loss, 4_000, 2e-3)
    export(model, arguments.models / f"{arguments.name}.bin")
