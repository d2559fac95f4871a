import { LARGEST_PHOTO_BYTES, type Photo } from '../../../../src-shared/ipc/paper.ts';
import type { Picture } from '../../../../src-shared/scan/picture.ts';
import type { ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
import { brightened } from './exposure.ts';

export function paint(canvas: HTMLCanvasElement, { width, height, data }: Picture): void {
  [canvas.width, canvas.height] = [width, height];
  const pixels = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
}

/** The straightened grid as a JPEG: the best that is small enough to keep with every puzzle. */
export function photoOf({ straightened, attempt }: ReviewedGrid): Photo {
  const canvas = document.createElement('canvas');
  paint(canvas, brightened(straightened));
  for (let quality = 0.85; ; quality *= 0.7) {
    // Not `toBlob`, which waits for the page to be idle, and a spinner keeps it busy.
    const [, base64] = canvas.toDataURL('image/jpeg', quality).split(',');
    const image = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    if (image.length <= LARGEST_PHOTO_BYTES) return { image, reading: attempt };
  }
}

/** As an attachment: shows the photo in an `img` for as long as that is there. */
export const showing =
  ({ image }: Photo) =>
  (element: HTMLImageElement): (() => void) => {
    const blob = new Blob([image as Uint8Array<ArrayBuffer>], { type: 'image/jpeg' });
    const address = (element.src = URL.createObjectURL(blob));
    return () => URL.revokeObjectURL(address);
  };
