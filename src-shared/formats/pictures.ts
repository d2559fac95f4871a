/** The formats that are drawn, not written: they show everything, and cannot be read back. */
export const PICTURES = {
  svg: { extension: 'svg', keepsProgress: true, keepsNotes: true },
  png: { extension: 'png', keepsProgress: true, keepsNotes: true },
} as const;
