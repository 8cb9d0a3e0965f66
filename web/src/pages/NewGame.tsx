import { useEffect, useState } from "preact/hooks";
import { BUILT_IN } from "../decks/pool";
import { withWonDecks } from "../ladder/choice";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { ProblemList } from "../parts/ProblemList";
import { keep, recall } from "../parts/storage";
import { tallyOf } from "../sets/labels";
import { useCall } from "../transport/hooks";
import { Page } from "./Page";
import { Seats, type Way, WAYS } from "./Seats";

interface Props {
  game: GameInfo;
  way: Way;
  cardSet?: string;
}

export function NewGame({ game, way, cardSet }: Props) {
  const { say, t } = useWords();
  const key = `${game.name} set`;
  const [chosen, setChosen] = useState(cardSet ?? recall(key));
  const { answer, problems } = useCall("games.offer", { game: game.name, card_set: chosen });
  const ladder = useCall("ladder.rungs", { game: game.name });
  const offer = answer &&
    ladder.fresh && { ...answer, decks: withWonDecks(game, answer, ladder.answer ?? []) };
  useEffect(() => keep(key, chosen), [chosen]);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      <nav class="page-tabs">
        {Object.entries(WAYS).map(([name, { tab }]) => (
          <a class="button" href={`#/${name}/${game.name}`} aria-current={name === way}>
            {say(tab)}
          </a>
        ))}
      </nav>
      <ProblemList problems={problems} />
      {offer && (
        <>
          <section class="row whose">
            {offer.sets.length > 0 && (
              <label class="labelled">
                {t("Card set")}
                <select
                  name="card-set"
                  value={offer.card_set}
                  onChange={(it) => setChosen(it.currentTarget.value)}
                >
                  <option value="">{t("The built-in cards")}</option>
                  {offer.sets.map(({ id, name }) => (
                    <option value={id}>{name}</option>
                  ))}
                </select>
              </label>
            )}
            <a class="button" href={`#/sets/${game.name}/${offer.card_set}`}>
              {t("Your cards")}
            </a>
            <a class="button" href={`#/decks/${game.name}/${offer.card_set || BUILT_IN}`}>
              {t("Decks")}
            </a>
          </section>
          {offer.tally && <p class="muted">{say(tallyOf(offer.tally))}</p>}
          {offer.decks.length > 0 || way === "friend" ? (
            <Seats key={offer.card_set} game={game} way={way} offer={offer} />
          ) : (
            <section class="sheet stack">
              <p>
                {t(
                  "This set has no deck yet. Build one from its cards, and it will be offered here.",
                )}
              </p>
              <a class="button primary" href={`#/decks/${game.name}/${offer.card_set || BUILT_IN}`}>
                {t("Build a deck")}
              </a>
            </section>
          )}
        </>
      )}
    </Page>
  );
}
