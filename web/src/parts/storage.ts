// Text that outlasts a reload. Where a browser forbids storage, it holds until the page closes.

const held = new Map<string, string>();

export function recall(key: string): string {
  try {
    return held.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** Keeping "" forgets the key. */
export function keep(key: string, value: string): void {
  held.delete(key);
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    if (value) held.set(key, value);
  }
}

export function keptKeys(prefix: string): string[] {
  const keys = new Set(held.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Those of this visit are all there are.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}
