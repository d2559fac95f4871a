export const SCAN_FILE = {
  weights: 'assets/model/digits.bin',
  network: 'node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
  jpeg: 'node_modules/@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  png: 'node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  webp: 'node_modules/@jsquash/webp/codec/dec/webp_dec.wasm',
} as const;

/** What a build must carry for the photo reader, by path from the project's root. */
export const SCAN_FILES: readonly string[] = Object.values(SCAN_FILE);
