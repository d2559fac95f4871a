// Asks the wall network whether a cage's outline runs beside each side.
import { cellSizeOf, sizeOf, type Mesh } from '../mesh.ts';
import { planeFor, sample, type Pyramid } from '../picture.ts';
import type { Networks } from '../prediction.ts';
import type { Tile } from '../tiles.ts';
import { frameOf, sidesOf, type Side } from './sides.ts';

/** For each side, the log odds of an outline in its first cell, and in its second. */
export type Outlines = readonly (readonly number[])[];

const PIXELS = 24;
/** What a tile shows, in cells: along the side, and across it. */
const LENGTH = 0.8;
const WIDTH = 0.5;
/** Most pictures are of no Killer, so a few sides are asked about first. */
const FIRST_SIDES = 36;
const FEWEST_OUTLINED = 4;
const CLEAR = 2.5;

function outlinesAt(
  pyramid: Pyramid,
  mesh: Mesh,
  sides: readonly Side[],
  networks: Networks,
): Outlines {
  const plane = planeFor(pyramid, cellSizeOf(mesh), 44);
  const tileOf = (side: Side): Tile => {
    const { origin, across, down } = frameOf(mesh, side);
    const tile = new Float32Array(PIXELS ** 2);
    for (let row = 0; row < PIXELS; row++) {
      const into = ((row + 0.5) / PIXELS - 0.5) * WIDTH;
      for (let column = 0; column < PIXELS; column++) {
        const along = ((column + 0.5) / PIXELS - 0.5) * LENGTH;
        const x = origin.x + across.x * along + down.x * into;
        tile[row * PIXELS + column] = sample(plane, x, origin.y + across.y * along + down.y * into);
      }
    }
    return tile;
  };
  return networks.walls(sides.map(tileOf));
}

export function seemsOutlined(pyramid: Pyramid, mesh: Mesh, networks: Networks): boolean {
  const sides = sidesOf(sizeOf(mesh));
  // An odd step takes flat and upright sides alike.
  const step = Math.floor(sides.length / FIRST_SIDES) | 1;
  const some = sides.filter((_, at) => at % step === 0);
  const outlined = outlinesAt(pyramid, mesh, some, networks).filter(
    (odds) => Math.max(...odds) > CLEAR,
  );
  return outlined.length >= FEWEST_OUTLINED;
}

export const outlinesIn = (pyramid: Pyramid, mesh: Mesh, networks: Networks): Outlines =>
  outlinesAt(pyramid, mesh, sidesOf(sizeOf(mesh)), networks);
