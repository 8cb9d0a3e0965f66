// The form as it was left, so that a second question starts from the first one's decks.

import { useState } from "preact/hooks";
import { keep, recall } from "../decks/kept";
import type { DeckListing, GameInfo, LabQuestion } from "../messages";
import { BOTS, USUAL_BOT, type Kind } from "./questions";

export interface Draft {
  deck: string;
  rival: string;
  /** Until they are chosen, the starters. */
  decks: string[] | null;
  bot: string;
  rivalBot: string;
  bots: string[];
  games: Partial<Record<Kind, string>>;
  seed: string;
  rules: Record<string, string>;
  options: string[];
  owned: boolean;
  anySize: boolean;
  anyStickers: boolean;
}

const OPEN_LISTS = "open_lists";

export function useDraft(game: GameInfo) {
  const key = `${game.name} lab form`;
  const [draft, setDraft] = useState<Draft>(() => ({
    deck: "",
    rival: "",
    decks: null,
    bot: USUAL_BOT,
    rivalBot: USUAL_BOT,
    bots: [USUAL_BOT],
    games: {},
    seed: "0",
    rules: {},
    options: game.options.map((option) => option.name),
    owned: false,
    anySize: false,
    anyStickers: false,
    ...recall<Partial<Draft>>(key),
  }));
  function change(changed: Partial<Draft>) {
    const next = { ...draft, ...changed };
    keep(key, next);
    setDraft(next);
  }
  return [draft, change] as const;
}

/** Without what is no longer on offer, and with the lab's own defaults. */
export function settled(draft: Draft, game: GameInfo, listing?: DeckListing) {
  const starters = listing?.starters.map((it) => it.id) ?? [];
  const offered = [...(listing?.saved.map((it) => it.id) ?? []), ...starters];
  const deck = offered.includes(draft.deck) ? draft.deck : (offered[0] ?? "");
  const other = offered.find((it) => it !== deck) ?? deck;
  const chosen = draft.decks ?? (starters.length ? starters : offered);
  const isOption = (name: string) => game.options.some((option) => option.name === name);
  const rules = Object.entries({ [OPEN_LISTS]: "true", ...draft.rules });
  return {
    ...draft,
    deck,
    rival: offered.includes(draft.rival) ? draft.rival : other,
    decks: chosen.filter((it) => offered.includes(it)),
    bots: draft.bots.filter((it) => it in BOTS),
    rules: Object.fromEntries(rules.filter(([name]) => isOption(name))),
    options: draft.options.filter(isOption),
  };
}

type Settled = ReturnType<typeof settled>;

function botsOf(draft: Settled, kind: Kind): string[] {
  if (kind === "league") return draft.bots;
  return kind === "match" ? [draft.bot, draft.rivalBot] : [draft.bot];
}

export function questionOf(
  draft: Settled,
  kind: Kind,
  game: GameInfo,
  cardSet: string,
): LabQuestion {
  const others = kind === "match" ? [draft.rival] : draft.decks;
  return {
    kind,
    game: game.name,
    card_set: cardSet,
    rules: draft.rules,
    decks: kind === "league" || kind === "rulings" ? others : [draft.deck, ...others],
    bots: botsOf(draft, kind),
    games: Number(draft.games[kind]) || null,
    seed: Number(draft.seed),
    options: draft.options,
    owned: draft.owned,
    any_size: draft.anySize,
    any_stickers: draft.anyStickers,
  };
}
