// What the deck builder's routes send.

import type { Face, Text } from "../protocol";

/** For each section, one card's key per copy, with its sticker. */
export type Sections = Record<string, string[]>;

/** Each key's number and name, which are all that is known of a card once it is gone. */
export type Labels = Record<string, [number: string, name: string]>;

export interface Held {
  sections: Sections;
  labels: Labels;
  /** Of the saved deck that this one is, or was changed from. */
  version: string;
}

export interface Listed {
  id: string;
  name: Text;
  cards: number;
  absent: number;
  version: string;
  legal: boolean;
}

export interface Shelved {
  card_set: string;
  sets: { id: string; name: string }[];
  starters: Listed[];
  saved: Listed[];
  strays: Pick<Listed, "id" | "version">[];
  problems: Text[];
}

export interface Section {
  name: string;
  title: Text;
  ordered: boolean;
  size: number;
  fill: Text | null;
}

export interface Facet {
  name: string;
  title: Text;
  groups: { key: string; label: Text; count: number }[];
}

export interface Outline {
  sections: Section[];
  facets: Facet[];
  stickers: { key: string; label: Text }[];
}

export interface Entry {
  /** It names the card even after a renumbering. */
  key: string;
  face: Face & { text_only: boolean };
  summary: Text;
  sections: string[];
  owned: number;
}

export interface Found {
  total: number;
  page: number;
  pages: number;
  cards: Entry[];
}

export interface Problem {
  text: Text;
  rule: string;
  row: number;
  fixes?: { face: Face; summary: Text; line: string }[];
}

export interface Judged {
  problems: Problem[];
  warnings: Problem[];
  cards: Record<string, Entry>;
  absent: Record<string, Text>;
  charts: Facet[];
  draws: {
    note: Text;
    moments: { title: Text; drawn: number }[];
    cards: { name: Text; copies: number; chances: number[] }[];
  };
  lacks: Text[] | null;
}

export interface Read {
  name: Text;
  sections: Sections;
  labels?: Labels;
  problems: Problem[];
  warnings: Problem[];
}

export type Opened = Read & Held & { kept: Omit<Held, "version"> | null };

export interface Holdings {
  kinds: number;
  copies: number;
  cards: Record<string, number>;
  stickers: Record<string, number>;
  absent: { key: string; copies: number; why: Text }[];
  problems: Text[];
}
