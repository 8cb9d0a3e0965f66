// Back closes a dialog and stays on the page. For that, the page's entry in the history gets a twin
// above it. The twin stays when a dialog is closed in another way, because removing it takes time
// and would race with a link in the dialog. Back and Forward pass over it instead.
import { useLayoutEffect, useRef } from "preact/hooks";

type Twin = { pair: number; upper: boolean } | null;

const entry = () => history.state as Twin;

/** What Back closes, the topmost last. */
const open: (() => void)[] = [];
let last = { entry: entry(), address: location.href };

const note = () => (last = { entry: entry(), address: location.href });

/** Changes the address for a reload or a bookmark. The page does not follow it. */
export function replaceAddress(hash: string) {
  history.replaceState(history.state, "", hash);
  note();
}

function addTwin() {
  if (entry()?.upper) return;
  const pair = Math.random();
  history.scrollRestoration = "manual"; // or closing a dialog would scroll the page
  history.replaceState({ pair, upper: false }, "");
  history.pushState({ pair, upper: true }, "");
  note();
}

/** While `shown`, Back calls `close` in place of leaving the page. */
export function useBackCloses(close: () => void, shown = true) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!shown) return;
    const mine = () => latest.current();
    open.push(mine);
    addTwin();
    return () => void open.splice(open.indexOf(mine), 1);
  }, [shown]);
}

addEventListener("popstate", () => {
  const [from, to] = [last, entry()];
  if (!to?.pair || to.pair !== from.entry?.pair) return note();
  replaceAddress(from.address); // only one of the two was kept up to date
  if (to.upper) return history.forward();
  if (open.length === 0) return history.back();
  if (open.length > 1) addTwin();
  open.at(-1)!();
});

addEventListener(
  "hashchange",
  (event) => {
    const undone = (event as HashChangeEvent).oldURL === location.href && entry()?.pair;
    if (undone) event.stopImmediatePropagation();
  },
  true,
);
