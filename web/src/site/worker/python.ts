// What the workers share in dealing with their Python.

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { forgetImported } from "../python/start";

const SETTLED_MS = 5000;

/** Later, so that it delays neither the first hand nor the first move. */
export function freeMemorySoon(pyodide: PyodideAPI): void {
  setTimeout(() => forgetImported(pyodide), SETTLED_MS);
}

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
