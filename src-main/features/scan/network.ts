import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { Failure } from '../../../src-shared/failure.ts';
import type { Prediction, Network } from '../../../src-shared/scan/prediction.ts';
import { sum } from '../../../src-shared/scan/statistics.ts';
import { normalised, TILE_PIXELS } from '../../../src-shared/scan/tiles.ts';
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

/** Three kinds of content, nine digits, and three log odds. */
const OUTPUTS = 15;

/** The same convolutions as in tools/training/network.py, which writes their weights in this order. */
const SHAPES: readonly Shape[] = [
  { size: 4, outputs: 24, pad: 'same', stride: 2 },
  { size: 3, outputs: 32, pad: 'same', pooled: true },
  { size: 3, outputs: 48, pad: 'same' },
  { size: 3, outputs: 64, pad: 'same', pooled: true },
  { size: 3, outputs: 128, pad: 'valid' },
  { size: 3, outputs: 128, pad: 'valid' },
  { size: 1, outputs: OUTPUTS, pad: 'valid' },
];

async function startBackend(): Promise<void> {
  // The library asks its platform for the module. Answering from disk also rules out the network.
  tf.env().platform.fetch = async () =>
    new Response(new Uint8Array(readBundledFile(SCAN_FILE.network)));
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths('', true);
  if (!(await tf.setBackend('wasm'))) throw new Failure('internal', message('photo.readerFailed'));
}

function layersFrom(file: Uint8Array): Layer[] {
  const weights = new Float32Array(new Uint8Array(file).buffer);
  let used = 0;
  const take = (count: number): Float32Array => weights.slice(used, (used += count));
  return SHAPES.map(({ size, outputs, stride = 1, pad, pooled }, at) => {
    const inputs = at === 0 ? 1 : SHAPES[at - 1].outputs;
    const filter = tf.tensor4d(take(size * size * inputs * outputs), [size, size, inputs, outputs]);
    const bias = tf.tensor1d(take(outputs));
    const activation = at === SHAPES.length - 1 ? 'linear' : 'relu';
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

async function load(): Promise<Network> {
  await startBackend();
  const layers = layersFrom(readBundledFile(SCAN_FILE.weights));
  return (tiles) => {
    const pixels = new Float32Array(tiles.length * TILE_PIXELS ** 2);
    tiles.forEach((tile, at) => pixels.set(normalised(tile), at * tile.length));
    const outputs = tf.tidy(() => {
      const input = tf.tensor4d(pixels, [tiles.length, TILE_PIXELS, TILE_PIXELS, 1]);
      return layers.reduce((tensor, layer) => layer(tensor), input).dataSync();
    });
    return tiles.map((_, at) => predictionOf([...outputs.slice(at * OUTPUTS, (at + 1) * OUTPUTS)]));
  };
}

let network: Promise<Network> | undefined;

export const loadNetwork = (): Promise<Network> => (network ??= load());
