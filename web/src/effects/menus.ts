import type { Text } from "../protocol";

export interface Phrase {
  kind: number;
  label: Text;
  amount: "plain" | "signed" | null;
  words: { key: string; label: Text }[] | null;
  open: boolean;
  names: boolean;
  lasts: boolean;
  scales: boolean;
}

/** What a column can say. A column of conditions has no effects. */
export interface Menus {
  conditions: Phrase[];
  effects: Phrase[];
  counts: Phrase[];
  durations: Phrase[];
  triggers: Phrase[];
  joiner: Text;
  most_branches: number;
}

export interface Pick {
  kind: number;
  amount: string;
  word: string;
  named: boolean;
}

export interface Step extends Pick {
  per?: Pick;
  lasts?: number;
}

export interface Sentence {
  trigger?: number;
  conditions: Pick[];
  optional: boolean;
  branches: Step[][];
}

export function pickOf(phrase: Phrase): Pick {
  const word = phrase.words?.find(({ key }) => key === "") ?? phrase.words?.[0];
  const amount = phrase.amount === "signed" ? "+1" : "1";
  return { kind: phrase.kind, amount, word: word?.key ?? "", named: false };
}

/** The list with one item changed, or without it. */
export function replaced<T>(list: T[], index: number, item?: T): T[] {
  return list.flatMap((old, at) => (at !== index ? [old] : item === undefined ? [] : [item]));
}
