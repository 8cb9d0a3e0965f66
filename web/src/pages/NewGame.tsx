import { useEffect, useState } from "preact/hooks";
import { fetchDeck, openTable, problemsOf } from "../api";
import { BUILT_IN } from "../decks/bench";
import { useWords } from "../language";
import { LEVELS } from "../levels";
import { useAnswer } from "../parts/answers";
import { Piles } from "../parts/Piles";
import { ProblemList } from "../parts/ProblemList";
import { keep, recall } from "../parts/storage";
import type { Game, Order, Pile, Text } from "../protocol";
import { useRemembered } from "../remember";
import { tallyOf } from "../sets/pieces";
import type { Tally } from "../sets/shapes";
import { Page } from "./Page";
import { RuleOptions } from "./RuleOptions";

interface Offer {
  sets: { id: string; name: string }[];
  card_set: string;
  tally: Tally | null;
  decks: Game["decks"];
}

interface Props {
  game: Game;
  watching: boolean;
  cardSet?: string;
}

export function NewGame({ game, watching, cardSet }: Props) {
  const { say, t } = useWords();
  const key = `${game.name} set`;
  const [chosen, setChosen] = useState(cardSet ?? recall(key));
  const path = `games/${game.name}/offer?card_set=${encodeURIComponent(chosen)}`;
  const { answer: offer, problems } = useAnswer<Offer>(path);
  useEffect(() => keep(key, chosen), [chosen]);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      <ProblemList problems={problems} />
      {offer && (
        <>
          <section class="row whose">
            {offer.sets.length > 0 && (
              <label class="labelled">
                {t("Card set", "カードセット")}
                <select
                  name="card-set"
                  value={offer.card_set}
                  onChange={(it) => setChosen(it.currentTarget.value)}
                >
                  <option value="">{t("The built-in cards", "内蔵カード")}</option>
                  {offer.sets.map(({ id, name }) => (
                    <option value={id}>{name}</option>
                  ))}
                </select>
              </label>
            )}
            <a class="button" href={`#/sets/${game.name}/${offer.card_set}`}>
              {t("Your cards", "自分のカード")}
            </a>
            <a class="button" href={`#/decks/${game.name}/${offer.card_set || BUILT_IN}`}>
              {t("Decks", "デッキ")}
            </a>
          </section>
          {offer.tally && <p class="muted">{say(tallyOf(offer.tally))}</p>}
          {offer.decks.length > 0 ? (
            <Seats key={offer.card_set} game={game} watching={watching} offer={offer} />
          ) : (
            <section class="sheet stack">
              <p>
                {t(
                  "This set has no deck yet. Build one from its cards, and it will be offered here.",
                  "このセットにはまだデッキがありません。カードを選んでデッキを組むと、ここで選べるようになります。",
                )}
              </p>
              <a class="button primary" href={`#/decks/${game.name}/${offer.card_set || BUILT_IN}`}>
                {t("Build a deck", "デッキを組む")}
              </a>
            </section>
          )}
        </>
      )}
    </Page>
  );
}

function Seats({ game, watching, offer }: Props & { offer: Offer }) {
  const { say, t } = useWords();
  const ids = offer.decks.map((deck) => deck.id);
  const levels = Object.keys(LEVELS);
  const decks = [
    useRemembered(`${game.name} deck`, ids, ids[0]!),
    useRemembered(`${game.name} other deck`, ids, ids[1] ?? ids[0]!),
  ] as const;
  const bots = [
    useRemembered("first level", levels, "normal"),
    useRemembered("level", levels, "normal"),
  ] as const;
  const [rules, setRules] = useState<Record<string, string>>({});
  const [problems, setProblems] = useState<Text[]>([]);
  const [starting, setStarting] = useState(false);
  const [listed, setListed] = useState<{ title: Text; piles: Pile[] }>();

  const order: Order = {
    game: game.name,
    card_set: offer.card_set,
    decks: [decks[0][0], decks[1][0]],
    bots: [watching ? bots[0][0] : null, bots[1][0]],
    rules,
  };
  const titles = watching
    ? [t("Player 1", "プレイヤー1"), t("Player 2", "プレイヤー2")]
    : [t("You", "あなた"), t("The computer", "コンピューター")];

  function fail(error: unknown) {
    setProblems(problemsOf(error));
    setStarting(false);
  }

  function start(event: Event) {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    openTable(order).catch(fail);
  }

  return (
    <>
      <form class="stack" onSubmit={start}>
        <div class="seats">
          {([0, 1] as const).map((seat) => {
            const deck = offer.decks.find((other) => other.id === order.decks[seat])!;
            const list = () =>
              fetchDeck(order, seat).then((piles) => setListed({ title: deck.name, piles }), fail);
            return (
              <section class="sheet stack">
                <h2>{titles[seat]}</h2>
                <Choices
                  name={`deck-${seat}`}
                  legend={t("Deck", "デッキ")}
                  choices={offer.decks.map(({ id, name }) => [id, name])}
                  chosen={decks[seat]}
                />
                <div class="about">
                  <p class="muted">{say(deck.about)}</p>
                  <button type="button" onClick={() => void list()}>
                    {t("See cards", "中身を見る")}
                  </button>
                </div>
                {order.bots[seat] && (
                  <Choices
                    name={`level-${seat}`}
                    legend={t("Level", "強さ")}
                    choices={Object.entries(LEVELS)}
                    chosen={bots[seat]}
                  />
                )}
              </section>
            );
          })}
        </div>
        <RuleOptions game={game} chosen={rules} onChange={setRules} />
        <div class="start stack">
          <ProblemList problems={problems} />
          <button class="primary" aria-disabled={starting}>
            {watching ? t("Start watching", "観戦を始める") : t("Start the game", "対戦を始める")}
          </button>
        </div>
      </form>
      {listed && <Piles game={game.name} {...listed} onClose={() => setListed(undefined)} />}
    </>
  );
}

interface ChoicesProps {
  name: string;
  legend: string;
  choices: [string, Text][];
  chosen: readonly [string, (value: string) => void];
}

function Choices({ name, legend, choices, chosen: [chosen, choose] }: ChoicesProps) {
  const { say } = useWords();
  return (
    <fieldset class={choices.length === 3 ? "choices three" : "choices"}>
      <legend class="muted">{legend}</legend>
      {choices.map(([value, label]) => (
        <label>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === chosen}
            onChange={() => choose(value)}
          />
          <span>{say(label)}</span>
        </label>
      ))}
    </fieldset>
  );
}
