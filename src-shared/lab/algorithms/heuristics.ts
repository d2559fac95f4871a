import { PEERS } from '../../classic/houses.ts';
import { bitOf, countOf, digitsOf, hasDigit, lowestDigit } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import { heuristicsOf, type Heuristic } from '../ids.ts';
import { ForwardChecking } from './forward-checking.ts';

/** Forward checking that chooses well: the cell likeliest to fail, the digit likeliest to work. */
export class Heuristics extends ForwardChecking {
  /** The most constrained cell (fewest candidates), then the most constraining (most empty peers). */
  protected override chooseCell(): Cell {
    const [byCandidates, byPeers] = [this.uses('mrv'), this.uses('degree')];
    let best = 0;
    let fewest = 10;
    let mostPeers = -1;
    for (const cell of this.stack.blanks) {
      const count = byCandidates ? countOf(this.candidates[cell]) : 0;
      if (this.progress.grid[cell] || count > fewest) continue;
      const peers = byPeers ? this.emptyPeers(cell) : 0;
      if (count < fewest || peers > mostPeers) {
        best = cell;
        fewest = count;
        mostPeers = peers;
      }
    }
    return best;
  }

  /** The least constraining digit: the one that the fewest empty peers could still use. */
  protected override chooseDigit(): Digit {
    const { constraint: cell, untried } = this.stack;
    if (countOf(untried) === 1) return lowestDigit(untried);
    if (!this.uses('lcv')) return super.chooseDigit();
    let best = 0;
    let least = Infinity;
    for (const digit of digitsOf(untried)) {
      const losses = this.peersWith(cell, digit);
      if (losses < least) best = 0;
      if (losses <= least) {
        best |= bitOf(digit);
        least = losses;
      }
    }
    return this.stack.firstOf(best);
  }

  private uses(heuristic: Heuristic): boolean {
    return heuristicsOf(this.setup).includes(heuristic);
  }

  private emptyPeers(cell: Cell): number {
    let count = 0;
    for (const peer of PEERS[cell]) if (!this.progress.grid[peer]) count++;
    return count;
  }

  private peersWith(cell: Cell, digit: Digit): number {
    let count = 0;
    for (const peer of PEERS[cell]) {
      if (!this.progress.grid[peer] && hasDigit(this.candidates[peer], digit)) count++;
    }
    return count;
  }
}
