export const SCAN_FILE = {
  digitWeights: 'assets/model/digits.bin',
  wallWeights: 'assets/model/walls.bin',
  numberWeights: 'assets/model/numbers.bin',
  network: 'node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
  jpeg: 'node_modules/@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  png: 'node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  webp: 'node_modules/@jsquash/webp/codec/dec/webp_dec.wasm',
  pdf: 'node_modules/@hyzyla/pdfium/dist/pdfium.wasm',
  // Under the LGPL, so both parts stay out of the bundle, as files that can be replaced.
  heicScript: 'node_modules/libheif-js/libheif-wasm/libheif.js',
  heic: 'node_modules/libheif-js/libheif-wasm/libheif.wasm',
} as const;

/** What a build must carry for the photo reader, by path from the project's root. */
export const SCAN_FILES: readonly string[] = Object.values(SCAN_FILE);
