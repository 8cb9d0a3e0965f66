// One card being edited: what is typed, what the application says of it, and saving it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../language";
import type {
  CardEdit,
  CardSaved,
  SetColumn,
  SetSummary,
  StoredCard,
  Translated,
} from "../../messages";
import { call } from "../../transport/calls";
import { useAction, useCall } from "../../transport/hooks";
import type { Cells } from "../labels";
import { useUnsavedCard } from "./unsavedCard";

export interface EditedSet {
  game: string;
  set: SetSummary;
  columns: SetColumn[];
}

interface Edited {
  /** The card to change. Without one, a new card starts from `first`, and is kept under `name`. */
  entry?: StoredCard;
  name: string;
  first: Cells;
  /** Cells that are saved with whatever is typed. */
  fixed?: Cells;
}

type Done = (saved: CardSaved) => unknown;

export function useEditing({ game, set }: EditedSet, { entry, name, first, fixed }: Edited) {
  const { language, t } = useWords();
  const which = { game, card_set: set.id };
  const identity = entry?.identity ?? "";
  const key = `sets/${game}/${set.id}/card/${identity || name}`;
  const typing = useUnsavedCard(key, entry ? entry.typed[language] : first, entry?.cells ?? {});
  const [asking, setAsking] = useState<{
    lines: Translated[];
    yes: string;
    go: () => Promise<void>;
  }>();
  const edit = { cells: { ...typing.cells, ...fixed }, identity, rests_on: typing.restsOn };
  const { answer, problems, fresh, refresh } = useCall("cards.check", { ...which, edit });
  const answered = useRef(key); // what was said of the card before is not shown for this one
  if (fresh) answered.current = key;
  const checked = answered.current === key ? answer : undefined;
  useLayoutEffect(() => {
    const theirs = checked?.stored;
    for (const column of fresh && theirs ? checked.taken : [])
      typing.rebase(column, theirs!.typed[language][column] ?? "", theirs!.cells);
  }, [checked]);
  const saving = useAction();

  /** Nothing is saved that takes a card from a deck, until the player has read so and agreed. */
  async function send(edit: CardEdit, yes: string, done: Done, confirmed = false) {
    const saved = await call("cards.save", { ...which, edit, confirmed });
    if (saved.type === "conflicts") return refresh();
    if (saved.type === "in use") {
      const go = () => send(edit, yes, done, true);
      return setAsking({ lines: saved.consequences, yes, go });
    }
    typing.forget();
    await done(saved);
  }

  return {
    ...typing,
    entry,
    checked,
    fresh,
    problems: [...problems, ...saving.problems],
    asking,
    answer(yes: boolean) {
      setAsking(undefined);
      if (yes && asking) saving.run(asking.go);
    },
    save: (done: Done) => saving.run(() => send(edit, t("Save as a draft"), done)),
    remove: (card: string, done: Done) =>
      saving.run(() => send({ cells: null, identity: card }, t("Remove it"), done)),
  };
}

export type Editing = ReturnType<typeof useEditing>;

/** Cards come in runs of one type, so the column that the others depend on stays. */
export function followingCard(columns: SetColumn[], cells: Cells, number: string): Cells {
  const staying = columns.flatMap(({ used_when }) => (used_when ? [used_when[0]] : []));
  const kept = Object.entries(cells).filter(([name]) => staying.includes(name));
  return { ...Object.fromEntries(kept), number };
}
