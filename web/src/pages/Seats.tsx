import { useEffect, useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { LEVELS } from "../levels";
import type { GameInfo, NewGameOffer, Pile, Translated } from "../messages";
import { Piles } from "../parts/cards/Piles";
import { Form } from "../parts/Form";
import { NameField } from "../parts/NameField";
import { ProblemList } from "../parts/ProblemList";
import { recall } from "../parts/storage";
import { useRemembered } from "../remember";
import { ON_SITE } from "../onSite";
import { invite } from "../site/friends/lazy";
import { levelOf, seatNames } from "../table/seats";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import type { RequestOf } from "../transport/transport";
import { changedOptions, lastRules, rememberRules } from "./agreed";
import { Choices } from "./Choices";
import { RuleOptions, useValueLabel } from "./RuleOptions";

const YOU = tr("You");
const START = tr("Start the game");

/** The ways to start a game, by their part of the address. */
export const WAYS = {
  play: {
    tab: tr("Computer"),
    seats: [YOU, tr("The computer")],
    start: START,
  },
  friend: {
    tab: tr("Invite a friend"),
    seats: [YOU],
    start: tr("Make the invitation"),
  },
  together: {
    tab: tr("Two on this device"),
    seats: seatNames(null),
    start: START,
  },
  watch: {
    tab: tr("Watch"),
    seats: seatNames(null),
    start: tr("Start watching"),
  },
};
export type Way = keyof typeof WAYS;

const NAME_KEYS = ["name", "other name"] as const;

interface Props {
  game: GameInfo;
  way: Way;
  offer: NewGameOffer;
}

/** Who plays with what, and under which rule options. */
export function Seats({ game, way, offer }: Props) {
  const { say, t } = useWords();
  const ids = offer.decks.map((deck) => deck.id);
  const { answer: ownBots = [] } = useCall("tables.own_bots", {});
  const levels = [...Object.keys(LEVELS), ...ownBots];
  const decks = [
    useRemembered(`${game.name} deck`, ids, ids[0] ?? ""),
    useRemembered(`${game.name} other deck`, ids, ids[1] ?? ids[0] ?? ""),
  ] as const;
  const bots = [
    useRemembered("first level", levels, "normal"),
    useRemembered("level", levels, "normal"),
  ] as const;
  const names = [useState(recall(NAME_KEYS[0])), useState(recall(NAME_KEYS[1]))] as const;
  const [rules, setRules] = useState(() => lastRules(game));
  useEffect(() => rememberRules(game.name, rules), [rules]);
  const changed = game.options.filter((option) => option.name in changedOptions(game, rules));
  const valueLabel = useValueLabel();
  const { run, busy, problems } = useAction();
  const [listed, setListed] = useState<{ title: Translated; piles: Pile[] }>();

  const terms = { game: game.name, card_set: offer.card_set, rules };
  const table: RequestOf<"tables.open"> = {
    ...terms,
    decks: [decks[0][0], decks[1][0]],
    bots: [
      way === "watch" ? bots[0][0] : null,
      way === "watch" || way === "play" ? bots[1][0] : null,
    ],
    names: way === "together" ? [names[0][0], names[1][0]] : undefined,
  };
  async function start() {
    const host = { ...terms, name: names[0][0], deck: table.decks[0] };
    const inviting = () => (ON_SITE ? invite(host) : call("invites.create", host));
    const { token } = await (way === "friend" ? inviting() : call("tables.open", table));
    location.hash = `#/table/${token}`;
  }

  function sheet(title: Translated, seat: 0 | 1) {
    const deck = offer.decks.find((other) => other.id === table.decks[seat]);
    async function list() {
      const piles = await call("games.deck", { ...terms, deck: deck!.id });
      setListed({ title: deck!.name, piles });
    }
    return (
      <section class="sheet stack">
        <h2>{say(title)}</h2>
        {(way === "friend" || way === "together") && (
          <NameField
            label={t("Name")}
            memory={NAME_KEYS[seat]}
            value={names[seat][0]}
            onChange={names[seat][1]}
          />
        )}
        {deck && (
          <>
            <Choices
              name={`deck-${seat}`}
              legend={t("Deck")}
              choices={offer.decks.map(({ id, name }) => [id, name])}
              chosen={decks[seat]}
            />
            <div class="about">
              <p class="muted">{say(deck.about)}</p>
              <button type="button" onClick={() => run(list)}>
                {t("See cards")}
              </button>
            </div>
          </>
        )}
        {table.bots[seat] && (
          <Choices
            name={`level-${seat}`}
            legend={t("Level")}
            choices={levels.map((level) => [level, levelOf(level)])}
            chosen={bots[seat]}
          />
        )}
      </section>
    );
  }

  return (
    <>
      <Form onSubmit={() => run(start)}>
        {way === "friend" && (
          <p>
            {t(
              "You get a link and a QR code to send. Your friend needs only a browser, and chooses their own deck.",
            )}{" "}
            {ON_SITE && t("Making the invitation connects this page to public relays.")}
          </p>
        )}
        <div class="seats">{WAYS[way].seats.map((title, seat) => sheet(title, seat as 0 | 1))}</div>
        <RuleOptions game={game} chosen={rules} onChange={setRules} />
        <div class="start stack">
          <ProblemList problems={problems} />
          {/* The options are remembered, and on a phone they are out of sight. */}
          {changed.length > 0 && (
            <p class="changed-options">
              {changed
                .map((it) => `${say(it.label)}: ${valueLabel(it, rules[it.name]!)}`)
                .join(" · ")}
            </p>
          )}
          <button class="primary" aria-disabled={busy}>
            {say(WAYS[way].start)}
          </button>
        </div>
      </Form>
      {listed && <Piles game={game.name} {...listed} onClose={() => setListed(undefined)} />}
    </>
  );
}
