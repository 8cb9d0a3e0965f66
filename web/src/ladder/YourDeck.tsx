import { useState } from "preact/hooks";
import { BUILT_IN } from "../decks/pool";
import { useWords } from "../language";
import type { GameInfo, LadderRung, NewGameOffer, Pile } from "../messages";
import { Piles } from "../parts/cards/Piles";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { keepLadderDeck, ladderDeck, withWonDecks } from "./choice";

interface Props {
  game: GameInfo;
  offer: NewGameOffer;
  rungs: LadderRung[];
  onSet: (id: string) => void;
}

/** What the next challenge is made with. */
export function YourDeck({ game, offer, rungs, onSet }: Props) {
  const { say, t } = useWords();
  const decks = withWonDecks(game, offer, rungs);
  const [deck, setDeck] = useState(ladderDeck(game, decks));
  const [piles, setPiles] = useState<Pile[]>();
  const { run, problems } = useAction();
  const { card_set } = offer;

  function choose(id: string) {
    keepLadderDeck(game, id);
    setDeck(decks.find((it) => it.id === id));
  }
  async function list() {
    setPiles(await call("games.deck", { game: game.name, card_set, rules: {}, deck: deck!.id }));
  }
  return (
    <section class="sheet stack">
      {deck && (
        <>
          <label class="labelled">
            {t("Your deck")}
            <select name="deck" value={deck.id} onChange={(it) => choose(it.currentTarget.value)}>
              {decks.map(({ id, name }) => (
                <option value={id}>{say(name)}</option>
              ))}
            </select>
          </label>
          <div class="about">
            <p class="muted">{say(deck.about)}</p>
            <button onClick={() => run(list)}>{t("See cards")}</button>
          </div>
        </>
      )}
      <ProblemList problems={problems} />
      {offer.sets.length > 0 && (
        <label class="labelled">
          {t("Card set")}
          <select name="card-set" value={card_set} onChange={(it) => onSet(it.currentTarget.value)}>
            <option value="">{t("The built-in cards")}</option>
            {offer.sets.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {card_set && (
        <p class="muted">
          {t(
            "The rivals build their decks from this set. A win counts on the ladder, but is unrated.",
          )}
        </p>
      )}
      {!deck && (
        <p>
          {t("This set has no deck yet. Build one from its cards, and it will be offered here.")}
        </p>
      )}
      <a class="button" href={`#/decks/${game.name}/${card_set || BUILT_IN}`}>
        {t("Build a deck")}
      </a>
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
