import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import { Page } from "../pages/Page";
import { useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import type { Game } from "../protocol";
import { follow, type Shown } from "../table/scene";
import { Table } from "../table/Table";
import { percent } from "./Advice";
import type { Wanted } from "./review";
import type { Decision, Review } from "./shapes";

interface Props {
  game: Game;
  review: Review;
  decision: Decision;
  route: string;
  wanted: Wanted;
  home: string;
  children: ComponentChildren;
}

/** The board as the player saw it, with the better move pointed out. */
export function Position({ game, review, decision, route, wanted, home, children }: Props) {
  const { t } = useWords();
  const { number, played, best, mistake } = decision;
  const { answer, problems } = useAnswer<Shown>(`${route}/${number}`, wanted);
  if (!answer) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const told = (which: string, { label, chance }: Decision["best"]) =>
    t("{which}: {label} ({chance}%).", { which, label, chance: percent(chance) });
  const better = mistake ? told(t("Better"), best) : "";
  return (
    <div class="reviewed">
      <Table
        game={game}
        scene={follow(undefined, answer)}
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
