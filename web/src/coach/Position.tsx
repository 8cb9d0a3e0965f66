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
  const { say, t } = useWords();
  const { number, played, best, mistake } = decision;
  const { answer, problems } = useAnswer<Shown>(`${route}/${number}`, wanted);
  if (!answer) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const told = (en: string, ja: string, { label, chance }: Decision["best"]) =>
    t(`${en}: ${say(label)} (${percent(chance)}%).`, `${ja}: ${say(label)}（${percent(chance)}%）`);
  const better = mistake ? told("Better", "より良い手", best) : "";
  return (
    <div class="reviewed">
      <Table
        game={game}
        scene={follow(undefined, answer)}
        rules={review.rules}
        home={home}
        marked={(mistake ? best : played).move}
        prompt={`${told("Played", "実戦の手", played)}\n${better}`}
        buttons={
          <>
            <a class="button" href={home}>
              {t("Back to the review", "検討に戻る")}
            </a>
            {children}
          </>
        }
      />
    </div>
  );
}
