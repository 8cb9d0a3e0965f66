import { tr, useWords } from "../../language";
import type { Face, Text } from "../../protocol";
import { MARK_NAMES, MarkIcon, ShieldIcon } from "./Marks";
import type { DkFace } from "./shapes";

export function frame(face: Face): string {
  const { mark, type } = face as DkFace;
  return mark ?? type;
}

export function describe(face: Face): Text {
  const { type, mark, damage, power, hand, speed } = face as DkFace;
  if (mark) return tr("{mark_names} {damage}", { mark_names: MARK_NAMES[mark], damage });
  if (type === "character") {
    return tr("power {power}, hand {hand}, speed {speed}", { power, hand, speed });
  }
  return type === "guard" ? tr("guard") : tr("support");
}

export function Marks({ face }: { face: Face }) {
  const { say, t } = useWords();
  const { mark, type, items, needs, effect } = face as DkFace;
  return (
    <>
      {(mark || type === "guard") && (
        <span class="badge">{mark ? <MarkIcon mark={mark} /> : <ShieldIcon />}</span>
      )}
      <span class="flags">
        {items.map((item) => (
          <span class="tag item">{say(item)}</span>
        ))}
        {needs && <span class="tag brief">{t("Needs")}</span>}
        {effect && type !== "support" && <span class="tag brief">{t("Effect")}</span>}
      </span>
    </>
  );
}

export function Lines({ face }: { face: Face }) {
  const { say, t } = useWords();
  const card = face as DkFace;
  return (
    <>
      <Values card={card} />
      {card.needs && (
        <span class="print">
          <span class="tag">{t("Needs")}</span>
          {say(card.needs)}
        </span>
      )}
      {card.effect && <span class="print">{say(card.effect)}</span>}
    </>
  );
}

function Values({ card }: { card: DkFace }) {
  const { say, t } = useWords();
  if (card.type === "character") {
    const stats = [
      ["P", t("Power"), card.power],
      ["H", t("Hand"), card.hand],
      ["S", t("Speed"), card.speed],
    ];
    return (
      <span class="values stats">
        {stats.map(([letter, word, value]) => (
          <span>
            <span class="brief">{letter}</span>
            <span class="print">{word}</span>
            <b>{value}</b>
          </span>
        ))}
      </span>
    );
  }
  if (card.mark) {
    return (
      <span class="values">
        <span class="print">
          {say(MARK_NAMES[card.mark])}
          {t(" · damage")}
        </span>
        <b>{card.damage}</b>
      </span>
    );
  }
  return (
    <span class="values">
      {card.blocks ? <span class="print">{t("Blocks")}</span> : t("Support")}
      {card.blocks?.map((mark) => (
        <MarkIcon mark={mark} />
      ))}
    </span>
  );
}
