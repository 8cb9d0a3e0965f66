import "./only-move.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { MoveOption } from "../../messages";
import { afterMotion } from "../../motion/animations";
import { useTable } from "../context";

interface Props {
  option: MoveOption;
  ms: number;
  onPlay: () => void;
}

/** A button that presses itself. Its time starts afresh whenever the player has looked away. */
export function OnlyMove({ option, ms, onPlay }: Props) {
  const { say, t } = useWords();
  const { picked } = useTable();
  const [paused, setPaused] = useState(false);
  const held = useOutOfSight() || paused || !!picked;
  useLayoutEffect(() => {
    if (!held) return afterMotion(ms, onPlay);
  }, [held, ms]);
  return (
    <>
      {!picked && (
        <small class="only-move-note" role="status">
          {paused ? t("This is your only move.") : t("Your only move will play itself.")}
        </small>
      )}
      <button name="pause" onClick={() => setPaused(!paused)}>
        {paused ? t("Resume", { context: "live table" }) : t("Pause")}
      </button>
      <button class="plain only-move" data-move={option.move} onClick={onPlay}>
        {!held && <i key={ms} style={{ animationDuration: `${ms}ms` }} />}
        {say(option.label)}
      </button>
    </>
  );
}

const isOutOfSight = () => document.hidden || document.querySelector("dialog") !== null;

/** Whether the table is in a hidden tab, or behind a dialog. */
function useOutOfSight() {
  const [outOfSight, setOutOfSight] = useState(isOutOfSight);
  useLayoutEffect(() => {
    const look = () => setOutOfSight(isOutOfSight());
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener("visibilitychange", look);
    look();
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return outOfSight;
}
