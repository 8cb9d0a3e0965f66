// What the server sends about card sets.

import type { Face, Text } from "../protocol";

export type Cells = Record<string, string>;

export interface Column {
  name: string;
  label: Text;
  kind: "number" | "line" | "text" | "amount" | "word" | "words" | "yes" | "phrases" | "picture";
  choices: { key: string; label: Text }[];
  open: boolean;
  seldom?: boolean;
  /** Another column, and those of its values that give this one a use. */
  used_when: [string, string[]] | null;
}

export interface Tally {
  cards: number;
  drafts: number;
  text_only: number;
}

export interface CardSet extends Tally {
  id: string;
  name: string;
  deleted: boolean;
  /** An earlier version, which goes back into its set. */
  is_version: boolean;
  saved: number;
}

export interface Shelved {
  columns: Column[];
  sets: CardSet[];
  problems: Text[];
}

/** A draft has no face. `typed` has its cells in each language's words. */
export interface Entry {
  cells: Cells;
  typed: Record<keyof Text, Cells>;
  face: Face | null;
  needs: Text[];
}

export interface Stored extends Entry {
  identity: string;
}

export interface Listing {
  set: CardSet;
  next_number: string;
  page: number;
  pages: number;
  cards: Stored[];
}

export interface Problem {
  row: number;
  column: string;
  heading: string;
  text: Text;
}

/** `taken` and `conflicts` are columns that another window changed, as `stored` has them. */
export interface Checked extends Entry {
  faults: Problem[];
  warnings: Problem[];
  as_text: Cells | null;
  taken: string[];
  conflicts: string[];
  stored: Stored | null;
}

/** Nothing is saved until `conflicts` are settled, or `consequences` are confirmed. */
export type Saved =
  | { conflicts: string[] }
  | { consequences: Text[] }
  | { next_number: string; replaced: Cells | null };

export interface Sheet {
  header: string[];
  header_row: number;
  rows: Record<number, string[]>;
  notes: Text[];
}

export interface Change {
  row: number;
  cells: Cells;
  differences: { column: string; label: Text; before: Text; after: Text }[];
}

export interface Difference {
  rests_on: string;
  consequences: Text[];
  added: number;
  sample: Entry[];
  changed: Change[];
  removed: Cells[];
  unchanged: number;
  tally: Tally;
}

export type MatchBy = "number" | "name";

/** `candidates` are by identity. The answer is one of those, or "" for a new card. */
export interface Question {
  row: number;
  card: Text;
  candidates: Record<string, Text>;
  answer: string | null;
}

export interface Preview extends Difference {
  id: string;
  places: Record<string, number>;
  problems: Problem[];
  warnings: Problem[];
  questions: Question[];
  copies: number;
  recounted: number;
}
