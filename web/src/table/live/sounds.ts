import { useEffect, useRef } from "preact/hooks";
import { afterMotion } from "../../motion/animations";
import { playSound } from "../../sound/sounds";
import type { Seen } from "../connection";

const AFTER_THE_CARD_MS = 450;

/** The sounds of a game being played, besides those of its cards: your turn, and how it ended. */
export function useGameSounds({ step, view, seats, automatic }: Seen, settled: boolean) {
  const own = seats.length === 1 ? seats[0] : undefined;
  const waited = useRef(false);
  useEffect(() => {
    const turnCame = waited.current && view.options.length > 0 && !automatic;
    waited.current = own !== undefined && view.to_move !== own;
    if (turnCame) return afterMotion(AFTER_THE_CARD_MS, () => playSound("turn"));
  }, [step]);

  const overAtFirst = useRef(view.result !== null);
  const ended = settled && view.result !== null && !overAtFirst.current;
  useEffect(() => {
    if (!ended) return;
    const { winner } = view.result!;
    playSound(winner === null ? "turn" : own === undefined || own === winner ? "win" : "loss");
  }, [ended]);
}
