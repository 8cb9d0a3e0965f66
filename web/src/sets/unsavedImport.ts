// An import and its corrections, kept until it is saved. A sheet can be too large for localStorage.

import { del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import type { MatchBy, Sheet } from "./shapes";

export interface Choices {
  into: string;
  name: string;
  replacing: boolean;
  keep_as_text: boolean;
  take_copies: boolean;
  answers: Record<number, string>;
  match_by: MatchBy | null;
}

export interface UnsavedImport {
  sheet: Sheet;
  leftOut: number[];
  choices: Choices;
}

/** Where a browser forbids storage, the import holds until the page closes. */
async function stored<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

export function useUnsavedImport(key: string) {
  const [state, setState] = useState<{ unsaved?: UnsavedImport; restored: boolean }>();
  useEffect(() => {
    void stored(() => get<UnsavedImport>(key)).then((unsaved) =>
      setState({ unsaved, restored: unsaved !== undefined }),
    );
  }, [key]);
  return {
    ...state,
    loaded: state !== undefined,
    change(unsaved: UnsavedImport) {
      setState((old) => ({ unsaved, restored: old?.restored ?? false }));
      void stored(() => set(key, unsaved));
    },
    async forget() {
      await stored(() => del(key));
      setState({ restored: false });
    },
  };
}
