import "./face.css";
import { tr, useWords } from "../../language";
import type { DkFace } from "../../messages";
import { MainValue, Sentence } from "../../parts/cards/lines";
import { MARK_NAMES, MarkIcon, ShieldIcon } from "./Marks";

export function describe({ type, mark, damage, power, hand, speed }: DkFace) {
  if (mark) return tr("{mark_names} {damage}", { mark_names: MARK_NAMES[mark], damage });
  if (type === "character") {
    return tr("power {power}, hand {hand}, speed {speed}", { power, hand, speed });
  }
  return type === "guard" ? tr("guard") : tr("support");
}

export function Marks({ face }: { face: DkFace }) {
  const { say, t } = useWords();
  const { mark, type, items, needs, effect } = face;
  return (
    <>
      {(mark || type === "guard") && (
        <span class="badge">{mark ? <MarkIcon mark={mark} /> : <ShieldIcon />}</span>
      )}
      <span class="flags">
        {items.map((item) => (
          <span class="tag item">{say(item)}</span>
        ))}
        {needs && <span class="tag for-text">{t("Needs")}</span>}
        {effect && <span class="tag for-text">{t("Effect")}</span>}
      </span>
    </>
  );
}

export function Lines({ face }: { face: DkFace }) {
  const { t } = useWords();
  return (
    <>
      <Values face={face} />
      <Sentence tag={t("Needs")} text={face.needs} />
      <Sentence text={face.effect} />
    </>
  );
}

function Values({ face }: { face: DkFace }) {
  const { say, t } = useWords();
  if (face.type === "character") {
    const stats = [
      ["P", t("Power"), face.power],
      ["H", t("Hand"), face.hand],
      ["S", t("Speed"), face.speed],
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
  if (face.mark) {
    return <MainValue label={say(MARK_NAMES[face.mark]) + t(" · damage")} value={face.damage} />;
  }
  return (
    <span class="values">
      {face.blocks ? <span class="print">{t("Blocks")}</span> : t("Support")}
      {face.blocks?.map((mark) => (
        <MarkIcon mark={mark} />
      ))}
    </span>
  );
}
