import { useEffect, useState } from "preact/hooks";

/** A value that any code may set, and that components follow with `useValue`. */
export function sharedState<T extends object | string>(value: T) {
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set: (next: T) => {
      value = next;
      for (const listener of listeners) listener(next);
    },
    useValue: (): T => {
      const [shown, show] = useState(value);
      useEffect(() => {
        show(value);
        listeners.add(show);
        return () => void listeners.delete(show);
      }, []);
      return shown;
    },
  };
}
