import { useEffect, useState } from "preact/hooks";
import { useRemembered } from "../remember";
import type { Seen, Send, Status } from "./connection";

const MOVE_MS = { normal: 1000, fast: 250 };
const LINGER = 2.2;

/** The computer waits for word that a move was shown. This decides when to give it. */
export function usePace(seen: Seen, status: Status, lingering: string[], send: Send) {
  const [speed, setSpeed] = useRemembered("speed", ["normal", "fast"] as const, "normal");
  const [paused, setPaused] = useState(false);
  const [shown, setShown] = useState(-1);
  useEffect(() => {
    if (paused || status !== "open") return;
    const linger = seen.fresh.some((event) => lingering.includes(event.kind));
    const timer = setTimeout(
      () => {
        send({ type: "shown", step: seen.step });
        setShown(seen.step);
      },
      MOVE_MS[speed] * (linger ? LINGER : 1),
    );
    return () => clearTimeout(timer);
  }, [seen.step, status, paused, speed]);
  return {
    settled: shown === seen.step,
    fast: speed === "fast",
    paused,
    toggleFast: () => setSpeed(speed === "fast" ? "normal" : "fast"),
    togglePause: () => setPaused(!paused),
  };
}
