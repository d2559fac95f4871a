const INTER = 'node_modules/@expo-google-fonts/inter';

/** Whole TrueType files: the window's fonts are split by script, and a PDF cannot embed those. */
export const FONT_FILES = {
  400: `${INTER}/400Regular/Inter_400Regular.ttf`,
  600: `${INTER}/600SemiBold/Inter_600SemiBold.ttf`,
} as const;

export const RASTERISER_FILE = 'node_modules/@resvg/resvg-wasm/index_bg.wasm';

export const PRINT_FILES = [...Object.values(FONT_FILES), `${INTER}/LICENSE_FONT`, RASTERISER_FILE];

/** For bundlers: a part of the PDF library reads a file of its own, unless this form is taken. */
export const PDF_ALIASES = { '#binary-trie': './binaryTrie.browser.js' };
