// Reads one grid: first what kind of puzzle it prints, then its cells under those rules.
import { judgeOf } from './judge.ts';
import { sizeOf, turned, type Mesh } from './mesh.ts';
import { isCutOff, observeCells, turnsByDigits, type CellObservation } from './observation.ts';
import { inverted, pyramidOf, type Picture } from './picture.ts';
import type { Networks } from './prediction.ts';
import { apparentClues, scannedCellsOf } from './reading.ts';
import type { ScannedGrid } from './scan.ts';
import type { DarkOnLight } from './tiles.ts';
import { cageProposals } from './variants/cage-sums.ts';
import { cagingsOf } from './variants/cages.ts';
import { centredMesh } from './variants/centred-mesh.ts';
import { eraseCages, eraseDiagonals, outlineReach, canvasOf } from './variants/erase.ts';
import { drawnDiagonalShare, extraHouseProposals, isShown } from './variants/extra-houses.ts';
import { heavyLineOdds } from './variants/heavy-lines.ts';
import { findKiller, type FoundKiller } from './variants/killer-print.ts';
import { largeDigitNetwork } from './variants/large-digits.ts';
import { regionsOf } from './variants/regions.ts';
import { settled } from './variants/settle.ts';
import { tintOdds, tintSteps } from './variants/tints.ts';

export interface ReadGrid extends ScannedGrid {
  readonly mesh: Mesh;
  /** Whether heavy lines or tints divide it into boxes or regions, as they do no mere table. */
  readonly showsRegions: boolean;
}

function readAs(
  killer: FoundKiller | undefined,
  picture: Picture,
  { planes, isInverted }: DarkOnLight,
  [found, centred]: readonly [Mesh, Mesh],
  networks: Networks,
): ReadGrid {
  const size = sizeOf(found);
  const network = size > 9 ? largeDigitNetwork(size, networks) : networks.digits;
  const turns = killer ? 0 : turnsByDigits(planes, found, network);
  const lines = killer?.mesh ?? turned(centred, turns);
  const mesh = killer?.mesh ?? turned(found, turns);

  const steps = tintSteps(picture, lines);
  const regions = regionsOf(size, heavyLineOdds(planes, lines), tintOdds(steps));
  const drawnDiagonals = drawnDiagonalShare(planes, lines);
  const cagings = killer ? cagingsOf(killer.print) : [];

  const observeErased = (): CellObservation[] => {
    const canvas = canvasOf(picture, lines);
    if (isShown(drawnDiagonals)) eraseDiagonals(canvas);
    if (killer)
      eraseCages(canvas, killer.print, cagings[0], outlineReach(planes, lines, killer.print));
    const erased = pyramidOf(canvas.picture);
    return observeCells(
      canvas.picture,
      isInverted ? erased.map(inverted) : erased,
      canvas.mesh,
      network,
    ).map((observation, cell) => ({ ...observation, cutOff: isCutOff(picture, lines, cell) }));
  };
  const observations =
    killer || isShown(drawnDiagonals)
      ? observeErased()
      : observeCells(picture, planes, mesh, network);

  const proposals = [
    regions.proposals,
    ...extraHouseProposals(size, steps, drawnDiagonals),
    ...(killer ? [cageProposals(killer.print, cagings)] : []),
  ];
  const print = settled(size, proposals, apparentClues(observations));
  const cells = scannedCellsOf(judgeOf(print.rules), observations);
  return { ...print, ...cells, mesh, showsRegions: regions.areShown };
}

export function readGrid(
  picture: Picture,
  inked: DarkOnLight,
  found: Mesh,
  networks: Networks,
): ReadGrid {
  const centred = centredMesh(inked.planes, found);
  const killer = findKiller(picture, inked.planes, centred, networks);
  return readAs(killer, picture, inked, [found, centred], networks);
}

/** Undefined if the grid has no cages. */
export function readKiller(
  picture: Picture,
  inked: DarkOnLight,
  found: Mesh,
  networks: Networks,
): ReadGrid | undefined {
  const centred = centredMesh(inked.planes, found);
  const killer = findKiller(picture, inked.planes, centred, networks);
  return killer && readAs(killer, picture, inked, [found, centred], networks);
}
