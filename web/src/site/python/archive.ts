// Reads what tools/site/archives.py writes.

import type { PyodideAPI } from "pyodide";
import { readWhole, request } from "./download";

const NEWLINE = 10;

export async function fetchArchive(file: SiteFile, onBytes?: (count: number) => void) {
  const pieces: BlobPart[] = [];
  await readWhole(file, await request(file), (piece) => {
    pieces.push(piece);
    onBytes?.(piece.length);
  });
  const packed = new Blob(pieces.splice(0)).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/** Gives the files' paths. They share the archive's memory. */
export function unpack(archive: Uint8Array, FS: PyodideAPI["FS"], folder: string): string[] {
  let at = archive.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, at))) as [string, number][];
  let made = "";
  for (const [name, size] of index) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) FS.mkdirTree((made = parent));
    FS.writeFile(path, archive.subarray(at, (at += size)), { canOwn: true });
  }
  return index.map(([name]) => `${folder}/${name}`);
}
