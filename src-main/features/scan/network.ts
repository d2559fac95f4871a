import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { Failure } from '../../../src-shared/failure.ts';
import type {
  Networks,
  Prediction,
  SumPrediction,
  SymbolPrediction,
} from '../../../src-shared/scan/prediction.ts';
import { sum } from '../../../src-shared/scan/statistics.ts';
import { normalised, type Tile } from '../../../src-shared/scan/tiles.ts';
import { message } from '../../../src-shared/text/message.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { SCAN_FILE } from './files.ts';

interface Shape {
  readonly size: number;
  readonly outputs: number;
  readonly stride?: number;
  readonly pad: 'same' | 'valid';
  readonly pooled?: boolean;
}

type Layer = (input: tf.Tensor4D) => tf.Tensor4D;

/** The same convolutions as in tools/training/network.py, which writes their weights in this order. */
const readerShapes = (outputs: number): Shape[] => [
  { size: 4, outputs: 24, pad: 'same', stride: 2 },
  { size: 3, outputs: 32, pad: 'same', pooled: true },
  { size: 3, outputs: 48, pad: 'same' },
  { size: 3, outputs: 64, pad: 'same', pooled: true },
  { size: 3, outputs: 128, pad: 'valid' },
  { size: 3, outputs: 128, pad: 'valid' },
  { size: 1, outputs, pad: 'valid' },
];

/** As in tools/training/train_variants.py. */
const WALL_SHAPES: readonly Shape[] = [
  { size: 4, outputs: 16, pad: 'same', stride: 2 },
  { size: 3, outputs: 16, pad: 'same', pooled: true },
  { size: 3, outputs: 32, pad: 'valid' },
  { size: 4, outputs: 48, pad: 'valid' },
  { size: 1, outputs: 2, pad: 'valid' },
];

async function startBackend(): Promise<void> {
  // The library asks its platform for the module. Answering from disk also rules out the network.
  tf.env().platform.fetch = async () =>
    new Response(new Uint8Array(readBundledFile(SCAN_FILE.network)));
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths('', true);
  if (!(await tf.setBackend('wasm'))) throw new Failure('internal', message('photo.readerFailed'));
}

function layersFrom(file: Uint8Array, shapes: readonly Shape[]): Layer[] {
  const weights = new Float32Array(new Uint8Array(file).buffer);
  let used = 0;
  const take = (count: number): Float32Array => weights.slice(used, (used += count));
  return shapes.map(({ size, outputs, stride = 1, pad, pooled }, at) => {
    const inputs = at === 0 ? 1 : shapes[at - 1].outputs;
    const filter = tf.tensor4d(take(size * size * inputs * outputs), [size, size, inputs, outputs]);
    const bias = tf.tensor1d(take(outputs));
    const activation = at === shapes.length - 1 ? 'linear' : 'relu';
    return (x) => {
      const output = tf.fused.conv2d({ x, filter, bias, strides: stride, pad, activation });
      return pooled ? tf.maxPool(output, 2, 2, 'valid') : output;
    };
  });
}

function chancesOf(scores: readonly number[]): number[] {
  const weights = scores.map((score) => Math.exp(score - Math.max(...scores)));
  return weights.map((weight) => weight / sum(weights));
}

function predictionOf(outputs: number[]): Prediction {
  const [blank, digit, notes] = chancesOf(outputs.slice(0, 3));
  const [handwritten, upright, crossed] = outputs.slice(12);
  const digits = chancesOf(outputs.slice(3, 12));
  return { content: { blank, digit, notes }, digits, handwritten, upright, crossed };
}

const sumPredictionOf = (outputs: number[]): SumPrediction => ({
  odds: outputs[0],
  tens: chancesOf(outputs.slice(1, 11)),
  ones: chancesOf(outputs.slice(11, 21)),
  right: outputs[21],
  bottom: outputs[22],
});

const symbolPredictionOf = (outputs: number[]): SymbolPrediction => ({
  symbols: chancesOf(outputs.slice(23, 39)),
  handwritten: outputs[39],
  upright: outputs[40],
});

/** Its weights are read when it is first used. */
function networkIn(file: string, shapes: readonly Shape[]): (tiles: readonly Tile[]) => number[][] {
  let loaded: Layer[] | undefined;
  return (tiles) => {
    if (tiles.length === 0) return [];
    const layers = (loaded ??= layersFrom(readBundledFile(file), shapes));
    const side = Math.sqrt(tiles[0].length);
    const pixels = new Float32Array(tiles.length * side ** 2);
    tiles.forEach((tile, at) => pixels.set(normalised(tile), at * tile.length));
    const outputs = tf.tidy(() => {
      const input = tf.tensor4d(pixels, [tiles.length, side, side, 1]);
      return layers.reduce((tensor, layer) => layer(tensor), input).dataSync();
    });
    const each = outputs.length / tiles.length;
    return tiles.map((_, at) => [...outputs.slice(at * each, (at + 1) * each)]);
  };
}

async function load(): Promise<Networks> {
  await startBackend();
  const digits = networkIn(SCAN_FILE.digitWeights, readerShapes(15));
  const numbers = networkIn(SCAN_FILE.numberWeights, readerShapes(41));
  return {
    digits: (tiles) => digits(tiles).map(predictionOf),
    walls: networkIn(SCAN_FILE.wallWeights, WALL_SHAPES),
    sums: (tiles) => numbers(tiles).map(sumPredictionOf),
    symbols: (tiles) => numbers(tiles).map(symbolPredictionOf),
  };
}

let networks: Promise<Networks> | undefined;

export const loadNetworks = (): Promise<Networks> => (networks ??= load());
