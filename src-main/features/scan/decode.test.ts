import { expect, test } from 'vitest';
import { MOST_BYTES } from '../../../src-shared/scan/image-file.ts';
import { colourAt } from '../../../src-shared/scan/picture.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { decodeImage } from './decode.ts';
import { fileOf, photograph } from './testing/camera.ts';
import { drawPage } from './testing/draw.ts';

const size = { width: 200, height: 120 };
const page = await drawPage('<rect width="100" height="60"/>', size);
const bytesOf = (text: string) => Buffer.from(text.padEnd(64, '\0'), 'latin1');

test.each([
  [new Uint8Array(), 'This file is empty.'],
  [bytesOf('Dear Sir'), 'not a JPEG, PNG or WebP image'],
  [bytesOf('\0\0\0\x18ftypheic'), 'This HEIC file is damaged'],
  [bytesOf('GIF89a'), /cannot read GIF images.*Save it as JPEG or PNG/],
  [bytesOf('\xff\xd8\xff\xe0'), 'This JPEG file is damaged'],
])('a file that cannot be read is refused by its cause: %#', async (bytes, message) => {
  await expect(decodeImage(bytes)).rejects.toThrow(saying(message));
});

test.each(['jpeg', 'png', 'webp'] as const)(
  'half a %s is refused, and the next file is read',
  async (format) => {
    const file = await fileOf(photograph(page, { ...size, noise: 30 }), format);
    await expect(decodeImage(file.subarray(0, file.length / 2))).rejects.toThrow(
      saying('damaged or cut short'),
    );
    expect(await decodeImage(file)).toMatchObject(size);
    expect(process.exitCode).toBeUndefined();
  },
);

test('the limits are checked before anything is decoded', async () => {
  const file = Buffer.from(await fileOf(page, 'png'));
  await expect(decodeImage(Buffer.concat([file], MOST_BYTES + 1))).rejects.toThrow(
    saying('limit of 64 MB'),
  );
  file.writeUInt32BE(600_000, 16);
  await expect(decodeImage(file)).rejects.toThrow(
    saying('600000 × 120 pixels, and the limit is 64 megapixels'),
  );
  file.writeUInt32BE(1, 16);
  await expect(decodeImage(file)).rejects.toThrow(saying('too small'));
});

test('a rotation tag turns the photo as other programs do', async () => {
  const file = await fileOf(page, 'jpeg');
  const exif = 'ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  const tag = Buffer.from(exif.replaceAll(' ', ''), 'hex');
  const tagged = Buffer.concat([file.subarray(0, 2), tag, file.subarray(2)]);
  expect(await decodeImage(tagged)).toMatchObject({ width: 120, height: 200 });
  expect(await decodeImage(tagged, { obeyTag: false })).toMatchObject(size);
});

test.each([
  ['black', 255],
  ['white', 0],
])('%s ink on a transparent ground stays visible', async (ink, ground) => {
  const drawn = await drawPage(`<rect width="20" height="20" fill="${ink}"/>`, {
    ...size,
    paper: 'none',
  });
  const picture = await decodeImage(await fileOf(drawn, 'png'));
  expect([colourAt(picture, 5, 5)[0], colourAt(picture, 50, 50)[0]]).toEqual([
    255 - ground,
    ground,
  ]);
});
