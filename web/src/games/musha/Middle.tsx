import "./middle.css";
import { useWords } from "../../language";
import type { MushaBoard } from "../../messages";
import { useTable } from "../../table/context";
import { AREAS } from "./battle";

/** The names of the four areas, and where the turn stands. */
export function Middle({ board }: { board: MushaBoard }) {
  const { language, t } = useWords();
  const { game, view } = useTable();
  const { phase, area, turn, ties } = board;
  const phases = { deploy: t("Deploy"), battle: t("Battle"), refill: t("Refill") };
  return (
    <div class="musha-middle">
      <p class="phase">
        {t("Turn {turn}", { turn })} {!view.result && <b>{phases[phase]}</b>}
        {ties > 0 && <small> {t("ties: {ties}", { ties })}</small>}
      </p>
      <div class="directions">
        {AREAS.map((key, index) => (
          <span class={phase === "battle" && index === area ? "current" : ""}>
            <b lang="ja">{game.words[key]!.ja}</b>
            <small>{language === "en" && game.words[key]!.en}</small>
          </span>
        ))}
      </div>
    </div>
  );
}
