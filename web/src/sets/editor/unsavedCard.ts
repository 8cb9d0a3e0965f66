// What is typed for a card. The browser keeps it until it is saved, so that leaving loses nothing.

import { useLayoutEffect, useState } from "preact/hooks";
import { keep, recall } from "../../decks/kept";
import type { Cells } from "../labels";

/** `first` is what the fields start with, and `stored` is the saved card that the edit rests on. */
export function useUnsavedCard(key: string, first: Cells, stored: Cells) {
  const baseKey = `${key}/rests-on`;
  const [start, setStart] = useState(first);
  const [restored, setRestored] = useState(() => recall<Cells>(key));
  const [cells, setCells] = useState(restored ?? start);
  const [restsOn, setRestsOn] = useState(() => (restored && recall<Cells>(baseKey)) ?? stored);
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
  function startFrom(fresh = start) {
    setStart(fresh);
    setCells(fresh);
    setRestsOn(stored);
    setRestored(undefined);
  }
  /** Takes a column's value from now on as resting on what another window saved. */
  function rebase(name: string, value: string, saved: Cells) {
    setCells((old) => ({ ...old, [name]: value }));
    setRestsOn((old) => ({ ...old, [name]: saved[name] ?? "" }));
  }
  return { cells, setCells, restsOn, isBack: !!restored && unsaved, startFrom, rebase, forget };
}
