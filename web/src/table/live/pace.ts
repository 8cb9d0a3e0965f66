import { useEffect, useState } from "preact/hooks";
import { afterMotion } from "../../motion/animations";
import { useRemembered } from "../../remember";
import type { Connection, Seen } from "../connection";

const MOVE_MS = { normal: 1000, fast: 250 };
const ONLY_MOVE_MS = { normal: 1500, fast: 800 }; // a tap counts after the first 500
const LINGER = 2.2;

export type Pace = ReturnType<typeof usePace>;

/** How long each step stays on show. The computer waits for word that it has been. */
export function usePace(seen: Seen, { lost, send }: Connection, lingering: string[]) {
  const [chosen, setSpeed] = useRemembered("speed", ["normal", "fast"] as const, "normal");
  const [onlyMove, setOnlyMove] = useRemembered("only move", ["played", "asked"], "played");
  const [paused, setPaused] = useState(false);
  const [shown, setShown] = useState(-1);
  const withComputer = seen.players.some((player) => player.bot);
  const speed = withComputer ? chosen : "normal";
  const linger = seen.fresh.some((event) => lingering.includes(event.kind));
  const ms = MOVE_MS[speed] * (linger ? LINGER : 1);
  useEffect(() => {
    if (paused || lost) return;
    return afterMotion(ms, () => {
      if (withComputer) send({ type: "shown", step: seen.step });
      // Only an ending and a hand-over wait for this, and it renders the whole table again.
      if (seen.view.result || seen.kind === "device") setShown(seen.step);
    });
  }, [seen.step, lost, paused, speed]);
  const [fast, automatic] = [speed === "fast", onlyMove === "played"];
  return {
    settled: shown === seen.step,
    withComputer,
    fast,
    paused,
    automatic,
    automaticMs: automatic ? Math.max(ms, ONLY_MOVE_MS[speed]) : undefined,
    toggleFast: () => setSpeed(fast ? "normal" : "fast"),
    togglePause: () => setPaused(!paused),
    toggleAutomatic: () => setOnlyMove(automatic ? "asked" : "played"),
  };
}
