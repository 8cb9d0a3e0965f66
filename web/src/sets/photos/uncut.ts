// Photos of several cards that are still to be cut. The browser keeps them, so a reload loses none.

import { createStore, del, get, keys, set } from "idb-keyval";
import { tr } from "../../language";
import { Problems } from "../../transport/transport";

const store = createStore("fudaba-uncut-photos", "photos");

function notKept(): never {
  throw new Problems([tr("The browser could not keep the photo. Its storage may be full")]);
}

/** Their keys, in the order that they were chosen. */
export async function uncutPhotos(setId: string): Promise<string[]> {
  return (await keys<string>(store).catch(notKept)).filter((key) => key.startsWith(`${setId}/`));
}

export async function keepUncut(setId: string, file: Blob): Promise<void> {
  const last = Number((await uncutPhotos(setId)).at(-1)?.split("/")[1] ?? 0);
  // As bytes, since Safari's private windows refuse to store a Blob.
  const bytes = await file.arrayBuffer();
  await set(`${setId}/${Math.max(Date.now(), last + 1)}`, bytes, store).catch(notKept);
}

export const uncutPhoto = async (key: string) =>
  new Blob([(await get<ArrayBuffer>(key, store).catch(notKept)) ?? ""]);

export const forgetUncut = (key: string) => del(key, store).catch(notKept);
