export const photo = {
  'photo.empty': 'This file is empty.',
  'photo.notImage': 'This is not a JPEG, PNG or WebP image.',
  'photo.heic':
    'Nonet cannot read HEIC images. Export the photo as JPEG, or take a screenshot of it. On an iPhone, Settings > Camera > Formats > Most Compatible saves new photos as JPEG.',
  'photo.otherKind':
    'Nonet cannot read {kind} images. Save it as JPEG or PNG, or take a screenshot of it.',
  'photo.tooManyPixels':
    'This image is {width} × {height} pixels, and the limit is {megapixels} megapixels. Crop or shrink it.',
  'photo.tooSmall': 'This image is {width} × {height} pixels: too small to hold a readable grid.',
  'photo.damaged': 'This {kind} file is damaged or cut short.',
  'photo.readerFailed': 'The photo reader could not start.',
  'photo.noGrid': 'No Sudoku was found in this image. The whole grid must be in view.',
  'photo.cornersCross': 'Put one handle on each corner of the grid, with no sides crossing.',
  'photo.tooLarge': 'This file is larger than the limit of {megabytes} MB. Crop or shrink it.',
} as const;
