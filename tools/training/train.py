"""Trains the digit network and writes its weights. An interrupted run goes on where it stopped.

Usage: train.py FOLDER WEIGHTS [--steps N]
"""

import argparse
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import EARLY, HANDWRITTEN, LATE, PHOTO_SETS, UNKNOWN, Batch, Cells
from muon import muon_step

SEED = 1
STEPS = 15_000
EARLY_STEPS = 6_000
CHECKPOINT_EVERY = 1_000


def convolution(inputs: int, outputs: int, size: int, stride: int, padding: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm2d(outputs)]


def network() -> nn.Sequential:
    """The same layers as features/scan/network.ts. Out: blank, 1 to 9, handwritten, upright."""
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
        nn.Conv2d(128, 12, 1),
        nn.Flatten(),
    )


def loss_of(outputs: Tensor, batch: Batch) -> Tensor:
    filled = batch.digits > 0
    digit = functional.cross_entropy(
        outputs[:, :10], batch.digits, reduction="none", label_smoothing=0.01
    )
    writing = functional.binary_cross_entropy_with_logits(
        outputs[:, 10], (batch.writing == HANDWRITTEN).float(), reduction="none"
    )
    upright = functional.binary_cross_entropy_with_logits(
        outputs[:, 11], batch.upright, reduction="none"
    )
    known = batch.writing != UNKNOWN
    readable = torch.maximum(batch.upright, (~filled).float())
    return (
        digit * readable + 0.5 * writing * known * batch.upright + 0.3 * upright * filled
    ).mean()


@torch.no_grad()
def errors_on(model: nn.Sequential, batch: Batch) -> str:
    model.eval()
    outputs = torch.cat([model(part) for part in torch.split(batch.tiles, 256)])
    model.train()
    digits = outputs[:, :10].argmax(1) != batch.digits
    writing = ((outputs[:, 10] > 0) != batch.writing.bool()) & (batch.writing != UNKNOWN)
    return f"{int(digits.sum())} digits and {int(writing.sum())} layers of {len(outputs)}"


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


def train(folder: Path, weights: Path, steps: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    cells = Cells(folder)
    model = network()
    for parameter in model.parameters():
        if parameter.dim() == 4:
            parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)
    filters = [part for part in model.parameters() if part.dim() == 4][1:-1]
    velocities = [torch.zeros_like(part) for part in filters]
    others = [part for part in model.parameters() if all(part is not other for other in filters)]
    optimiser = torch.optim.AdamW(others, weight_decay=0.01)

    checkpoint = folder / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        torch.set_rng_state(saved["random"])
        velocities, done = saved["velocities"], saved["step"]

    for step in range(done + 1, steps + 1):
        # Level for the first half, so that until then a run can be resumed with more steps.
        rate = 3e-3 * min(step / 100, 1, 2 * (1 - step / steps))
        optimiser.param_groups[0]["lr"] = rate
        batch = cells.batch(EARLY if step <= EARLY_STEPS else LATE)
        loss = loss_of(model(batch.tiles), batch)
        model.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        muon_step(filters, velocities, rate)
        if step % CHECKPOINT_EVERY == 0:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            progress = {"velocities": velocities, "random": torch.get_rng_state(), "step": step}
            torch.save(state | progress, checkpoint)
            wrong = (errors_on(model, cells.held_out_batch(name)) for name in PHOTO_SETS)
            print(f"step {step}, wrong: {'; '.join(wrong)}", flush=True)
    export(model, weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    arguments = parser.parse_args()
    train(arguments.folder, arguments.weights, arguments.steps)
