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
  /** Null for as many as answer within five minutes. */
  games: number | null;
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
  deck: { name: Text; sections: Sections; labels: Record<string, [string, string]> } | null;
  games: number;
  /** So many of the games, which come first, only chose the candidates. */
  screened: number;
}

export interface Job {
  id: string;
  ask: Ask;
  decks: Text[];
  made: number;
  state: "waiting" | "running" | "stopping" | "stopped" | "interrupted" | "done" | "failed";
  played: number;
  planned: number;
  screening: boolean;
  seconds_left: number | null;
  problems: Text[];
  report?: Report | null;
}

export interface Unreadable {
  id: string;
  state: "unreadable";
  problems: Text[];
}
