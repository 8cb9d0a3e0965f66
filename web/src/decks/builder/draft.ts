import { useRef, useState } from "preact/hooks";
import type { DeckVersion, PoolCard } from "../../messages";
import { usePool } from "../pool";
import { useKept } from "./unsaved";

/** For each section, one card's key per copy, with its sticker. */
export type Sections = DeckVersion["sections"];
export type Labels = DeckVersion["labels"];

export interface Draft extends DeckVersion {
  name: string;
}

/** A card's key, without the copy's sticker. */
export const cardOf = (reference: string) => reference.split("@")[0]!;
export const copiesOf = (cards: string[], key: string) =>
  cards.filter((reference) => cardOf(reference) === key).length;
export const labelOf = ({ key, face }: PoolCard): Labels => ({
  [key]: [face.number, face.name.ja],
});

/** One copy fewer: this very reference if it is there, or else one with another sticker. */
export function withoutOne(cards: string[], reference: string): string[] {
  const exact = cards.lastIndexOf(reference);
  const place = exact >= 0 ? exact : cards.map(cardOf).lastIndexOf(cardOf(reference));
  return cards.filter((_, other) => other !== place);
}

/** The deck being built. Until it is saved the browser keeps it, so a reload loses nothing. */
export function useDraft(opened: Draft, kept: Draft | undefined, savedAs: string, page: string) {
  const { link, ask } = usePool();
  const [home, setHome] = useState({ savedAs, draft: opened });
  const [restored, setRestored] = useState(kept !== undefined);
  const [steps, setSteps] = useState([kept ?? opened]);
  const [conflict, setConflict] = useState<DeckVersion>();
  const seen = useRef({ ...kept?.labels, ...opened.labels }).current;
  const last = steps.at(-1)!;
  const keys = Object.values(last.sections).flat().map(cardOf);
  const labels = Object.fromEntries(keys.flatMap((key) => (seen[key] ? [[key, seen[key]]] : [])));
  const draft = { ...last, labels };
  const unsaved = JSON.stringify(draft.sections) !== JSON.stringify(home.draft.sections);
  const moveTo = useKept(page, unsaved ? JSON.stringify(draft) : "", steps.length > 1);

  const change = (how: (last: Draft) => Draft) => setSteps((all) => [...all, how(all.at(-1)!)]);
  const remember = (more?: Labels) => void Object.assign(seen, more);
  function goBackTo(saved: Draft) {
    remember(saved.labels);
    change(() => saved);
    setHome({ ...home, draft: saved });
    setRestored(false);
    setConflict(undefined);
  }
  /** False if the saved deck is not the one that `restsOn` names. It is then the `conflict`. */
  async function write(typed: string, replacing: string, restsOn = draft.version) {
    const deck = { name: typed, sections: draft.sections, labels };
    const { conflict, ...saved } = await ask("decks.save", { deck, replacing, version: restsOn });
    setConflict(conflict ?? undefined);
    if (conflict) return false;
    moveTo(link("edit", saved.name));
    setRestored(false);
    setSteps((all) => all.map((step) => ({ ...step, ...saved })));
    setHome({ savedAs: saved.name, draft: { ...draft, ...saved } });
    return true;
  }
  return {
    ...draft,
    name: home.savedAs || draft.name,
    /** What a request about this deck holds. */
    cards: { sections: draft.sections, labels },
    savedAs: home.savedAs,
    unsaved,
    restored: unsaved && restored,
    canUndo: steps.length > 1,
    undo: () => setSteps((all) => (all.length > 1 ? all.slice(0, -1) : all)),
    discard: () => goBackTo(home.draft),
    remember,
    replace: (sections: Sections, name = "") =>
      change((last) => ({ ...last, name: name || last.name, sections })),
    edit: (section: string, how: (cards: string[]) => string[]) =>
      change((last) => ({
        ...last,
        sections: { ...last.sections, [section]: how(last.sections[section] ?? []) },
      })),
    save: (restsOn?: string) => write(home.savedAs, home.savedAs, restsOn),
    saveAs: (name: string) => write(name, ""),
    conflict,
    putOff: () => setConflict(undefined),
    take: (saved: DeckVersion) => goBackTo({ ...saved, name: home.savedAs }),
  };
}

export type Editing = ReturnType<typeof useDraft>;
