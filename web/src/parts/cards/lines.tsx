// Lines under a card's name. A narrow card shows only the main value's number.

import { useWords } from "../../language";
import type { Translated } from "../../messages";

export function MainValue({ label, value }: { label: string; value?: number }) {
  return (
    <span class="values">
      <span class="print">{label}</span>
      <b>{value}</b>
    </span>
  );
}

interface Props {
  text: Translated | null;
  tag?: string;
  tagKind?: string;
}

/** A condition or an effect, if the card has one. */
export function Sentence({ text, tag, tagKind = "" }: Props) {
  const { say } = useWords();
  if (!text) return null;
  return (
    <span class="print">
      {tag && <span class={`tag ${tagKind}`}>{tag}</span>}
      {say(text)}
    </span>
  );
}
