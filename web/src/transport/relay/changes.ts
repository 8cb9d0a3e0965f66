// Whatever changes about relays, all who care look again: there are only a few of them.

const watchers = new Set<() => void>();
let due = false;

/** Gives what ends it. */
export function onChange(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function announce(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
  });
}
