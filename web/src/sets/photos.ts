import { contentOf } from "../transport/calls";

export const PICTURES = "image/jpeg,image/png,image/webp,image/gif";
const LONGEST_SIDE = 1200;

/** A phone's photo is many megabytes, and a card needs few of its pixels. */
async function shrink(file: File): Promise<Blob> {
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    const pen = canvas.getContext("2d")!;
    pen.imageSmoothingQuality = "high";
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    return await new Promise((done) => canvas.toBlob((it) => done(it ?? file), "image/jpeg", 0.92));
  } catch {
    return file; // the application says what is wrong with it
  }
}

/** A photo as a call carries it. */
export const photoOf = (file: File) => shrink(file).then(contentOf);
