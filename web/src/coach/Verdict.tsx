import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import { Chance, percent, Reasons } from "./Advice";
import type { Decision } from "./shapes";

/** One decision: the move played, and the better one if it was a mistake. */
export function Verdict({ of, children }: { of: Decision; children: ComponentChildren }) {
  const { t } = useWords();
  const { number, played, best, mistake } = of;
  const points = percent(best.chance) - percent(played.chance);
  return (
    <article class={mistake ? "sheet stack judged mistake" : "sheet stack judged"}>
      <h3>
        {t(`Decision ${number}`, `${number}手目`)}{" "}
        <small>
          {mistake
            ? t(`cost ${points} points`, `勝率が${points}ポイント低下`)
            : t("not a clear mistake", "悪手とは言えません")}
        </small>
      </h3>
      <div class="played">
        <Chance advice={played} tag={t("Played", "実戦の手")} />
        <Reasons reasons={played.reasons} />
      </div>
      {mistake && (
        <div class="better">
          <Chance advice={best} tag={t("Better", "より良い手")} />
          <Reasons reasons={best.reasons} />
        </div>
      )}
      <div class="row">{children}</div>
    </article>
  );
}
