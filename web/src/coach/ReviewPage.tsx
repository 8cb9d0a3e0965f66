import "./coach.css";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, ReviewedDecision, WhichReview } from "../messages";
import { OwnerOnly } from "../pages/OwnerOnly";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { FromTable } from "../table/FromTable";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { Graph } from "./Graph";
import { ReviewedBoard } from "./ReviewedBoard";
import { useReview } from "./useReview";
import { Verdict } from "./Verdict";

interface Props {
  handle: string;
  games: GameInfo[];
  /** A seat, and then the number of a decision whose board is to be shown. */
  path?: string[];
}

export function ReviewPage(props: Props) {
  return (
    <>
      <FromTable handle={props.handle} />
      <OwnerOnly>
        <Reviewing key={props.handle} {...props} />
      </OwnerOnly>
    </>
  );
}

function Reviewing({ handle, games, path = [] }: Props) {
  const { say, t } = useWords();
  const seat = path[0] === "0" ? 0 : path[0] === "1" ? 1 : null;
  const [deep, setDeep] = useState(false);
  const [chosen, choose] = useState<number>();
  const which: WhichReview = { handle, seat, deep };
  const { review, problems, resume } = useReview(which);
  const retrying = useAction();
  const game = games.find((other) => other.name === review?.game);
  if (!review || !game) {
    return (
      <Page>
        <ProblemList problems={problems} />
        {problems.length === 0 && <p role="status">{t("Reviewing…")}</p>}
      </Page>
    );
  }

  const { decisions, total, costliest } = review;
  const home = `#/review/${handle}/${seat ?? "own"}`;
  function retry({ number }: ReviewedDecision) {
    const other = review!.bots[1 - review!.seat];
    const level = other === "easy" || other === "hard" ? other : "normal";
    retrying.run(async () => {
      location.hash = `#/table/${await call("coach.retry", { which, number, level })}`;
    });
  }
  const retryButton = (decision: ReviewedDecision) => (
    <button class="primary retry" aria-disabled={retrying.busy} onClick={() => retry(decision)}>
      {t("Try again from here")}
    </button>
  );
  const verdict = (decision: ReviewedDecision) => (
    <Verdict key={decision.number} of={decision}>
      <a class="button see" href={`${home}/${decision.number}`}>
        {t("See the board")}
      </a>
      {retryButton(decision)}
    </Verdict>
  );

  const opened = decisions[Number(path[1]) - 1];
  if (opened) {
    return (
      <ReviewedBoard {...{ game, review, which, home }} decision={opened}>
        <ProblemList problems={retrying.problems} />
        {retryButton(opened)}
      </ReviewedBoard>
    );
  }
  const done = decisions.length === total;
  const current = decisions[(chosen ?? 0) - 1];
  const step = (by: number) =>
    choose(Math.min(Math.max((current?.number ?? 0) + by, 1), decisions.length));
  return (
    <Page game={game.name}>
      <header class="row review-title">
        <h1>{t("Review")}</h1>
        <a class="button quiet" href={`#/replay/${handle}`}>
          {t("Replay")}
        </a>
      </header>
      <nav class="row whose-review">
        {review.seats.map((it) => (
          <a class="button" href={`#/review/${handle}/${it}`} aria-current={it === review.seat}>
            {say(review.names[it]!)}
          </a>
        ))}
      </nav>
      <ProblemList problems={[...problems, ...retrying.problems]} />
      {problems.length > 0 && <button onClick={resume}>{t("Carry on")}</button>}
      <section class="sheet stack review" data-done={done}>
        <header class="row">
          <h2>{t("Chance to win", { context: "review page" })}</h2>
          <button aria-label={t("Earlier decision")} onClick={() => step(-1)}>
            ‹
          </button>
          <button aria-label={t("Later decision")} onClick={() => step(1)}>
            ›
          </button>
        </header>
        <Graph review={review} chosen={current?.number} onChoose={choose} />
        {!done && (
          <label class="labelled">
            {t("Reviewing…")} {decisions.length}/{total}
            <progress value={decisions.length} max={total} />
          </label>
        )}
      </section>
      {current && verdict(current)}
      {done && (
        <section class="stack costliest">
          <h2>{t("The decisions that cost most")}</h2>
          {costliest.map((number) => verdict(decisions[number - 1]!))}
          {costliest.length === 0 && <p>{t("No decision was clearly a mistake.")}</p>}
          {review.kept > 0 && (
            <a class="button kept" href={`#/puzzles/${game.name}/practice`}>
              {t("Kept for practice: {count}", { count: review.kept })}
            </a>
          )}
          {!deep && (
            <button class="deeper" onClick={() => setDeep(true)}>
              {t("Look deeper, for smaller mistakes")}
            </button>
          )}
        </section>
      )}
      <p class="muted">
        {t(
          "Chances are estimates, from what the player could see at the time. A move counts as a mistake only when a second, fresh search confirms it.",
        )}
      </p>
    </Page>
  );
}
