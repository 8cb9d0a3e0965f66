// What the server sends. Every word about the rules arrives in both languages.

export interface Text {
  en: string;
  ja: string;
}

export interface Face {
  reference: string;
  number: string;
  name: Text;
  text: string;
  text_only: boolean;
  image: string;
  invented: boolean;
}

export interface Explained {
  source?: Text;
  ruling?: Text;
}

export interface Rule extends Explained {
  id: string;
  title: Text;
  table?: (Text | string)[][];
}

export interface RuleOption extends Explained {
  name: string;
  rule: string;
  label: Text;
  default: string;
  values?: { value: string; label: Text }[];
  low?: number;
  high?: number;
}

export interface Game {
  name: string;
  title: Text;
  published: Text;
  tagline: Text;
  credit: Text;
  basics: Text[];
  chapters: { title: Text; rules: Rule[] }[];
  options: RuleOption[];
  presets: { label: Text; rules: Record<string, string> }[];
  words: Record<string, Text>;
  cover: Face[];
  decks: { id: string; name: Text; about: Text }[];
}

export interface Order {
  game: string;
  /** A saved set's id, or "" for the built-in set. */
  card_set: string;
  decks: [string, string];
  bots: [string | null, string];
  rules: Record<string, string>;
}

export interface Pile {
  title: Text;
  cards: { face: Face; copies: number }[];
}

export interface Refusal {
  rule: string;
  text: Text;
}

export interface Option {
  move: string;
  card: string | null;
  label: Text;
}

export interface Touch extends Option {
  refusal: Refusal | null;
}

export interface GameEvent {
  kind: string;
  seat: number | null;
  cards: string[];
  number: number;
  word: string;
  text: Text;
}

/** What a viewer knows of a player's hand and deck, in any game. */
export interface Hidden {
  deck_size: number;
  hand_size: number;
  hand: string[];
  on_deck: string[];
  under_deck: string[];
  unseen: string[] | null;
  changes: { stat: string; amount: number; word: string; lasts: string }[];
}

export interface View<Board = unknown> {
  seat: number | null;
  to_move: number | null;
  result: { winner: number | null; rule: string; text: Text } | null;
  /** What a card's effect is asking, and how many cards are still to be picked for it. */
  question: { card: string; text: Text; picks: number } | null;
  options: Option[];
  touches: Record<string, Touch[]>;
  board: Board;
  first_event: number;
  events: GameEvent[];
}

export interface Update {
  type: "update";
  step: number;
  order: Order;
  /** The decks' names, and how many text-only cards they hold together. */
  lineup: { decks: [Text, Text]; text_only: number };
  stuck: boolean;
  view: View;
  faces: Record<string, Face>;
}

export type Message = Update | ({ type: "refused" } & Refusal);
