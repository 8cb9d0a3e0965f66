// How far the engine has loaded, for the page to show.

import { useEffect, useState } from "preact/hooks";

export type EngineState = { share: number } | { ready: true } | { retry: () => void };

let state: EngineState = { share: 0 };
const listeners = new Set<(state: EngineState) => void>();

export function setEngineState(next: EngineState): void {
  // A worker's last report can arrive after its end. Only a new start, at 0, may follow that.
  if ("share" in next && next.share > 0 && !("share" in state)) return;
  state = next;
  for (const listener of listeners) listener(state);
}

export function useEngineState(): EngineState {
  const [shown, setShown] = useState(state);
  useEffect(() => {
    setShown(state);
    listeners.add(setShown);
    return () => void listeners.delete(setShown);
  }, []);
  return shown;
}
