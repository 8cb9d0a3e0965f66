import type { Face, Text } from "../protocol";

export interface Named {
  key: string;
  label: Text;
}

export interface Source extends Named {
  /** `card` is null where the asker cannot tell which it is. */
  cards: { at: number; card: string | null; label: Text }[];
  targets: Named[];
}

export interface Figure extends Named {
  low: number;
  high: number;
  step: number;
  lasts: Named[];
}

/** What may be done to one player. `draw` and `look` are the most cards. */
export interface Offers {
  sources: Source[];
  draw: number;
  look: number;
  numbers: Figure[];
}

/** `GET tables/TOKEN/adjustable?seat=`. */
export interface Menu {
  step: number;
  /** Why nothing can be adjusted now. */
  blocked: Text | null;
  players: Offers[];
  faces: Record<string, Face>;
}
