import { useMemo, useState } from "preact/hooks";
import { Chance, Reasons } from "../coach/Advice";
import { useWords } from "../language";
import type { GameInfo, PracticeVerdict } from "../messages";
import { Page } from "../pages/Page";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { playSound } from "../sound/sounds";
import { follow } from "../table/scene";
import { Table } from "../table/Table";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { localDay } from "./day";

/** One decision from the player's own game, to be made again. */
export function PracticeTable({ game, kept }: { game: GameInfo; kept: string }) {
  const { t } = useWords();
  const which = { game: game.name, key: kept };
  const { answer: board, problems } = useCall("practice.board", which);
  const scene = useMemo(() => board && follow(undefined, { ...board, step: 1 }), [board]);
  const [verdict, setVerdict] = useState<PracticeVerdict>();
  const [next, setNext] = useState<string>();
  const judging = useAction();
  const home = `#/puzzles/${game.name}/practice`;
  const toList = (
    <a class="button" href={home}>
      {t("See the list", { context: "practice" })}
    </a>
  );
  if (!board || !scene) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
        {problems.length > 0 && toList}
      </Page>
    );
  }
  const answer = (move: string) =>
    judging.run(async () => {
      const judged = await call("practice.answer", { ...which, move, day: localDay() });
      const positions = await call("practice.positions", { game: game.name });
      setNext(positions.find((it) => it.is_due)?.key);
      playSound(judged.well ? "right" : "wrong");
      setVerdict(judged);
    });
  const asking = scene.view.question ? undefined : t("You once went wrong here. Find a good move.");
  return (
    <div class="puzzle practising">
      <Table
        game={game}
        scene={scene}
        rules={board.rules}
        home={home}
        onMove={judging.busy ? undefined : answer}
        prompt={judging.busy ? t("Reviewing…") : asking}
        above={<ProblemList problems={judging.problems} />}
      >
        {verdict && (
          <Dialog
            title={verdict.well ? t("A good move") : t("There was a better move")}
            kind="puzzle-told"
            onClose={() => setVerdict(undefined)}
          >
            <Judged {...verdict} />
            <div class="row puzzle-buttons">
              {toList}
              {next && (
                <a class="button primary next" href={`${home}/${encodeURIComponent(next)}`}>
                  {t("Next puzzle")}
                </a>
              )}
            </div>
          </Dialog>
        )}
      </Table>
    </div>
  );
}

function Judged({ well, tried, best, played }: PracticeVerdict) {
  const { t } = useWords();
  return (
    <article class={well ? "stack judged" : "stack judged mistake"}>
      <div class="played">
        <Chance advice={tried} tag={t("Your answer", { context: "practice" })} />
        <Reasons reasons={tried.reasons} />
      </div>
      {!well && (
        <div class="better">
          <Chance advice={best} tag={t("Better")} />
          <Reasons reasons={best.reasons} />
        </div>
      )}
      <p>{t("In the game, you played “{played}”.", { played })}</p>
      <p class="muted">
        {t("These chances to win are the coach's estimate from what you could see, not a proof.")}
      </p>
    </article>
  );
}
