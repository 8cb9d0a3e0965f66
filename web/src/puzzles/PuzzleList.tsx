import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, PuzzleLevel } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { useCall } from "../transport/hooks";
import { localDay } from "./day";
import { levelName, stars } from "./levels";

export function PuzzleList({ game }: { game: GameInfo }) {
  const { say, t } = useWords();
  const { answer, problems } = useCall("puzzles.choice", { game: game.name, day: localDay() });
  const home = `#/puzzles/${game.name}`;
  return (
    <Page game={game.name}>
      <header>
        <h1>{t("Puzzles")}</h1>
        <p class="muted">{say(game.title)}</p>
      </header>
      <p>
        {t(
          "Find the one first move that wins within three decisions, whatever the opponent holds and does.",
        )}
      </p>
      <ProblemList problems={problems} />
      {answer && (
        <>
          <section class="sheet puzzle-offer today">
            <h2>{t("Today's puzzle", { context: "puzzle" })}</h2>
            <p class="muted">{t("Days in a row: {current} (best {best})", { ...answer.streak })}</p>
            <a class={answer.today.solved ? "button" : "button primary"} href={`${home}/today`}>
              {answer.today.solved ? `✓ ${t("Solved", { context: "puzzle" })}` : t("Solve it")}
            </a>
          </section>
          {answer.levels.map((level) => (
            <Level key={level.level} home={home} {...level} />
          ))}
          <section class="sheet puzzle-offer practice">
            <h2>{t("Practice from your mistakes")}</h2>
            <p class="muted">{t("Due now: {count}", { count: answer.today.practice_due })}</p>
            <a
              class={answer.today.practice_due ? "button primary" : "button"}
              href={`${home}/practice`}
            >
              {t("See the list", { context: "practice" })}
            </a>
          </section>
        </>
      )}
    </Page>
  );
}

function Level({ home, level, numbers, solved, next }: PuzzleLevel & { home: string }) {
  const { say, t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <section class="sheet puzzle-offer" data-level={level}>
      <h2>
        {say(levelName(level))} <Stars level={level} />
      </h2>
      <p class="muted">
        {t("{solved} of {all} solved", { solved: solved.length, all: numbers.length })}
      </p>
      {next !== null && (
        <a class="button" href={`${home}/${next}`}>
          {t("Solve one")}
        </a>
      )}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("Choose by number")}</summary>
        <nav class="puzzle-numbers">
          {open &&
            numbers.map((number) => (
              <a
                class={solved.includes(number) ? "button solved" : "button"}
                href={`${home}/${number}`}
              >
                {solved.includes(number) && "✓"}
                {number}
              </a>
            ))}
        </nav>
      </details>
    </section>
  );
}

function Stars({ level }: { level: number }) {
  return (
    <span class="stars" aria-hidden="true">
      {stars(level)}
    </span>
  );
}
