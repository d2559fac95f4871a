export const photo = {
  'photo.empty': 'This file is empty.',
  'photo.notImage': 'This is not a JPEG, PNG or WebP image, a HEIC photo or a PDF.',
  'photo.otherKind':
    'Nonet cannot read {kind} images. Save it as JPEG or PNG, or take a screenshot of it.',
  'photo.tooManyPixels':
    'This image is {width} × {height} pixels, and the limit is {megapixels} megapixels. Crop or shrink it.',
  'photo.tooSmall': 'This image is {width} × {height} pixels: too small to hold a readable grid.',
  'photo.damaged': 'This {kind} file is damaged or cut short.',
  'photo.pdfLocked':
    'This PDF needs a password. Open it in your PDF reader, and take a screenshot of the puzzle.',
  'photo.tooManyPages':
    'This PDF has {count, number} pages, and the limit is {most, number}. Save the page that you want as a PDF of its own.',
  'photo.noSuchPage':
    'There is no page {page}: this PDF has {count, plural, one {# page} other {# pages}}.',
  'photo.noGridOnPage': 'No Sudoku was found on page {page} of this PDF.',
  'photo.noGridInPdf': 'No Sudoku was found in this PDF.',
  'photo.noGridInFirstPages':
    'No Sudoku was found on the first {searched} of this PDF’s {count, number} pages. Choose the page that has it.',
  'photo.readerFailed': 'The photo reader could not start.',
  'photo.noGrid':
    'No Sudoku was found in this image. The whole grid must be in view, with 4 to 16 cells a side.',
  'photo.cornersCross': 'Put one handle on each corner of the grid, with no sides crossing.',
  'photo.tooLarge': 'This file is larger than the limit of {megabytes} MB. Crop or shrink it.',
} as const;
