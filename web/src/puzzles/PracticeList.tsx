import { useState } from "preact/hooks";
import { percent } from "../coach/Advice";
import { useWords } from "../language";
import type { GameInfo, PracticePosition } from "../messages";
import { Page } from "../pages/Page";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";

const DAY = { month: "short", day: "numeric" } as const;

export function PracticeList({ game }: { game: GameInfo }) {
  const { language, say, t } = useWords();
  const {
    answer: positions,
    problems,
    refresh,
  } = useCall("practice.positions", { game: game.name });
  const [removing, setRemoving] = useState<string>();
  const removal = useAction();
  const day = (time: number) => new Date(time * 1000).toLocaleDateString(language, DAY);
  function status({ due, is_due }: PracticePosition) {
    if (due === null) return t("Learnt");
    return is_due ? t("Due now") : t("Due on {day}", { day: day(due) });
  }
  function remove(key: string) {
    setRemoving(undefined);
    removal.run(() => call("practice.remove", { game: game.name, key }).then(refresh));
  }
  return (
    <Page game={game.name}>
      <header>
        <h1>{t("Practice from your mistakes")}</h1>
        <p class="muted">{say(game.title)}</p>
      </header>
      <p>
        {t(
          "When you review a game of yours, its clear mistakes are kept here. Each comes back the next day, and once more three days after you answer it well.",
        )}
      </p>
      <ProblemList problems={[...problems, ...removal.problems]} />
      {positions?.length === 0 && (
        <a class="button" href="#/games">
          {t("Choose a game to review")}
        </a>
      )}
      {positions?.map((it) => (
        <section key={it.key} class="sheet puzzle-offer kept-mistake">
          <h2>
            {t("Decision {number}", { number: it.decision })}{" "}
            <small class="muted">{t("cost {points} points", { points: percent(it.cost) })}</small>
          </h2>
          <p class="muted">{t("Reviewed on {day}", { day: day(it.made) })}</p>
          <a
            class={it.is_due ? "button primary" : "button"}
            href={`#/puzzles/${game.name}/practice/${encodeURIComponent(it.key)}`}
          >
            {t("Solve it")}
          </a>
          <div class="row">
            <b>{status(it)}</b>
            <button class="quiet" name="remove" onClick={() => setRemoving(it.key)}>
              {t("Remove")}
            </button>
          </div>
        </section>
      ))}
      <a class="button" href={`#/puzzles/${game.name}`}>
        {t("All puzzles")}
      </a>
      {removing && (
        <Confirm
          title={t("Remove this position?")}
          yes={t("Remove")}
          onYes={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("It will not come back, even if you review its game again.")}</p>
        </Confirm>
      )}
    </Page>
  );
}
