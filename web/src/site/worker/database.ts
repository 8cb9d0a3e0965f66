// The data folder's lasting copy, in IndexedDB. A file is kept in blocks, so that a move writes
// only the few that it changed.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";

/** A photo is one block and a Blob, which the browser leaves on the disk until it is read. */
export interface Block {
  path: string;
  index: number;
  content: Uint8Array<ArrayBuffer> | Blob;
  written: number;
}

/** `revision` is new with each commit, and "" before the first. */
export interface Snapshot {
  revision: string;
  blocks: Block[];
}

export interface Changes {
  blocks: Block[];
  /** Each file loses its blocks from this index on. */
  cuts: [path: string, index: number][];
}

interface Schema extends DBSchema {
  blocks: { key: [string, number]; value: Block };
  about: { key: "revision"; value: string };
}

const NAME = "fudaba-data";

let connection: Promise<IDBPDatabase<Schema>> | undefined;

type Use<T> = (database: IDBPDatabase<Schema>) => Promise<T>;

/** An iPhone may close a connection while the page sleeps, and say so only when it is next used. */
const using = <T>(use: Use<T>) => attempt(use).catch(() => attempt(use));

async function attempt<T>(use: Use<T>): Promise<T> {
  const opened = (connection ??= openDB<Schema>(NAME, 1, {
    upgrade(database) {
      database.createObjectStore("blocks", { keyPath: ["path", "index"] });
      database.createObjectStore("about");
    },
    blocking: () => drop(),
    terminated: () => drop(),
  }));
  function drop() {
    if (connection === opened) connection = undefined;
    opened.then((database) => database.close()).catch(() => {});
  }
  try {
    return await use(await opened);
  } catch (error) {
    drop();
    throw error;
  }
}

export function readAll(): Promise<Snapshot> {
  return using(async (database) => {
    const reading = database.transaction(["blocks", "about"]);
    const [blocks, revision = ""] = await Promise.all([
      reading.objectStore("blocks").getAll(),
      reading.objectStore("about").get("revision"),
      reading.done,
    ]);
    return { revision, blocks };
  });
}

export const asBlob = (photo: Block["content"]) =>
  photo instanceof Blob ? photo : new Blob([photo], { type: "image/jpeg" });

export async function readPhoto(path: string): Promise<Blob | undefined> {
  const block = await using((database) => database.get("blocks", [path, 0]));
  return block && asBlob(block.content);
}

/**
 * All or nothing, and on the disk when it gives the new revision. It gives none, and writes
 * nothing, unless what is stored is still the revision that the changes rest on.
 */
export async function write(restsOn: string, changes: Changes): Promise<string | undefined> {
  try {
    return await writeAsGiven(restsOn, changes);
  } catch (error) {
    if (isFull(error) || !changes.blocks.some(({ content }) => content instanceof Blob))
      throw error;
    // Safari's private windows take no Blob. They keep everything in memory in any case.
    return writeAsGiven(restsOn, {
      ...changes,
      blocks: await Promise.all(changes.blocks.map(asBytes)),
    });
  }
}

export const isFull = (error: unknown) => (error as Error | null)?.name === "QuotaExceededError";

async function asBytes({ content, ...block }: Block): Promise<Block> {
  const bytes = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
  return { ...block, content: bytes };
}

function writeAsGiven(restsOn: string, { blocks, cuts }: Changes) {
  return using(async (database) => {
    const writing = database.transaction(["blocks", "about"], "readwrite", {
      durability: "strict",
    });
    const [store, about] = [writing.objectStore("blocks"), writing.objectStore("about")];
    async function ask() {
      if (((await about.get("revision")) ?? "") !== restsOn) return undefined;
      const revision = crypto.randomUUID();
      const asked: Promise<unknown>[] = [];
      try {
        for (const [path, index] of cuts) {
          asked.push(store.delete(IDBKeyRange.bound([path, index], [path, Infinity])));
        }
        for (const block of blocks) asked.push(store.put(block));
        asked.push(about.put(revision, "revision"));
        writing.commit(); // or it would first wait for this worker to hear of each request
      } catch (error) {
        writing.abort(); // or the part that was asked for would be committed
        throw error;
      } finally {
        void Promise.allSettled(asked); // `done` tells of any failure
      }
      return revision;
    }
    return (await Promise.all([ask(), writing.done]))[0];
  });
}
