import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { ReviewedDecision } from "../messages";
import { Chance, percent, Reasons } from "./Advice";

/** One decision: the move played, and the better one if it was a mistake. */
export function Verdict({ of, children }: { of: ReviewedDecision; children: ComponentChildren }) {
  const { t } = useWords();
  const { number, played, best, mistake } = of;
  const points = percent(best.chance) - percent(played.chance);
  return (
    <article class={mistake ? "sheet stack judged mistake" : "sheet stack judged"}>
      <h3>
        {t("Decision {number}", { number })}{" "}
        <small>{mistake ? t("cost {points} points", { points }) : t("not a clear mistake")}</small>
      </h3>
      <div class="played">
        <Chance advice={played} tag={t("Played", { context: "verdict" })} />
        <Reasons reasons={played.reasons} />
      </div>
      {mistake && (
        <div class="better">
          <Chance advice={best} tag={t("Better")} />
          <Reasons reasons={best.reasons} />
        </div>
      )}
      <div class="row">{children}</div>
    </article>
  );
}
