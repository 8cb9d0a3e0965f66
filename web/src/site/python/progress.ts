// How far the engine has loaded, for the page to show.

import { sharedState } from "../sharedState";

export type EngineState = { share: number } | { ready: true } | { retry: () => void };

const state = sharedState<EngineState>({ share: 0 });

export const useEngineState = state.useValue;

export function setEngineState(next: EngineState): void {
  // A worker's last report can arrive after its end. Only a new start, at 0, may follow that.
  if ("share" in next && next.share > 0 && !("share" in state.get())) return;
  state.set(next);
}
