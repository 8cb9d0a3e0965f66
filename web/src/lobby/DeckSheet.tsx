import { useState } from "preact/hooks";
import { useBench } from "../decks/bench";
import type { Judged, Outline } from "../decks/shapes";
import { text, useWords } from "../language";
import { Choices } from "../pages/Choices";
import { useAction } from "../parts/answers";
import { gather, Piles } from "../parts/Piles";
import { ProblemList } from "../parts/ProblemList";
import type { DeckChoice, Lobby, Pile, Text } from "../protocol";
import type { Choosing } from "./choosing";

const OWN = text("Your own deck", "自分で組んだデッキ");

/** The seat's deck, or the one that is on its way to replace it. */
export function deckName({ deck, terms }: Lobby, pending?: DeckChoice): Text | undefined {
  if (!pending) return deck ? (deck.name.en ? deck.name : OWN) : undefined;
  if ("deck" in pending) return terms.starters.find((it) => it.id === pending.deck)?.name;
  return pending.name ? text(pending.name, pending.name) : OWN;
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
  const { game, link, post } = useBench();
  const { run, problems } = useAction();
  const [piles, setPiles] = useState<Pile[]>();
  const picked = pending ? ("deck" in pending ? pending.deck : "") : (deck?.id ?? "");
  const starter = terms.starters.find((it) => it.id === deck?.id);

  async function list(sections: Record<string, string[]>) {
    const [outline, { cards }] = await Promise.all([
      post<Outline>("outline"),
      post<Judged>("judge", { sections }),
    ]);
    const faces = Object.fromEntries(Object.entries(cards).map(([key, { face }]) => [key, face]));
    const held = outline.sections.map((it) => ({ ...it, cards: sections[it.name] ?? [] }));
    setPiles(held.filter((it) => it.cards.length > 0).map((it) => gather(it, faces)));
  }

  return (
    <section class="sheet stack deck-sheet">
      <h2>{t("Your deck", "あなたのデッキ")}</h2>
      {terms.starters.length > 0 && (
        <fieldset class="picking" disabled={locked}>
          <Choices
            name="deck"
            legend={
              locked
                ? t(
                    "To pick another, first cancel “ready”",
                    "選び直すには、先に「準備OK」を取り消します",
                  )
                : t("Pick one, or bring your own", "選ぶか、自分で用意します")
            }
            choices={terms.starters.map(({ id, name }) => [id, name])}
            chosen={[picked, (id) => void choose({ deck: id })]}
          />
        </fieldset>
      )}
      {pending && (
        <p class="muted" role="status">
          {t("Sending your choice…", "選んだデッキを送信中…")}
        </p>
      )}
      {deck && !pending && (
        <div class="about">
          <p class={starter ? "muted" : ""}>
            {starter ? say(starter.about) : `✓ ${say(deckName(lobby)!)}`}
          </p>
          <button onClick={() => run(() => list(deck.sections))}>
            {t("See cards", "中身を見る")}
          </button>
        </div>
      )}
      <ProblemList problems={problems} />
      <div class="row">
        <a class="button" href={link("paste")}>
          {t("Paste a list", "リストを貼る")}
        </a>
        <a class="button" href={link("new")}>
          {t("Build a deck", "デッキを組む")}
        </a>
        {deck && (
          <a class="button" href={link("change")}>
            {t("Change it", "組み替える")}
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
