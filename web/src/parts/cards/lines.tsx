// A card's name, and the lines under it.

import { useWords } from "../../language";
import type { Translated } from "../../messages";

// Japanese has no spaces, but a word usually ends where its kana do, or where katakana begin.
const WORD_ENDS = /(?<=\p{sc=Hira})(?=[\p{sc=Han}\p{sc=Kana}])|(?<=\p{sc=Han})(?=\p{sc=Kana})/u;

/** It wraps between its words. */
export function Name({ name }: { name: string }) {
  return (
    <span class="name">
      <span>{name.split(WORD_ENDS).map((word, at) => [at > 0 && <wbr />, word])}</span>
    </span>
  );
}

/** A narrow card shows only the number. */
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
    <span class="sentence">
      {tag && <span class={`tag ${tagKind}`}>{tag}</span>}
      {say(text)}
    </span>
  );
}
