// Opening a deck for the editor, with any draft that the browser kept.

import { useState } from "preact/hooks";
import { useWords } from "../../language";
import { ProblemList } from "../../parts/ProblemList";
import { recall } from "../kept";
import { usePoolCall, usePool } from "../pool";
import { type Draft, type Sections } from "./draft";
import { draftAddress } from "./unsaved";
import { DeckEditor, type DeckEditorProps } from "./DeckEditor";

/** The first release kept a draft by its numbers alone. */
type Kept = Pick<Draft, "name" | "sections"> & Partial<Draft>;

function useKeptDraft(page: string) {
  return useState(() => recall<Kept>(draftAddress(page)))[0];
}

/** `way` is how the deck was reached: `edit` a saved one, `move` another set's, `new` or `paste`. */
export function Builder({ way, deck }: { way: string; deck: string }) {
  const { say, t } = useWords();
  const { link } = usePool();
  const page = deck ? link(way, deck) : link(way);
  const kept = useKeptDraft(page);
  const outline = usePoolCall("decks.outline", {});
  const byNumbers = kept?.labels ? undefined : kept?.sections;
  const read = usePoolCall("decks.open", { name: deck, moving: way === "move", kept: byNumbers });
  if (!outline.answer || !read.answer)
    return <ProblemList problems={outline.answer ? read.problems : outline.problems} />;
  const { name, sections, labels, version, problems } = read.answer;
  return (
    <DeckEditor
      way={way}
      from={deck}
      page={page}
      outline={outline.answer}
      opened={{
        name: way === "edit" ? deck : say(name) + (way === "move" ? t(" copy") : ""),
        sections,
        labels,
        version,
      }}
      kept={kept && { labels: {}, version: "", ...kept, ...read.answer.kept }}
      unread={problems}
    />
  );
}

interface TableProps {
  way: string;
  sections?: Sections;
  onUse: NonNullable<DeckEditorProps["onUse"]>;
}

/** The builder in a lobby, where a deck is handed to the table and not saved. */
export function TableBuilder({ way, sections, onUse }: TableProps) {
  const { answer: outline, problems } = usePoolCall("decks.outline", {});
  const page = usePool().link(way);
  const kept = useKeptDraft(page);
  if (!outline) return <ProblemList problems={problems} />;
  const empty = Object.fromEntries(outline.sections.map(({ name }) => [name, []]));
  const opened = { name: "", sections: { ...empty, ...sections }, labels: {}, version: "" };
  const draft = { opened, kept: kept && { ...opened, ...kept } };
  return (
    <DeckEditor
      way={way}
      from=""
      page={page}
      outline={outline}
      {...draft}
      unread={[]}
      onUse={onUse}
    />
  );
}
