// Carrying a file that is too large for one call.

import { tr } from "../language";
import type { MadeBackup } from "../messages";
import { call, contentOf, saveBlob } from "../transport/calls";
import { Problems } from "../transport/transport";

const PIECE = 2 * 2 ** 20;

type OnShare = (share: number) => void;

/** Gives the name by which the application holds it, until `release`. */
export async function upload(file: Blob, onShare: OnShare, stop: AbortSignal): Promise<string> {
  const transfer = await call("transfers.begin", { size: file.size });
  try {
    for (let at = 0; at < file.size; at += PIECE) {
      onShare(at / file.size);
      const content = await contentOf(file.slice(at, at + PIECE)).catch(() => {
        throw new Problems([tr("That file could not be read. Choose it again")]);
      });
      await call("transfers.send", { transfer, at, content });
      stop.throwIfAborted();
    }
  } catch (error) {
    release(transfer);
    throw error;
  }
  return transfer;
}

export async function save(
  { transfer, name, size }: Pick<MadeBackup, "transfer" | "name" | "size">,
  onShare: OnShare,
): Promise<void> {
  // A browser may keep a Blob on the disk, so each piece becomes one at once.
  const pieces: Blob[] = [];
  try {
    for (let at = 0; at < size; at += pieces.at(-1)!.size) {
      onShare(at / size);
      const letters = atob(await call("transfers.piece", { transfer, at }));
      const bytes = new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));
      pieces.push(new Blob([bytes]));
    }
  } finally {
    release(transfer);
  }
  saveBlob(name, new Blob(pieces, { type: "application/octet-stream" }));
}

/** The application drops old ones by itself, so a failure here does no harm. */
export function release(transfer: string): void {
  call("transfers.end", { transfer }).catch(() => {});
}
