// Opening a camera's photo, and making the small JPEG that a card keeps.

import { tr } from "../../language";
import { contentOf } from "../../transport/calls";
import { Problems } from "../../transport/transport";

export const PICTURES = "image/jpeg,image/png,image/webp,image/gif";
export const KEPT_SIDE = 1200; // pixels, as the application keeps a photo
const MOST_MEGABYTES = 40;
const MOST_MEGAPIXELS = 120;

/** Upright, whichever way the camera was held. Its address lasts until `closePhoto`. */
export async function openPhoto(file: Blob): Promise<HTMLImageElement> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw tooLarge();
  // Without its type, a file cannot be taken for an SVG drawing.
  const photo = await loadPhoto(URL.createObjectURL(file.slice()));
  if (photo.naturalWidth * photo.naturalHeight <= MOST_MEGAPIXELS * 1e6) return photo;
  closePhoto(photo);
  throw tooLarge();
}

export const closePhoto = (photo: HTMLImageElement) => URL.revokeObjectURL(photo.src);

export function loadPhoto(address: string): Promise<HTMLImageElement> {
  return new Promise((done, fail) => {
    const photo = new Image();
    photo.onload = () => done(photo);
    photo.onerror = () =>
      fail(new Problems([tr("This is not a JPEG, PNG, WebP or GIF picture, or it is damaged")]));
    photo.src = address;
  });
}

const tooLarge = () =>
  new Problems([
    tr("A picture may have at most {most_megabytes} MB and {most_megapixels} million pixels", {
      most_megabytes: MOST_MEGABYTES,
      most_megapixels: MOST_MEGAPIXELS,
      ten_thousands: MOST_MEGAPIXELS * 100,
    }),
  ]);

export function whiteCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/** This uses the canvas up, since Safari frees one late and allows few at once. */
export async function jpegOf(canvas: HTMLCanvasElement, quality = 0.88): Promise<Blob> {
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", quality));
  canvas.width = 0;
  if (jpeg) return jpeg;
  throw new Problems([tr("This device has too little free memory for the photo")]);
}

/** A phone's photo is many megabytes, and a card needs few of its pixels. */
export async function shrink(file: Blob, longestSide = KEPT_SIDE, quality?: number) {
  const photo = await openPhoto(file);
  const { naturalWidth: width, naturalHeight: height } = photo;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const pen = whiteCanvas(width * scale, height * scale);
  pen.drawImage(photo, 0, 0, pen.canvas.width, pen.canvas.height);
  closePhoto(photo);
  return jpegOf(pen.canvas, quality);
}

/** A photo as a call carries it. */
export const photoOf = (file: Blob) => shrink(file).then(contentOf);
