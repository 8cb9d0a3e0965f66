import type { ChosenPhrase, MenuPhrase } from "../messages";

export function pickOf(phrase: MenuPhrase): ChosenPhrase {
  const word = phrase.words?.find(({ key }) => key === "") ?? phrase.words?.[0];
  const amount = phrase.amount === "signed" ? "+1" : "1";
  return { kind: phrase.kind, amount, word: word?.key ?? "", named: false };
}

/** The list with one item changed, or without it. */
export function replaced<T>(list: T[], index: number, item?: T): T[] {
  return list.flatMap((old, at) => (at !== index ? [old] : item === undefined ? [] : [item]));
}
