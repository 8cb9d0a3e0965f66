// Text that outlasts a reload. Where a browser forbids storage, it holds until the page closes.

const held = new Map<string, string>();

export function recall(key: string): string {
  try {
    return held.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function keep(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    held.set(key, value);
  }
}
