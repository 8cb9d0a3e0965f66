import "./side.css";
import { CardRow } from "../../board/CardRow";
import { signed } from "../../board/chips";
import { inForcePiles } from "../../board/inForce";
import type { SideProps } from "../../board/presentation";
import { useWords } from "../../language";
import type { MushaBoard } from "../../messages";
import { fitting } from "../../parts/fit";
import { useTable } from "../../table/context";
import { TableCard } from "../../table/TableCard";
import { sideOf } from "./battle";
import { Score } from "./score";
import { Standing } from "./Standing";

export const SLOTS = [0, 1, 2, 3];
const useFit = fitting("score");

/** The far side is the same as the near one, laid out in mirror. */
export function Side({ board, seat, place }: SideProps<MushaBoard>) {
  const { language, t } = useWords();
  const { view, events } = useTable();
  const side = sideOf(seat, board, events);
  const figures = useFit<HTMLDivElement>([board, language]);
  const zone = seat === view.seat ? "sortie" : undefined;
  return (
    <section class={`musha-side ${place} ${side.outcome ?? ""}`}>
      <div ref={figures} class="musha-figures">
        <Standing board={board} seat={seat} />
        <Score side={side} inForce={inForcePiles(board, seat)} />
      </div>
      <div class="sortie" role="group" aria-label={t("Sortie slots")}>
        <CardRow name={`sortie ${seat}`} cards={side.sortie} zone={zone} />
        {SLOTS.slice(side.sortie.length).map((slot) => (
          <div key={slot} class="slot">
            {t("Sortie")}
          </div>
        ))}
      </div>
      <div class="areas" role="group" aria-label={t("Battle areas")}>
        {side.battle.map((reference, area) => {
          const next =
            board.phase === "battle" &&
            board.area === area &&
            view.to_move === seat &&
            !view.question;
          const change = side.card_effects?.[area] ?? 0;
          return (
            <div class={next ? "slot next" : "slot"}>
              {reference && <TableCard id={`area ${seat} ${area}`} reference={reference} />}
              {reference && side.attributes[area] && (
                <b class="new-attribute">{side.attributes[area]}</b>
              )}
              {change !== 0 && <b class="soul-change">{signed(change)}</b>}
              {side.entered[area] === "pass" && t("Pass")}
              {side.entered[area] === "special" && <b class="special-label">{t("Special!")}</b>}
            </div>
          );
        })}
      </div>
    </section>
  );
}
