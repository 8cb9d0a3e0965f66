import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { GameInfo, ReviewedDecision, ReviewSoFar, WhichReview } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { follow } from "../table/scene";
import { Table } from "../table/Table";
import { useCall } from "../transport/hooks";
import { percent } from "./Advice";

interface Props {
  game: GameInfo;
  review: ReviewSoFar;
  decision: ReviewedDecision;
  which: WhichReview;
  home: string;
  children: ComponentChildren;
}

/** The board as the player saw it, with the better move pointed out. */
export function ReviewedBoard({ game, review, decision, which, home, children }: Props) {
  const { t } = useWords();
  const { number, played, best, mistake } = decision;
  const { answer, problems } = useCall("coach.board", { which, number });
  if (!answer) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const told = (move: string, { label, chance }: ReviewedDecision["best"]) =>
    t("{which}: {label} ({chance}%).", { which: move, label, chance: percent(chance) });
  const better = mistake ? told(t("Better"), best) : "";
  return (
    <div class="reviewed">
      <Table
        game={game}
        scene={follow(undefined, { ...answer, step: decision.step })}
        rules={review.rules}
        home={home}
        marked={(mistake ? best : played).move}
        prompt={`${told(t("Played", { context: "review" }), played)}\n${better}`}
        buttons={
          <>
            <a class="button" href={home}>
              {t("Back to the review")}
            </a>
            {children}
          </>
        }
      />
    </div>
  );
}
