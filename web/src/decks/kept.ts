// Drafts and rule options, as JSON in the browser's storage.

import * as storage from "../parts/storage";

export const { keptKeys } = storage;

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(storage.recall(key)) as T;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  storage.keep(key, value === undefined ? "" : JSON.stringify(value));
}
