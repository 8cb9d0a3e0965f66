// An import and its corrections, kept until it is saved. A sheet can be too large for localStorage.

import { del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import type { ImportChoices, ImportedSheet } from "../../messages";

export type Choices = Required<ImportChoices>;

export interface UnsavedImport {
  sheet: ImportedSheet;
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
