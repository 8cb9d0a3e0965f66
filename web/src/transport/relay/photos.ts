// Small photos of the cards that a guest has been shown. They give way to the game's messages.

import { shrink } from "../../sets/photos/images";
import { call, contentOf } from "../calls";
import { providePicture } from "../providedPictures";
import { PART } from "./events";

const LONGEST_SIDE = 240; // pixels
const QUALITY = 0.55;
const LONGEST = 26_000; // in base64, what the guest keeps
const AGAIN_MS = 60_000;

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));

/** Empty if the photo is gone or unreadable, so that the guest stops asking. */
async function smallPhoto(game: string, image: string): Promise<string> {
  try {
    const whole = new Blob([bytesOf(await call("photos.picture", { game, image }))]);
    const small = await contentOf(await shrink(whole, LONGEST_SIDE, QUALITY));
    return small.length <= LONGEST ? small : "";
  } catch {
    return "";
  }
}

/** As many as one event holds, of those that are asked for and were not sent a moment ago. */
export async function nextPhotos(token: string, sentAt: Map<string, number>) {
  const photos: Record<string, string> = {};
  for (const [image, game] of Object.entries(await call("friends.photos_to_send", { token }))) {
    if (performance.now() - (sentAt.get(image) ?? -Infinity) < AGAIN_MS) continue;
    const photo = await smallPhoto(game, image);
    if (JSON.stringify({ ...photos, [image]: photo }).length > PART) break;
    photos[image] = photo;
    sentAt.set(image, performance.now());
  }
  return photos;
}

export function showPhotos(photos: Record<string, string>): void {
  for (const [image, photo] of Object.entries(photos)) {
    if (photo) providePicture(image, `data:image/jpeg;base64,${photo}`);
  }
}
