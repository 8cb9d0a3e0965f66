// What the deck builder's routes send.

import type { Face, Text } from "../protocol";

/** For each section, one card reference per copy. */
export type Sections = Record<string, string[]>;

export interface Listed {
  id: string;
  name: Text;
  cards: number;
  legal: boolean;
}

export interface Shelved {
  card_set: string;
  sets: { id: string; name: string }[];
  starters: Listed[];
  saved: Listed[];
  strays: string[];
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
  problems: Problem[];
  warnings: Problem[];
}

export interface Holdings {
  kinds: number;
  copies: number;
  stickers: Record<string, number>;
  problems: Text[];
}
