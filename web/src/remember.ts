import { useState } from "preact/hooks";

/** State that outlasts a reload. Some browsers forbid storage, and then it just does not. */
export function useRemembered<T extends string>(key: string, allowed: readonly T[], usual: T) {
  const [value, setValue] = useState(() => {
    try {
      const stored = localStorage.getItem(key);
      return allowed.find((choice) => choice === stored) ?? usual;
    } catch {
      return usual;
    }
  });
  function remember(next: T) {
    setValue(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // It still holds until the page closes.
    }
  }
  return [value, remember] as const;
}
