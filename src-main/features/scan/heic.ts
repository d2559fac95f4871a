import { createRequire } from 'node:module';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { bundledFilePath, readBundledFile } from '../../files/bundled-files.ts';
import { SCAN_FILE } from './files.ts';

type Handle = object;

interface Channel {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly data: Uint8Array;
}

/** Libheif's own functions. Its `HeifDecoder` would print each failure to standard output. */
interface Libheif {
  readonly heif_error_Ok: unknown;
  readonly heif_colorspace_RGB: unknown;
  readonly heif_chroma_interleaved_RGBA: unknown;
  heif_context_alloc(): Handle;
  heif_context_read_from_memory(context: Handle, file: Uint8Array): { code: unknown };
  heif_js_context_get_primary_image_handle(context: Handle): Handle;
  heif_image_handle_get_width(image: Handle): number;
  heif_image_handle_get_height(image: Handle): number;
  heif_js_decode_image2(
    image: Handle,
    colourSpace: unknown,
    chroma: unknown,
  ): Promise<{ channels?: Channel[] }>;
}

/** A new instance each time: its memory goes with it, and one that has failed is of no more use. */
function startLibheif(): Libheif {
  const script = bundledFilePath(SCAN_FILE.heicScript);
  const start = createRequire(script)(script) as (options: object) => Libheif;
  const ignore = (): void => undefined;
  return start({ wasmBinary: readBundledFile(SCAN_FILE.heic), print: ignore, printErr: ignore });
}

function withoutPadding({ width, height, stride, data }: Channel): Picture {
  const rowBytes = width * 4;
  const pixels = new Uint8ClampedArray(rowBytes * height);
  for (let row = 0; row < height; row++) {
    pixels.set(data.subarray(row * stride, row * stride + rowBytes), row * rowBytes);
  }
  return { width, height, data: pixels };
}

/** The file's main image, turned upright. `checkSize` may refuse it before it is decoded. */
export async function decodeHeic(
  file: Uint8Array,
  checkSize: (size: { width: number; height: number }) => void,
): Promise<Picture> {
  const heif = startLibheif();
  const context = heif.heif_context_alloc();
  if (heif.heif_context_read_from_memory(context, file).code !== heif.heif_error_Ok) {
    throw new Error('libheif could not parse the file.');
  }
  const image = heif.heif_js_context_get_primary_image_handle(context);
  checkSize({
    width: heif.heif_image_handle_get_width(image),
    height: heif.heif_image_handle_get_height(image),
  });
  const { channels } = await heif.heif_js_decode_image2(
    image,
    heif.heif_colorspace_RGB,
    heif.heif_chroma_interleaved_RGBA,
  );
  if (!channels) throw new Error('libheif could not decode the image.');
  return withoutPadding(channels[0]);
}
