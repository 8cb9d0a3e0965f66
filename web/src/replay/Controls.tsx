import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import { afterMotion } from "../motion/animations";

const STEP_MS = 1200;
const LEAP = 10;
// Drawn, since a phone shows ⏮ and ▶ as coloured emoji, or not at all.
const SHAPES = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
};

interface Props {
  step: number;
  last: number;
  /** The step is on show, so autoplay may count down to the next. */
  shown: boolean;
  onStep: (change: (step: number) => number) => void;
}

/** Buttons, a slider, the keyboard and autoplay, for stepping both ways. */
export function Controls({ step, last, shown, onStep }: Props) {
  const { t } = useWords();
  const [playing, setPlaying] = useState(false);
  const move = (by: number) => onStep((from) => Math.max(0, Math.min(last, from + by)));
  function go(by: number) {
    setPlaying(false);
    move(by);
  }
  function toggle() {
    if (!playing && step === last) move(-last);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (step === last) setPlaying(false);
    if (playing && shown) return afterMotion(STEP_MS, () => move(1));
  }, [playing, shown, step]);

  useEffect(() => {
    const leaps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -LEAP, PageDown: LEAP };
    const keys: Record<string, number> = { ...leaps, Home: -last, End: last };
    function press(event: KeyboardEvent) {
      const on = event.target as HTMLElement;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector("dialog") || on.matches("select, textarea")) return;
      const by = keys[event.key];
      if (by !== undefined) go(by);
      else if (event.key === " " && !on.matches("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const button = (shape: keyof typeof SHAPES, label: string, act: () => void, idle = false) => (
    <button
      data-control={shape}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={act}
    >
      <svg viewBox="0 0 24 24" width={22} height={22} aria-hidden="true">
        <path d={SHAPES[shape]} fill="currentColor" />
      </svg>
    </button>
  );
  return (
    <div class="replay-controls" role="group" aria-label={t("Replay")}>
      <div class="steps">
        {button("first", t("To the start"), () => go(-last), step === 0)}
        {button("back", t("One step back"), () => go(-1), step === 0)}
        {playing
          ? button("pause", t("Pause"), toggle)
          : button("play", t("Play", { context: "controls" }), toggle)}
        {button("next", t("One step on"), () => go(1), step === last)}
        {button("last", t("To the end"), () => go(last), step === last)}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t("Step", { context: "controls" })}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setPlaying(false);
          onStep(() => valueAsNumber);
        }}
      />
      <span class="count">
        {step} / {last}
      </span>
    </div>
  );
}
