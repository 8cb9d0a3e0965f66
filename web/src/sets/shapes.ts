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

export interface Listing {
  set: CardSet;
  next_number: string;
  page: number;
  pages: number;
  cards: Entry[];
}

export interface Problem {
  row: number;
  column: string;
  heading: string;
  text: Text;
}

export interface Checked extends Entry {
  faults: Problem[];
  warnings: Problem[];
  as_text: Cells | null;
}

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

export interface Preview {
  id: string;
  places: Record<string, number>;
  problems: Problem[];
  warnings: Problem[];
  added: number;
  sample: Entry[];
  changed: Change[];
  removed: Cells[];
  unchanged: number;
  tally: Tally;
}
