// Drafts and rule options, as JSON. Where storage is forbidden, they last until the page closes.

const unstored = new Map<string, string>();

export function recall<T>(key: string): T | undefined {
  try {
    return (JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null") as T) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  unstored.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value !== undefined) unstored.set(key, JSON.stringify(value));
  }
}

export function keptKeys(prefix: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Those of this visit are all there are.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}
