// What is typed for a card. The browser keeps it until it is saved, so that leaving loses nothing.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { keep, recall } from "../../decks/kept";
import type { Cells } from "../labels";

interface Typing {
  start: Cells;
  cells: Cells;
  restsOn: Cells;
  restored: boolean;
}

/**
 * `first` is what the fields start with, and `stored` is the saved card that the edit rests on.
 * Another `key` brings another card into the same fields, so a phone's keyboard stays up.
 */
export function useUnsavedCard(key: string, first: Cells, stored: Cells) {
  const baseKey = `${key}/rests-on`;
  const opened = useMemo((): Typing => {
    const back = recall<Cells>(key);
    const restsOn = (back && recall<Cells>(baseKey)) ?? stored;
    return { start: first, cells: back ?? first, restsOn, restored: !!back };
  }, [key]);
  const [last, setLast] = useState({ since: opened, typing: opened });
  const now = (state: typeof last) => (state.since === opened ? state.typing : opened);
  const update = (change: (old: Typing) => Partial<Typing>) =>
    setLast((old) => ({ since: opened, typing: { ...now(old), ...change(now(old)) } }));
  const { start, cells, restsOn, restored } = now(last);
  const unsaved = Object.keys({ ...start, ...cells }).some(
    (name) => (cells[name] ?? "") !== (start[name] ?? ""),
  );
  function forget() {
    keep(key, undefined);
    keep(baseKey, undefined);
  }
  useLayoutEffect(() => {
    if (!unsaved) return forget();
    keep(baseKey, restsOn);
    keep(key, cells);
  }, [cells, restsOn]);
  return {
    cells,
    restsOn,
    isBack: restored && unsaved,
    forget,
    setCells: (change: (old: Cells) => Cells) => update((old) => ({ cells: change(old.cells) })),
    startFrom: (fresh = start) =>
      update(() => ({ start: fresh, cells: fresh, restsOn: stored, restored: false })),
    /** Takes a column's value from now on as resting on what another window saved. */
    rebase: (name: string, value: string, saved: Cells) =>
      update((old) => ({
        cells: { ...old.cells, [name]: value },
        restsOn: { ...old.restsOn, [name]: saved[name] ?? "" },
      })),
  };
}
