"""The network's layers, and its file of weights."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

# Its outputs: blank, digit or notes; which digit; and three log odds.
KIND, WHICH_DIGIT = slice(0, 3), slice(3, 12)
HANDWRITTEN_ODDS, UPRIGHT_ODDS, CROSSED_ODDS = 12, 13, 14
OUTPUTS = 15

# The size that filters settle at in training, at which the learning rate suits them.
FILTER_SIZE = 0.06


def convolution(inputs: int, outputs: int, size: int, stride: int, padding: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm2d(outputs)]


def network(outputs: int = OUTPUTS) -> nn.Sequential:
    """The same layers as features/scan/network.ts."""
    return nn.Sequential(
        *convolution(1, 24, 4, 2, 1),
        nn.ReLU(inplace=True),
        *convolution(24, 32, 3, 1, 1),
        nn.MaxPool2d(2),
        nn.ReLU(inplace=True),
        *convolution(32, 48, 3, 1, 1),
        nn.ReLU(inplace=True),
        *convolution(48, 64, 3, 1, 1),
        nn.MaxPool2d(2),
        nn.ReLU(inplace=True),
        *convolution(64, 128, 3, 1, 0),
        nn.ReLU(inplace=True),
        *convolution(128, 128, 3, 1, 0),
        nn.ReLU(inplace=True),
        nn.Conv2d(128, outputs, 1),
        nn.Flatten(),
    )


@torch.no_grad()
def from_weights(path: Path, outputs: int, kept: Mapping[int, int]) -> nn.Sequential:
    """Starts from exported weights, whose normalisations are folded in. Call `unfold` to train.

    `kept` names, for some of the new outputs, the old one to start from. The others start at 0.
    """
    numbers = torch.from_numpy(np.fromfile(path, "<f4"))
    model = network(outputs).eval()
    for layer, following in pairwise(model):
        if not isinstance(layer, nn.Conv2d):
            continue
        width, inputs, size, _ = layer.weight.shape
        width = len(numbers) // (inputs + 1) if layer.bias is not None else width
        count = size * size * inputs * width
        filters = numbers[:count].reshape(size, size, inputs, width).permute(3, 2, 0, 1)
        bias, numbers = numbers[count : count + width], numbers[count + width :]
        if layer.bias is not None:
            for new, old in ((layer.weight, filters), (layer.bias, bias)):
                new.zero_()
                new[list(kept)] = old[list(kept.values())]
        elif isinstance(following, nn.BatchNorm2d):
            gain = filters.square().mean((1, 2, 3)).sqrt() / FILTER_SIZE + 1e-8
            layer.weight.copy_(filters / gain[:, None, None, None])
            following.weight.copy_(gain)
            following.bias.copy_(bias)
    return model


def from_base(path: Path) -> nn.Sequential:
    """The base network's outputs are: blank, 1 to 9, handwritten, upright."""
    return from_weights(path, OUTPUTS, {0: 0} | {old + 2: old for old in range(1, 12)})


@torch.no_grad()
def unfold(model: nn.Sequential, tiles: Tensor) -> None:
    """Sets each normalisation to give, in training, what it now gives for tiles like these."""
    for layer in model.eval():
        outputs = layer(tiles)
        if isinstance(layer, nn.BatchNorm2d):
            layer.bias.copy_(outputs.mean((0, 2, 3)))
            layer.weight.copy_(outputs.std((0, 2, 3)))
        tiles = outputs
    model.train()


@torch.no_grad()
def outputs_for(model: nn.Sequential, tiles: Tensor) -> Tensor:
    return torch.cat([model.eval()(part) for part in torch.split(tiles, 256)])


@torch.no_grad()
def export(model: nn.Sequential, path: Path) -> None:
    """Each layer's filter (height, width, in, out) and bias as float32, batch norm folded in."""
    layers = list(model.eval())
    numbers: list[Tensor] = []
    for layer, following in pairwise(layers):
        if isinstance(layer, nn.Conv2d):
            folded = layer
            if isinstance(following, nn.BatchNorm2d):
                folded = nn.utils.fuse_conv_bn_eval(layer, following)
            assert folded.bias is not None
            numbers += [folded.weight.permute(2, 3, 1, 0).flatten(), folded.bias]
    path.write_bytes(torch.cat(numbers).numpy().astype("<f4").tobytes())
