// A card's name, and the lines under it.

import { useWords } from "../../language";
import type { Translated } from "../../messages";

// Japanese has no spaces, but a word usually ends where one script gives way to another.
const WORD_ENDS =
  /(?<=[\p{sc=Hira}、。:])(?=[\p{sc=Han}\p{sc=Kana}\d])|(?<=\p{sc=Han})(?=\p{sc=Kana})|(?<=[\p{sc=Kana}ー])(?=\d)/u;

/** Text that wraps between its words. */
export function Words({ text }: { text: string }) {
  return <span>{text.split(WORD_ENDS).map((word, at) => [at > 0 && <wbr />, word])}</span>;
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
      <wbr />
      <Words text={say(text)} />
    </span>
  );
}
