import { text, useWords } from "../../language";
import type { Face, Text } from "../../protocol";
import { MARK_NAMES, MarkIcon, ShieldIcon } from "./Marks";
import type { DkFace } from "./shapes";

export function frame(face: Face): string {
  const { mark, type } = face as DkFace;
  return mark ?? type;
}

export function describe(face: Face): Text {
  const { type, mark, damage, power, hand, speed } = face as DkFace;
  if (mark) return text(`${MARK_NAMES[mark].en} ${damage}`, `${MARK_NAMES[mark].ja} ${damage}`);
  if (type === "character") {
    return text(
      `power ${power}, hand ${hand}, speed ${speed}`,
      `パワー${power}、ハンド${hand}、スピード${speed}`,
    );
  }
  return type === "guard" ? text("guard", "防御") : text("support", "サポート");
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
        {needs && <span class="tag brief">{t("Needs", "条件")}</span>}
        {effect && type !== "support" && <span class="tag brief">{t("Effect", "効果")}</span>}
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
          <span class="tag">{t("Needs", "条件")}</span>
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
      ["P", t("Power", "パワー"), card.power],
      ["H", t("Hand", "ハンド"), card.hand],
      ["S", t("Speed", "スピード"), card.speed],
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
          {t(" · damage", "・ダメージ")}
        </span>
        <b>{card.damage}</b>
      </span>
    );
  }
  return (
    <span class="values">
      {card.blocks ? (
        <span class="print">{t("Blocks", "防げる技")}</span>
      ) : (
        t("Support", "サポート")
      )}
      {card.blocks?.map((mark) => (
        <MarkIcon mark={mark} />
      ))}
    </span>
  );
}
