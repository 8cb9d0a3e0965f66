import { useState } from "preact/hooks";
import { usePool } from "../decks/pool";
import { same, tr, useWords } from "../language";
import { Choices } from "../pages/Choices";
import { useAction } from "../transport/hooks";
import { gather, Piles } from "../parts/cards/Piles";
import { ProblemList } from "../parts/ProblemList";
import type { Lobby, Pile, Translated } from "../messages";
import type { Choosing, DeckChoice } from "./choosing";

const OWN = tr("Your own deck");

/** The seat's deck, or the one that is on its way to replace it. */
export function deckName({ deck, terms }: Lobby, pending?: DeckChoice): Translated | undefined {
  if (!pending) return deck ? (deck.name.en ? deck.name : OWN) : undefined;
  if ("deck" in pending) return terms.starters.find((it) => it.id === pending.deck)?.name;
  return pending.name ? same(pending.name) : OWN;
}

interface Props {
  lobby: Lobby;
  choosing: Choosing;
  /** While the seat is ready, the cards could be dealt before another choice arrives. */
  locked: boolean;
}

/** A seat's deck: a starter, or one that is pasted or built. */
export function DeckSheet({ lobby, choosing: { choose, pending }, locked }: Props) {
  const { deck, terms } = lobby;
  const { say, t } = useWords();
  const { game, link, ask } = usePool();
  const { run, problems } = useAction();
  const [piles, setPiles] = useState<Pile[]>();
  const picked = pending ? ("deck" in pending ? pending.deck : "") : (deck?.id ?? "");
  const starter = terms.starters.find((it) => it.id === deck?.id);

  async function list(sections: Record<string, string[]>) {
    const [outline, { cards }] = await Promise.all([
      ask("decks.outline", {}),
      ask("decks.judge", { deck: { sections } }),
    ]);
    const faces = Object.fromEntries(Object.entries(cards).map(([key, { face }]) => [key, face]));
    const held = outline.sections.map((it) => ({ ...it, cards: sections[it.name] ?? [] }));
    setPiles(held.filter((it) => it.cards.length > 0).map((it) => gather(it, faces)));
  }

  return (
    <section class="sheet stack deck-sheet">
      <h2>{t("Your deck")}</h2>
      {terms.starters.length > 0 && (
        <fieldset class="picking" disabled={locked}>
          <Choices
            name="deck"
            legend={
              locked ? t("To pick another, first cancel “ready”") : t("Pick one, or bring your own")
            }
            choices={terms.starters.map(({ id, name }) => [id, name])}
            chosen={[picked, (id) => void choose({ deck: id })]}
          />
        </fieldset>
      )}
      {pending && (
        <p class="muted" role="status">
          {t("Sending your choice…")}
        </p>
      )}
      {deck && !pending && (
        <div class="about">
          <p class={starter ? "muted" : ""}>
            {starter ? say(starter.about) : `✓ ${say(deckName(lobby)!)}`}
          </p>
          <button onClick={() => run(() => list(deck.sections))}>{t("See cards")}</button>
        </div>
      )}
      <ProblemList problems={problems} />
      <div class="row">
        <a class="button" href={link("paste")}>
          {t("Paste a list", { context: "deck sheet" })}
        </a>
        <a class="button" href={link("new")}>
          {t("Build a deck")}
        </a>
        {deck && (
          <a class="button" href={link("change")}>
            {t("Change it")}
          </a>
        )}
      </div>
      {deck && piles && (
        <Piles
          game={game.name}
          title={deck.name}
          piles={piles}
          onClose={() => setPiles(undefined)}
        />
      )}
    </section>
  );
}
