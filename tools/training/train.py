"""Trains the digit network and writes its weights. An interrupted run goes on where it stopped.

Usage: train.py FOLDER BASE_WEIGHTS WEIGHTS
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from batch import BLANK, DIGIT, HANDWRITTEN, UNKNOWN, Batch
from cells import Cells
from muon import muon_step
from network import (
    CROSSED_ODDS,
    HANDWRITTEN_ODDS,
    KIND,
    UPRIGHT_ODDS,
    WHICH_DIGIT,
    export,
    from_base,
    outputs_for,
    unfold,
)

SEED = 1
STEPS = 13_000
EARLY_STEPS = 5_000
RATE = 2e-3
# The share of that rate at these steps, with straight lines between them.
RATE_SHARES = {0: 0, 200: 1, 7_500: 1, 10_000: 2 / 3, STEPS: 0}
CHECKPOINT_EVERY = 1_000


def loss_of(outputs: Tensor, batch: Batch) -> Tensor:
    def choice(scores: slice, truth: Tensor, smoothing: float) -> Tensor:
        return functional.cross_entropy(
            outputs[:, scores], truth, reduction="none", label_smoothing=smoothing
        )

    def yes_or_no(odds: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(
            outputs[:, odds], truth.float(), reduction="none"
        )

    is_digit = batch.kinds == DIGIT
    digit = choice(WHICH_DIGIT, (batch.digits - 1).clamp(min=0), 0.01) * (1 - 0.6 * batch.crossed)
    writing = yes_or_no(HANDWRITTEN_ODDS, batch.writing == HANDWRITTEN) * (batch.writing != UNKNOWN)
    return (
        choice(KIND, batch.kinds, 0.002) * (batch.upright.bool() | (batch.kinds == BLANK))
        + (digit + 0.5 * writing) * is_digit * batch.upright
        + 0.5 * yes_or_no(CROSSED_ODDS, batch.crossed) * batch.upright
        + 0.3 * yes_or_no(UPRIGHT_ODDS, batch.upright) * is_digit
    ).mean()


def errors_on(model: nn.Sequential, batch: Batch) -> str:
    outputs = outputs_for(model, batch.tiles)
    model.train()
    kinds = outputs[:, KIND].argmax(1) != batch.kinds
    digits = (outputs[:, WHICH_DIGIT].argmax(1) + 1 != batch.digits) & (batch.kinds == DIGIT)
    return f"{int(kinds.sum())} kinds and {int(digits.sum())} digits of {len(outputs)} cells"


def train(folder: Path, start: Path, weights: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    model = from_base(start)
    cells = Cells(folder, lambda tiles: outputs_for(model, tiles)[:, HANDWRITTEN_ODDS])
    unfold(model, torch.cat([cells.batch(late=False).tiles for _ in range(8)]))
    for parameter in model.parameters():
        if parameter.dim() == 4:
            parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)
    filters = [part for part in model.parameters() if part.dim() == 4][1:-1]
    velocities = [torch.zeros_like(part) for part in filters]
    others = [part for part in model.parameters() if all(part is not other for other in filters)]
    optimiser = torch.optim.AdamW(others, weight_decay=0.01, fused=True)

    checkpoint = folder / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        torch.set_rng_state(saved["random"])
        velocities, done = saved["velocities"], saved["step"]

    for step in range(done + 1, STEPS + 1):
        rate = RATE * float(np.interp(step, list(RATE_SHARES), list(RATE_SHARES.values())))
        optimiser.param_groups[0]["lr"] = rate
        batch = cells.batch(late=step > EARLY_STEPS)
        with torch.autocast("cpu", torch.bfloat16):
            outputs = model(batch.tiles)
        loss = loss_of(outputs.float(), batch)
        model.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        muon_step(filters, velocities, rate)
        if step % CHECKPOINT_EVERY == 0:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            progress = {"velocities": velocities, "random": torch.get_rng_state(), "step": step}
            torch.save(state | progress, checkpoint)
            print(f"step {step}, wrong: {errors_on(model, cells.tuning_batch())}", flush=True)
    export(model, weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("start", type=Path)
    parser.add_argument("weights", type=Path)
    arguments = parser.parse_args()
    train(arguments.folder, arguments.start, arguments.weights)
