// Small parts that several of the set pages use.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../api";
import { joined, tr, useWords } from "../language";
import { useAction } from "../parts/answers";
import { Card, Picture } from "../parts/Card";
import { ProblemList } from "../parts/ProblemList";
import type { Text } from "../protocol";
import type { Cells, Entry, Tally } from "./shapes";

export function titleOf({ number, name = "" }: Cells): string {
  return number ? `No.${number} ${name}` : name;
}

export function tallyOf({ cards, drafts, text_only }: Tally): Text {
  const parts = [
    cards === 1 ? tr("1 card", { context: "set" }) : tr("{cards} cards", { context: "set", cards }),
  ];
  if (drafts === 1) parts.push(tr("1 is a draft, not yet playable"));
  if (drafts > 1) parts.push(tr("{drafts} are drafts, not yet playable", { drafts }));
  if (text_only) parts.push(tr("{text_only} text only", { text_only }));
  return joined(parts);
}

/** The card, or for a draft, what it still needs. */
export function EntryCard({ game, entry }: { game: string; entry: Entry }) {
  const { say, t } = useWords();
  if (entry.face) return <Card game={game} face={entry.face} />;
  const { name, number, image = "" } = entry.cells;
  return (
    <span class="card">
      <span class="face draft">
        <span class="picture">
          <Picture game={game} image={image} />
        </span>
        <span class="name">{name}</span>
        <span class="lines">
          <b>{t("Still needs")}</b>
          {entry.needs.map(say).join(t(", "))}
        </span>
        <span class="foot">
          <span>{number && `No.${number}`}</span>
          <span>{t("DRAFT")}</span>
        </span>
      </span>
    </span>
  );
}

interface FileProps {
  kind?: string;
  accept: string;
  multiple?: boolean;
  capture?: "environment";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ kind = "", onFiles, children, ...input }: FileProps) {
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // so that the same file can be chosen again
    if (files.length) onFiles(files);
  }
  return (
    <label class={`button file-button ${kind}`}>
      {children}
      <input type="file" {...input} onChange={chosen} />
    </label>
  );
}

export function SheetButtons({ path, name }: { path: string; name: string }) {
  const { language } = useWords();
  const { run, busy, problems } = useAction();
  const save = (kind: string) => run(() => download(path, { kind, language }, `${name}.${kind}`));
  return (
    <>
      <div class="row">
        <button aria-disabled={busy} onClick={() => save("xlsx")}>
          Excel (.xlsx)
        </button>
        <button aria-disabled={busy} onClick={() => save("csv")}>
          CSV
        </button>
      </div>
      <ProblemList problems={problems} />
    </>
  );
}

const AT_FIRST = 20;

/** A list that may be thousands long, shown a part at a time. */
export function Some<T>({ of, show }: { of: T[]; show: (item: T) => ComponentChildren }) {
  const { t } = useWords();
  const [count, setCount] = useState(AT_FIRST);
  const rest = of.length - count;
  return (
    <>
      {of.slice(0, count).map(show)}
      {rest > 0 && (
        <button type="button" onClick={() => setCount(count * 4)}>
          {t("Show more ({rest} left)", { rest })}
        </button>
      )}
    </>
  );
}
