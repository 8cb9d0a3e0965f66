// Passing things between JavaScript and Python, within a worker.

import type { PyProxy } from "pyodide/ffi";

/** Python's `bytes`, as JavaScript gets them. */
export type PyBytes = PyProxy;

/** For an argument, which Pyodide frees after the call. */
export const copyOf = (bytes: PyBytes) => bytes.toJs() as Uint8Array;

/** For a result, which nothing else frees. */
export function take(bytes: PyBytes): Uint8Array {
  const copy = copyOf(bytes);
  bytes.destroy();
  return copy;
}
