// What the coach's routes send.

import type { Text } from "../protocol";
import type { Shown } from "../table/scene";

export interface Reason {
  kind: string;
  text: Text;
  rule: string;
}

/** One option as the coach sees it. `error` is the standard error of `chance`. */
export interface Advice {
  move: string;
  label: Text;
  chance: number;
  error: number;
  reasons: Reason[];
}

/** The options come best first. One that is `behind` is so by more than the search's noise. */
export interface Hinted {
  options: (Advice & { behind: boolean })[];
  verdict: Reason;
  games: number;
  cut_short: boolean;
  /** Whether the opponent's list is a guess, which the errors then cover. */
  guessed: boolean;
}

export interface Decision {
  number: number;
  step: number;
  played: Advice;
  best: Advice;
  mistake: boolean;
}

/** One seat's review, which is finished when it has `total` decisions. */
export interface Review {
  game: string;
  rules: Record<string, string>;
  seat: number;
  seats: number[];
  names: Text[];
  bots: string[];
  total: number;
  decisions: Decision[];
  /** Decisions by their number. */
  costliest: number[];
  outcome: number;
}

export interface LessonStep {
  number: number;
  steps: number;
  say: Text;
  /** Whether it waits for a move, or only to be read. */
  asks: boolean;
  marked: string | null;
  wrong: Text | null;
  new_scene: boolean;
  /** The boards on the way here, and last this step's own. */
  frames: Omit<Shown, "step">[];
}
