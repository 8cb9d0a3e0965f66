// `StoredFolder` of hosts/browser/javascript.py.

import { isFull, readAll, readPhoto, write, type Snapshot } from "./database";
import { ROOT, type Files } from "./files";

/** `onOutdated` is called when the application's memory no longer matches what is stored. */
export function storedFolder(files: Files, snapshot: Snapshot, onOutdated: () => void) {
  let { revision } = snapshot;
  files.load(snapshot.blocks);
  return {
    path: ROOT,
    changed: () => files.changed(),
    async commit() {
      try {
        const changes = files.changes();
        const next = await write(revision, changes);
        if (!next) return "elsewhere";
        revision = next;
        files.markStored();
        const photos = changes.blocks.filter(({ content }) => content instanceof Blob);
        await Promise.allSettled(
          photos.map(async ({ path }) => {
            const photo = await readPhoto(path);
            if (photo) files.leaveOnDisk(path, photo);
          }),
        );
        return "stored";
      } catch (error) {
        console.warn(error);
        return isFull(error) ? "full" : "failed";
      }
    },
    async revert() {
      const stored = await readAll().catch(() => undefined);
      if (stored?.revision === revision) files.load(stored.blocks);
      else onOutdated();
      return stored?.revision === revision;
    },
  };
}
