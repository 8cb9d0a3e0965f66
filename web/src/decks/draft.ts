import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useBench } from "./bench";
import { keep, recall } from "./kept";
import type { Sections } from "./shapes";

export interface Draft {
  name: string;
  sections: Sections;
}

export const numberOf = (reference: string) => reference.split("@")[0]!;
export const copiesOf = (cards: string[], number: string) =>
  cards.filter((reference) => numberOf(reference) === number).length;

/** One copy fewer: this very reference if it is there, or else one with another sticker. */
export function withoutOne(cards: string[], reference: string): string[] {
  const exact = cards.lastIndexOf(reference);
  const place = exact >= 0 ? exact : cards.map(numberOf).lastIndexOf(numberOf(reference));
  return cards.filter((_, other) => other !== place);
}

/**
 * The deck being built. Until it is saved, the browser keeps it under the page's address,
 * so that leaving or reloading loses nothing.
 */
export function useDraft(opened: Draft, savedAs: string, firstAddress: string) {
  const { link, post } = useBench();
  const [home, setHome] = useState({ address: firstAddress, savedAs, draft: opened });
  const [restored, setRestored] = useState(() => recall<Draft>(firstAddress));
  const [steps, setSteps] = useState([restored ?? opened]);
  const draft = steps.at(-1)!;
  const unsaved = JSON.stringify(draft.sections) !== JSON.stringify(home.draft.sections);

  useLayoutEffect(() => keep(home.address, unsaved ? draft : undefined), [draft, home]);
  useEffect(() => {
    // The browser keeps drafts per port, and the next start may get another.
    const warn = (event: Event) => event.preventDefault();
    if (unsaved) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);

  const change = (how: (last: Draft) => Draft) => setSteps((all) => [...all, how(all.at(-1)!)]);
  return {
    ...draft,
    name: home.savedAs || draft.name,
    savedAs: home.savedAs,
    unsaved,
    restored: unsaved && restored !== undefined,
    canUndo: steps.length > 1,
    undo: () => setSteps((all) => (all.length > 1 ? all.slice(0, -1) : all)),
    discard: () => {
      change(() => home.draft);
      setRestored(undefined);
    },
    replace: (sections: Sections, name = "") =>
      change((last) => ({ name: name || last.name, sections })),
    edit: (section: string, how: (cards: string[]) => string[]) =>
      change(({ name, sections }) => ({
        name,
        sections: { ...sections, [section]: how(sections[section] ?? []) },
      })),
    async save(typed: string) {
      const body = { name: typed, sections: draft.sections, replacing: home.savedAs };
      const { name } = await post<{ name: string }>("save", body);
      const address = link("edit", name);
      keep(home.address, undefined);
      if (location.hash === home.address) history.replaceState(null, "", address);
      setRestored(undefined);
      setHome({ address, savedAs: name, draft });
    },
  };
}

export type Editing = ReturnType<typeof useDraft>;
