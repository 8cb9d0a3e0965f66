import { useState } from "preact/hooks";
import { ask, tableRoute } from "../api";
import { useBench } from "../decks/bench";
import type { Judged, Outline } from "../decks/shapes";
import { useWords } from "../language";
import { Choices } from "../pages/Choices";
import { useAction } from "../parts/answers";
import { gather, Piles } from "../parts/Piles";
import { ProblemList } from "../parts/ProblemList";
import type { DeckChoice, Lobby, Pile } from "../protocol";

export const chooseDeck = (token: string, choice: DeckChoice) =>
  ask(`${tableRoute(token)}/deck`, choice);

/** A seat's deck: a starter, or one that is pasted or built. */
export function DeckSheet({ token, lobby: { deck, terms } }: { token: string; lobby: Lobby }) {
  const { say, t } = useWords();
  const { game, link, post } = useBench();
  const { run, problems } = useAction();
  const [piles, setPiles] = useState<Pile[]>();
  const own = deck?.name && (say(deck.name) || t("Your own deck", "自分で組んだデッキ"));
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
        <Choices
          name="deck"
          legend={t("Pick one, or bring your own", "選ぶか、自分で用意します")}
          choices={terms.starters.map(({ id, name }) => [id, name])}
          chosen={[deck?.id ?? "", (id) => run(() => chooseDeck(token, { deck: id }))]}
        />
      )}
      {deck && (
        <div class="about">
          <p class={starter ? "muted" : ""}>{starter ? say(starter.about) : `✓ ${own}`}</p>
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
