import { useState } from "preact/hooks";
import { keep, recall } from "./parts/storage";

/** One of a few choices, as state that outlasts a reload. */
export function useRemembered<T extends string>(key: string, allowed: readonly T[], usual: T) {
  const [chosen, setValue] = useState(() => recall(key));
  const value = allowed.find((it) => it === chosen) ?? usual;
  function remember(next: T) {
    setValue(next);
    keep(key, next);
  }
  return [value, remember] as const;
}
