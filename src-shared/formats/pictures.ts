/** The formats that are drawn, not written: they show everything, and cannot be read back. */
export const PICTURES = {
  svg: { label: 'Picture (SVG)', extension: 'svg', keepsProgress: true, keepsNotes: true },
  png: { label: 'Picture (PNG)', extension: 'png', keepsProgress: true, keepsNotes: true },
} as const;
