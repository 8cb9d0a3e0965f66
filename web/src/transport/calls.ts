// Calling the application, and carrying files to and from it.

import { tr } from "../language";
import type { File as SentFile, Translated } from "../messages";
import { ON_SITE } from "../onSite";
import { http } from "./http";
import { Problems, type PictureAddress, type Transport } from "./transport";

const MOST_MEGABYTES = 20;
const DOWNLOAD_MS = 60_000;

export let transport: Transport = http;

/** The site's entry gives its own, so that none of the site's code is in the desktop's page. */
export function setTransport(chosen: Transport): void {
  transport = chosen;
}

export const call: Transport["call"] = (...asked) => transport.call(...asked);

/** Only a built-in drawing or a kept photo has an address. Any other `image` cell is just text. */
export function pictureAddress(game: string, image: string): PictureAddress | undefined {
  const isPicture = /^(art\/[\w-]+\.svg|photos\/\w+\.jpg)$/.test(image);
  return isPicture ? transport.pictureAddress(game, image) : undefined;
}

/** What to tell the player about a call that failed. */
export function problemsOf(error: unknown): Translated[] {
  if (error instanceof Problems) return error.lines;
  if (ON_SITE) return [tr("That could not be finished. Reload the page, then try again.")];
  return [
    tr(
      "Fudaba is not answering. Check that its window is still open on the computer that runs it, then try again.",
    ),
  ];
}

/** A file's content as a request carries it. */
export async function contentOf(file: Blob): Promise<string> {
  // The server would hang up in the middle of the upload, and its reason would be lost.
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    const most = MOST_MEGABYTES;
    throw new Problems([tr("This file is larger than the limit of {most} MB", { most })]);
  }
  const reader = new FileReader();
  await new Promise((done, fail) => {
    reader.onload = done;
    reader.onerror = fail;
    reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  });
  return (reader.result as string).split(",")[1] ?? "";
}

export function download({ name, content }: SentFile): void {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  saveBlob(name, new Blob([bytes], { type: "application/octet-stream" }));
}

export function saveBlob(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
