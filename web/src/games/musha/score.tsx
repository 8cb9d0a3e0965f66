import "./score.css";
import { ChangeChips, signed } from "../../board/chips";
import { InForceChip } from "../../board/inForce";
import { tr, useWords } from "../../language";
import type { MushaCombo, Translated } from "../../messages";
import { Total } from "../../motion/Counted";
import { useTable, type OpenPiles } from "../../table/context";
import type { ShownSide } from "./battle";

const PHONE_COMBOS = 3; // score.css hides the rest

/** The total and its parts. A combo in reach has a dot for each card already in the battle. */
export function Score({ side, inForce }: { side: ShownSide; inForce: OpenPiles["piles"] }) {
  const { say, t } = useWords();
  const { game, openPiles } = useTable();
  const stamps = { won: t("Won"), lost: t("Lost"), tied: t("Tie") };
  const named = side.combos
    .map((combo) => ({ ...combo, name: game.words[combo.combo]! }))
    .sort((one, other) => Number(other.scoring) - Number(one.scoring));
  const open = () =>
    openPiles({
      title:
        inForce.length > 0 ? tr("Effects in force, and combos") : tr("Combos made or in reach"),
      piles: [
        ...inForce,
        ...named.map(({ name, bonus, cards }) => ({
          title: tr("{name} +{bonus}", { name, bonus }),
          cards,
        })),
      ],
    });
  const figures = (
    <>
      <span class="total">
        {side.outcome ? (
          <span class="stamp">{stamps[side.outcome]}</span>
        ) : (
          <small>{t("Soul")}</small>
        )}
        <Total value={side.total} />
        {side.effects !== 0 && (
          <small class="of-effects">
            {t("effects")} {signed(side.effects)}
          </small>
        )}
      </span>
      <span class="combos">
        {fitted(named).map(({ name, bonus, placed, scoring }) => (
          <span class={scoring ? "scoring" : ""}>
            {say(name)} +{bonus}{" "}
            <i>{scoring ? "✓" : "●".repeat(placed) + "○".repeat(3 - placed)}</i>
          </span>
        ))}
      </span>
      <span class="chips lasting">
        <ChangeChips changes={side.lasting} />
        {inForce.length > 0 && <InForceChip count={inForce.length} />}
      </span>
    </>
  );
  if (named.length + inForce.length === 0) return <div class="score">{figures}</div>;
  return (
    <button class="score" onClick={open}>
      {figures}
    </button>
  );
}

/** Scoring combos that a phone has no line for share one, so that the total's parts all show. */
function fitted(combos: (MushaCombo & { name: Translated })[]) {
  const rest = combos.filter((it) => it.scoring).slice(PHONE_COMBOS - 1);
  if (rest.length < 2) return combos;
  const name = tr("{count} more", { context: "musha", count: rest.length });
  const bonus = rest.reduce((sum, it) => sum + it.bonus, 0);
  return [...combos.slice(0, PHONE_COMBOS - 1), { ...rest[0]!, name, bonus }];
}
