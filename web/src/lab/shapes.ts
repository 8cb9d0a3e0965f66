// What the lab's routes take and send.

import type { Sections } from "../decks/shapes";
import type { Text } from "../protocol";

export type Kind = "match" | "league" | "cards" | "optimize" | "rulings";

export interface Ask {
  kind: Kind;
  game: string;
  card_set: string;
  rules: Record<string, string>;
  decks: string[];
  bots: string[];
  games: number;
  seed: number;
  options: string[];
  owned: boolean;
  any_size: boolean;
  any_stickers: boolean;
}

export interface Table {
  title: Text;
  header: Text[];
  rows: Text[][];
  /** So many columns hold words, and the others figures. */
  words: number;
}

export interface Report {
  findings: Text[];
  plots: Text[];
  tables: Table[];
  notes: Text[];
  deck: { name: Text; sections: Sections } | null;
}

export interface Job {
  id: string;
  ask: Ask;
  decks: Text[];
  state: "waiting" | "running" | "stopping" | "stopped" | "done" | "failed";
  played: number;
  planned: number;
  seconds: number;
  problems: Text[];
  report?: Report | null;
}
