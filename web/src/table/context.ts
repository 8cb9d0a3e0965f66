import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { tr } from "../language";
import type { Face, GameEvent, GameInfo, Rival, SeatView, Translated } from "../messages";

/** A card that was touched. `zone` is set for the player's own playable zones. */
export interface Picked {
  /** Its first word names where the card lies. */
  id: string;
  reference: string;
  zone?: string;
}

export interface OpenPiles {
  title: Translated;
  piles: { title: Translated; cards: string[]; ordered?: boolean }[];
}

/** What a game's board draws from, and what it may ask the table to do. */
export interface Table {
  game: GameInfo;
  step: number;
  view: SeatView;
  events: GameEvent[];
  fresh: GameEvent[];
  face: (reference: string) => Face;
  /** The seat drawn at the bottom. */
  near: 0 | 1;
  names: [Translated, Translated];
  rivals: (Rival | undefined)[];
  /** Each seat's deck and level. */
  captions: [Translated, Translated];
  signs: (Translated | undefined)[];
  /** A move to point out. */
  marked?: string;
  picked?: Picked;
  pick: (picked?: Picked) => void;
  hover: (reference: string) => void;
  openPiles: (piles: OpenPiles) => void;
  openRule: (id: string) => void;
}

export const TableContext = createContext<Table | null>(null);

/** Whose cards and piles these are, so that they can be seen to move. */
export const SeatContext = createContext<number | undefined>(undefined);

export function useTable() {
  return useContext(TableContext)!;
}

/** A heading such as "You: trash". */
export function owned(name: Translated, what: Translated): Translated {
  return tr("{name}: {what}", { context: "owned", name, what });
}
