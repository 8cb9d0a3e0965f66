import { useState } from "preact/hooks";
import { ask } from "../api";
import { lastSet, rememberSet } from "../decks/bench";
import type { Outline, Shelved } from "../decks/shapes";
import { text, useWords } from "../language";
import { RuleOptions } from "../pages/RuleOptions";
import { useAction, useAnswer } from "../parts/answers";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";
import type { Game } from "../protocol";
import { askOf, settled, useDraft, type Draft } from "./draft";
import { Count, OneOf, SomeOf, Switch, type Choices } from "./fields";
import { BOTS, QUESTIONS } from "./questions";
import type { Job, Kind } from "./shapes";

const MOST_GAMES = 1_000_000;
const BUILT_IN_CARDS = text("Built-in cards", "内蔵カード");
const NO_OPTION = text("Choose at least one rule option.", "比べるルールを1つ以上選んでください。");

export function AskForm({ game, kind }: { game: Game; kind: Kind }) {
  const { say, t } = useWords();
  const [typed, change] = useDraft(game);
  const [wanted, setWanted] = useState(() => lastSet(game));
  const shelved = useAnswer<Shelved>(`decks/${game.name}/shelf`, { card_set: wanted });
  const shelf = shelved.answer;
  const cardSet = shelf?.card_set ?? "";
  const outline = useAnswer<Outline>(`decks/${game.name}/outline`, { card_set: cardSet }).answer;
  const { run, busy, problems } = useAction();
  if (!shelf) return <ProblemList problems={shelved.problems} />;

  const draft = settled(typed, game, shelf);
  const decks: Choices = [...shelf.saved, ...shelf.starters].map((it) => [it.id, it.name]);
  const sets: Choices = shelf.sets.map(({ id, name }) => [id, text(name, name)]);
  const bots = Object.entries(BOTS);
  const lacksOption = kind === "rulings" && draft.options.length === 0;
  const field = <K extends keyof Draft>(name: K, en: string, ja: string) => ({
    name,
    label: t(en, ja),
    value: draft[name],
    onChange: (value: Draft[K]) => change({ [name]: value }),
  });
  function chooseSet(id: string) {
    rememberSet(game, id);
    setWanted(id);
  }
  async function start() {
    const job = await ask<Job>("lab", askOf(draft, kind, game, cardSet));
    location.hash = `#/lab/${game.name}/job/${job.id}`;
  }

  return (
    <Form kind="stack lab" onSubmit={() => lacksOption || run(start)}>
      <section class="sheet stack">
        <p>{say(QUESTIONS[kind].about)}</p>
        {sets.length > 0 && (
          <OneOf
            name="set"
            label={t("Card set", "カードセット")}
            value={cardSet}
            choices={[["", BUILT_IN_CARDS], ...sets]}
            onChange={chooseSet}
          />
        )}
        {decks.length === 0 && (
          <a class="button" href={`#/decks/${game.name}`}>
            {t(
              "This set has no decks yet. Build one",
              "このセットのデッキがありません。作りに行く",
            )}
          </a>
        )}
        {kind === "match" && (
          <div class="pairs">
            <OneOf {...field("deck", "First deck", "1つ目のデッキ")} choices={decks} />
            <OneOf {...field("bot", "Played by", "担当のコンピューター")} choices={bots} />
            <OneOf {...field("rival", "Second deck", "2つ目のデッキ")} choices={decks} />
            <OneOf {...field("rivalBot", "Played by", "担当のコンピューター")} choices={bots} />
          </div>
        )}
        {(kind === "cards" || kind === "optimize") && (
          <>
            <OneOf {...field("deck", "Your deck", "自分のデッキ")} choices={decks} />
            <SomeOf {...field("decks", "Against", "相手のデッキ")} choices={decks} />
          </>
        )}
        {kind === "rulings" && (
          <SomeOf
            {...field("options", "Rule options to compare", "比べるルール")}
            choices={game.options.map((option) => [option.name, option.label])}
          />
        )}
        {(kind === "league" || kind === "rulings") && (
          <SomeOf {...field("decks", "Decks", "使うデッキ")} choices={decks} />
        )}
        {kind === "optimize" && (
          <fieldset class="choices ticks">
            <legend class="muted">{t("Limits", "条件")}</legend>
            <Switch {...field("owned", "Only cards I own", "手持ちのカードだけ")} />
            <Switch {...field("anySize", "The size may change", "枚数を変えてよい")} />
            {Boolean(outline?.stickers.length) && (
              <Switch {...field("anyStickers", "More or fewer stickers", "シールを増減してよい")} />
            )}
          </fieldset>
        )}
        {kind === "league" && (
          <SomeOf
            {...field(
              "bots",
              "Each deck enters with each of these",
              "担当（デッキごとに全員が参加）",
            )}
            choices={bots}
          />
        )}
        <div class="pairs">
          {kind !== "match" && kind !== "league" && (
            <OneOf {...field("bot", "Played by", "担当のコンピューター")} choices={bots} />
          )}
          <Count
            name="games"
            label={say(QUESTIONS[kind].counts)}
            least={1}
            most={MOST_GAMES}
            value={draft.games[kind] ?? ""}
            ifEmpty={t("As many as fit in 5 minutes", "おまかせ（5分以内）")}
            onChange={(games) => change({ games: { ...draft.games, [kind]: games } })}
          />
        </div>
        <p class="muted">
          {t(
            "More games show smaller differences, and can take hours. You can stop at any time, see the results so far, and play on later.",
            "対戦数が多いほど小さな差までわかりますが、数時間かかることもあります。途中で止めてもそこまでの結果を見られ、あとから続けられます。",
          )}
        </p>
      </section>
      <details>
        <summary>{t("Rule options and seed", "ルールの取り決めとシード")}</summary>
        <div class="stack">
          <Count
            {...field(
              "seed",
              "Seed: the same number gives the same deals",
              "シード（同じ数なら同じ配り）",
            )}
            least={0}
            most={Number.MAX_SAFE_INTEGER}
          />
          <RuleOptions game={game} chosen={draft.rules} onChange={(rules) => change({ rules })} />
        </div>
      </details>
      <ProblemList problems={lacksOption ? [NO_OPTION] : problems} />
      <button class="primary go" aria-disabled={busy || lacksOption}>
        {t("Start", "実験を始める")}
      </button>
    </Form>
  );
}
