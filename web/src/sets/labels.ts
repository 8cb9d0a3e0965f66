import { joined, tr } from "../language";
import type { SetTally, Translated } from "../messages";

export type Cells = Record<string, string>;

export function titleOf({ number, name = "" }: Cells): string {
  return number ? `No.${number} ${name}` : name;
}

export function tallyOf({ cards, drafts, text_only }: SetTally): Translated {
  const parts = [
    cards === 1 ? tr("1 card", { context: "set" }) : tr("{cards} cards", { context: "set", cards }),
  ];
  if (drafts === 1) parts.push(tr("1 is a draft, not yet playable"));
  if (drafts > 1) parts.push(tr("{drafts} are drafts, not yet playable", { drafts }));
  if (text_only) parts.push(tr("{text_only} text only", { text_only }));
  return joined(parts);
}
