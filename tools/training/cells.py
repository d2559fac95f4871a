"""Batches of cells to learn from: some cut from the photos, and most put together."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from batch import BLANK, DIGIT, HANDWRITTEN, NOTES, PRINTED, Batch, joined, labelled
from camera import TILE, between, chance, normalised, photographed, pick, sharpened, warped
from glyphs import SIDE
from synthesis import Synthesis

# These numbers are the ones in photos.ts.
PRINTED_SET, PASTED_SET, PEN_SET, HAND_FILLED_SET = range(4)
TRAINING, TUNING = 0, 2
NOTES_LABEL = 10

PHOTOS_A_BATCH = {PRINTED_SET: 6, PASTED_SET: 13, PEN_SET: 8, HAND_FILLED_SET: 11}
SHARPENED_A_BATCH = 20
TURNED_SHARE = 0.05


def _as_read(tiles: Tensor) -> Tensor:
    margin = (SIDE - TILE) // 2
    return normalised(tiles[:, margin:-margin, margin:-margin].float())


class Cells:
    def __init__(self, folder: Path, handwriting_odds: Callable[[Tensor], Tensor]) -> None:
        records = torch.from_numpy(np.fromfile(folder / "tiles.bin", np.uint8))
        records = records.reshape(-1, 4 + SIDE * SIDE)
        self.tiles = records[:, 4:].reshape(-1, SIDE, SIDE)
        labels, self.writing, self.sets, self.parts = records[:, :4].long().T
        self.kinds = torch.where(labels == NOTES_LABEL, NOTES, (labels > 0).long())
        self.digits = labels * (self.kinds == DIGIT)
        self._label_layers(labels, handwriting_odds)

        trained = self.parts == TRAINING
        banks = {path.stem: torch.from_numpy(np.load(path)) for path in folder.glob("*.npy")}
        self.synthesis = Synthesis(banks, self.tiles[trained & (self.kinds == BLANK)])
        # Blanks are plentiful and easy. Real pen strokes are scarce, and what matters most.
        repeats = torch.where(self.kinds == BLANK, 1, 4)
        is_own_hand = (self.sets != PASTED_SET) & (self.writing == HANDWRITTEN)
        repeats[is_own_hand] = torch.where(self.sets == PEN_SET, 20, 8)[is_own_hand]
        repeats[self.kinds == NOTES] = 20
        self.pools = {
            number: torch.repeat_interleave(repeats * (trained & (self.sets == number)))
            for number in PHOTOS_A_BATCH
        }

    def _label_layers(self, labels: Tensor, handwriting_odds: Callable[[Tensor], Tensor]) -> None:
        """The hand-filled set does not say which digits are clues: each page's four photos vote."""
        chosen = torch.nonzero(self.sets == HAND_FILLED_SET).reshape(-1, 81)
        odds = handwriting_odds(_as_read(self.tiles[chosen.flatten()])).reshape(-1, 81)
        pages = torch.unique(labels[chosen], dim=0, return_inverse=True)[1]
        same_page = (pages[:, None] == pages[None]).float()
        votes = same_page @ odds / same_page.sum(1, keepdim=True)
        is_clear = (votes.abs() > 1) & (self.kinds[chosen] == DIGIT)
        self.writing[chosen[is_clear]] = torch.where(votes > 0, HANDWRITTEN, PRINTED)[is_clear]

    def tuning_batch(self) -> Batch:
        at = self.parts == TUNING
        return labelled(_as_read(self.tiles[at]), self.kinds[at], self.digits[at], self.writing[at])

    def batch(self, late: bool) -> Batch:
        """Late in training there is more of what is still hard: large notes, sharpened photos."""
        make = self.synthesis
        inked = [make.clues(8), make.answers(42), make.notes("notes", 9 if late else 14)]
        if late:
            inked.append(make.notes("large-notes", 10))
        inked += [make.blanks(10), make.corrections(4)]
        cells = joined([self._from_photos(), make.on_paper(inked), make.on_screen(12)])
        if late:
            some = torch.randperm(len(cells.tiles))[:SHARPENED_A_BATCH]
            cells.tiles[some] = sharpened(cells.tiles[some])
        turned = torch.rand(len(cells.tiles)) < TURNED_SHARE
        for at in torch.nonzero(turned)[:, 0]:
            cells.tiles[at] = torch.rot90(cells.tiles[at], int(torch.randint(1, 4, ())))
        return cells._replace(tiles=normalised(cells.tiles), upright=(~turned).long())

    def _from_photos(self) -> Batch:
        chosen = torch.cat([pick(self.pools[at], count) for at, count in PHOTOS_A_BATCH.items()])
        count = len(chosen)
        by_hand = (self.writing[chosen] == HANDWRITTEN).float().reshape(-1, 1, 1)
        # The reader takes a closer look at small digits, and the pasted ones are small.
        is_pasted = (self.sets[chosen] == PASTED_SET).float().reshape(-1, 1, 1)
        closer = between(0.2, 0.8, count) * chance(0.5, count) * is_pasted
        zoom = between(0.92, 1.12, count) + closer
        tiles = warped(
            self.tiles[chosen], zoom, torch.tensor(1.2), by_hand * between(0, 0.7, count)
        )
        tiles = photographed(tiles, 0.25 + between(0, 1, count) ** 3, torch.tensor(1.0))
        return labelled(tiles, self.kinds[chosen], self.digits[chosen], self.writing[chosen])
