import { useState } from "preact/hooks";
import { lastSet, rememberSet } from "../decks/pool";
import { same, tr, useWords } from "../language";
import type { GameInfo } from "../messages";
import { RuleOptions } from "../pages/RuleOptions";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { questionOf, settled, useDraft, type Draft } from "./draft";
import { Count, OneOf, SomeOf, Switch, type Choices } from "./fields";
import { BOTS, QUESTIONS, type Kind } from "./questions";

const MOST_GAMES = 1_000_000;
const BUILT_IN_CARDS = tr("Built-in cards");
const NO_OPTION = tr("Choose at least one rule option.");

export function QuestionForm({ game, kind }: { game: GameInfo; kind: Kind }) {
  const { say, t } = useWords();
  const [typed, change] = useDraft(game);
  const [wanted, setWanted] = useState(() => lastSet(game));
  const listed = useCall("decks.listing", { source: { game: game.name, card_set: wanted } });
  const listing = listed.answer;
  const cardSet = listing?.card_set ?? "";
  const outline = useCall("decks.outline", {
    source: { game: game.name, card_set: cardSet },
  }).answer;
  const { run, busy, problems } = useAction();
  if (!listing) return <ProblemList problems={listed.problems} />;

  const draft = settled(typed, game, listing);
  const decks: Choices = [...listing.saved, ...listing.starters].map((it) => [it.id, it.name]);
  const sets: Choices = listing.sets.map(({ id, name }) => [id, same(name)]);
  const bots = Object.entries(BOTS);
  const lacksOption = kind === "rulings" && draft.options.length === 0;
  const field = <K extends keyof Draft>(name: K, label: string) => ({
    name,
    label,
    value: draft[name],
    onChange: (value: Draft[K]) => change({ [name]: value }),
  });
  function chooseSet(id: string) {
    rememberSet(game, id);
    setWanted(id);
  }
  async function start() {
    const job = await call("lab.start", { question: questionOf(draft, kind, game, cardSet) });
    location.hash = `#/lab/${game.name}/job/${job.id}`;
  }

  return (
    <Form kind="stack lab" onSubmit={() => lacksOption || run(start)}>
      <section class="sheet stack">
        <p>{say(QUESTIONS[kind].about)}</p>
        {sets.length > 0 && (
          <OneOf
            name="set"
            label={t("Card set")}
            value={cardSet}
            choices={[["", BUILT_IN_CARDS], ...sets]}
            onChange={chooseSet}
          />
        )}
        {decks.length === 0 && (
          <a class="button" href={`#/decks/${game.name}`}>
            {t("This set has no decks yet. Build one")}
          </a>
        )}
        {kind === "match" && (
          <div class="pairs">
            <OneOf {...field("deck", t("First deck"))} choices={decks} />
            <OneOf {...field("bot", t("Played by"))} choices={bots} />
            <OneOf {...field("rival", t("Second deck"))} choices={decks} />
            <OneOf {...field("rivalBot", t("Played by"))} choices={bots} />
          </div>
        )}
        {(kind === "cards" || kind === "optimize") && (
          <>
            <OneOf {...field("deck", t("Your deck", { context: "lab" }))} choices={decks} />
            <SomeOf {...field("decks", t("Against", { context: "lab" }))} choices={decks} />
          </>
        )}
        {kind === "rulings" && (
          <SomeOf
            {...field("options", t("Rule options to compare"))}
            choices={game.options.map((option) => [option.name, option.label])}
          />
        )}
        {(kind === "league" || kind === "rulings") && (
          <SomeOf {...field("decks", t("Decks", { context: "lab" }))} choices={decks} />
        )}
        {kind === "optimize" && (
          <fieldset class="choices ticks">
            <legend class="muted">{t("Limits")}</legend>
            <Switch {...field("owned", t("Only cards I own"))} />
            <Switch {...field("anySize", t("The size may change"))} />
            {Boolean(outline?.stickers.length) && (
              <Switch {...field("anyStickers", t("More or fewer stickers"))} />
            )}
          </fieldset>
        )}
        {kind === "league" && (
          <SomeOf {...field("bots", t("Each deck enters with each of these"))} choices={bots} />
        )}
        <div class="pairs">
          {kind !== "match" && kind !== "league" && (
            <OneOf {...field("bot", t("Played by"))} choices={bots} />
          )}
          <Count
            name="games"
            label={say(QUESTIONS[kind].counts)}
            least={1}
            most={MOST_GAMES}
            value={draft.games[kind] ?? ""}
            ifEmpty={t("As many as fit in 5 minutes")}
            onChange={(games) => change({ games: { ...draft.games, [kind]: games } })}
          />
        </div>
        <p class="muted">
          {t(
            "More games show smaller differences, and can take hours. You can stop at any time, see the results so far, and play on later.",
          )}
        </p>
      </section>
      <details>
        <summary>{t("Rule options and seed")}</summary>
        <div class="stack">
          <Count
            {...field("seed", t("Seed: the same number gives the same deals"))}
            least={0}
            most={Number.MAX_SAFE_INTEGER}
          />
          <RuleOptions game={game} chosen={draft.rules} onChange={(rules) => change({ rules })} />
        </div>
      </details>
      <ProblemList problems={lacksOption ? [NO_OPTION] : problems} />
      <button class="primary go" aria-disabled={busy || lacksOption}>
        {t("Start")}
      </button>
    </Form>
  );
}
