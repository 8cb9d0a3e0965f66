import { useEffect, useState } from "preact/hooks";
import { useRemembered } from "../../remember";
import type { Connection, Seen } from "../connection";

const MOVE_MS = { normal: 1000, fast: 250 };
const LINGER = 2.2;

/** The computer waits for word that a move was shown. This decides when to give it. */
export function usePace(seen: Seen, { lost, send }: Connection, lingering: string[]) {
  const [speed, setSpeed] = useRemembered("speed", ["normal", "fast"] as const, "normal");
  const [paused, setPaused] = useState(false);
  const [shown, setShown] = useState(-1);
  const withComputer = seen.players.some((player) => player.bot);
  const fast = withComputer && speed === "fast";
  useEffect(() => {
    if (paused || lost) return;
    const linger = seen.fresh.some((event) => lingering.includes(event.kind));
    const timer = setTimeout(
      () => {
        if (withComputer) send({ type: "shown", step: seen.step });
        setShown(seen.step);
      },
      MOVE_MS[fast ? "fast" : "normal"] * (linger ? LINGER : 1),
    );
    return () => clearTimeout(timer);
  }, [seen.step, lost, paused, fast]);
  return {
    settled: shown === seen.step,
    withComputer,
    fast,
    paused,
    toggleFast: () => setSpeed(fast ? "normal" : "fast"),
    togglePause: () => setPaused(!paused),
  };
}
