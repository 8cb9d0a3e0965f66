// The data folder as Python sees it: Emscripten's file system in memory, which here also notes the
// blocks that are written, and reads a photo from its Blob.

import type { PyodideAPI } from "pyodide";
import { asBlob, type Block, type Changes } from "./database";

export const ROOT = "/data";

const BLOCK = 16_384; // bytes
const PHOTO = /\/photos\/[^/]+\.jpg$/;
const NOT_KEPT = /-shm$|^server\.lock$/; // SQLite makes these again
const EIO = 29;

type Transfer = (
  stream: unknown,
  buffer: Int8Array,
  offset: number,
  length: number,
  position: number,
) => number;

/** What is used of a node of MEMFS (Emscripten's library_memfs.js). */
interface Node {
  mode: number;
  mtime: number;
  usedBytes: number;
  contents: Uint8Array<ArrayBuffer> & Record<string, Node>;
  node_ops: {
    mknod: (...how: unknown[]) => Node;
    setattr: (node: Node, changed: { size?: number }) => void;
  };
  stream_ops: { read: Transfer; write: Transfer };
  // Ours:
  written: Set<number>;
  photo?: Blob;
}

interface FileSystem {
  filesystems: { MEMFS: unknown };
  ErrnoError: new (code: number) => Error;
  mount: (type: unknown, options: object, path: string) => Node;
  unmount: (path: string) => void;
  mkdirTree: (path: string) => void;
  create: (path: string, mode: number) => Node;
  isDir: (mode: number) => boolean;
}

declare const FileReaderSync: new () => { readAsArrayBuffer: (blob: Blob) => ArrayBuffer };

const blocksIn = (bytes: number) => Math.max(1, Math.ceil(bytes / BLOCK));

export class Files {
  private readonly system: FileSystem;
  private root?: Node;
  private stored = new Map<string, Node>();

  constructor(pyodide: PyodideAPI) {
    this.system = pyodide.FS as unknown as FileSystem;
    this.system.mkdirTree(ROOT);
  }

  /** The folder then holds these and nothing else. They come in the order of their keys. */
  load(blocks: Block[]): void {
    const { system } = this;
    if (this.root) system.unmount(ROOT);
    this.root = this.watch(system.mount(system.filesystems.MEMFS, {}, ROOT));
    const byPath = new Map<string, Block[]>();
    for (const block of blocks) {
      if (!byPath.get(block.path)?.push(block)) byPath.set(block.path, [block]);
    }
    for (const [path, own] of byPath) {
      system.mkdirTree(`${ROOT}/${path}`.replace(/\/[^/]+$/, ""));
      fill(system.create(`${ROOT}/${path}`, 0o666), own);
    }
    this.stored = this.list();
  }

  changed(): boolean {
    const now = this.list();
    if (now.size !== this.stored.size) return true;
    return [...now].some(([path, node]) => this.stored.get(path) !== node || node.written.size > 0);
  }

  changes(): Changes {
    const now = this.list();
    const changes: Changes = { blocks: [], cuts: [] };
    for (const path of this.stored.keys()) if (!now.has(path)) changes.cuts.push([path, 0]);
    for (const [path, node] of now) {
      const isNew = this.stored.get(path) !== node;
      if (!isNew && node.written.size === 0) continue;
      this.bringIn(node);
      const bytes = node.contents.subarray(0, node.usedBytes);
      const add = (index: number, content: Block["content"]) =>
        changes.blocks.push({ path, index, content, written: node.mtime });
      if (PHOTO.test(path)) {
        add(0, asBlob(bytes));
        continue;
      }
      const count = blocksIn(bytes.length);
      changes.cuts.push([path, count]);
      for (const index of isNew ? Array(count).keys() : node.written) {
        if (index < count) add(index, bytes.slice(index * BLOCK, (index + 1) * BLOCK));
      }
    }
    return changes;
  }

  markStored(): void {
    this.stored = this.list();
    for (const node of this.stored.values()) node.written.clear();
  }

  /** Frees a stored photo's memory. */
  leaveOnDisk(path: string, photo: Blob): void {
    const node = this.stored.get(path);
    if (node) Object.assign(node, { photo, contents: new Uint8Array() });
  }

  private list(folder = this.root!, prefix = "", found = new Map<string, Node>()) {
    for (const [name, node] of Object.entries<Node>(folder.contents)) {
      if (this.system.isDir(node.mode)) this.list(node, `${prefix}${name}/`, found);
      else if (!NOT_KEPT.test(name)) found.set(prefix + name, node);
    }
    return found;
  }

  private watch(node: Node): Node {
    const { node_ops, stream_ops } = node;
    if (this.system.isDir(node.mode)) {
      node.node_ops = { ...node_ops, mknod: (...how) => this.watch(node_ops.mknod(...how)) };
      return node;
    }
    node.written = new Set();
    const note = (start: number, end: number) => {
      this.bringIn(node);
      const first = Math.floor(Math.min(start, node.usedBytes) / BLOCK);
      for (let index = first; index <= end / BLOCK; index++) node.written.add(index);
    };
    node.node_ops = {
      ...node_ops,
      setattr(_, changed) {
        const { size = node.usedBytes } = changed;
        if (size !== node.usedBytes) note(size, size);
        node_ops.setattr(node, changed);
      },
    };
    node.stream_ops = {
      ...stream_ops,
      write(stream, buffer, offset, length, position) {
        note(position, position + length - 1);
        return stream_ops.write(stream, buffer, offset, length, position);
      },
      read: (stream, buffer, offset, length, position) => {
        if (!node.photo) return stream_ops.read(stream, buffer, offset, length, position);
        const bytes = this.bytesOf(node.photo.slice(position, position + length));
        buffer.set(bytes, offset);
        return bytes.length;
      },
    };
    return node;
  }

  private bringIn(node: Node): void {
    if (node.photo) Object.assign(node, { contents: this.bytesOf(node.photo), photo: undefined });
  }

  private bytesOf(blob: Blob): Uint8Array {
    try {
      return new Uint8Array(blob.size ? new FileReaderSync().readAsArrayBuffer(blob) : []);
    } catch {
      throw new this.system.ErrnoError(EIO); // any other error would be the end of Python
    }
  }
}

function fill(node: Node, blocks: Block[]): void {
  const { index, content } = blocks.at(-1)!;
  node.mtime = blocks.reduce((latest, block) => Math.max(latest, block.written), 0);
  if (content instanceof Blob) {
    Object.assign(node, { photo: content, usedBytes: content.size });
    return;
  }
  const contents = new Uint8Array(index * BLOCK + content.length);
  for (const block of blocks) contents.set(block.content as Uint8Array, block.index * BLOCK);
  Object.assign(node, { contents, usedBytes: contents.length });
}
