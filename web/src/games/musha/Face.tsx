import "./face.css";
import { useWords } from "../../language";
import type { MushaFace } from "../../messages";
import { MainValue, Sentence } from "../../parts/cards/lines";

const COLOURS: Record<string, string> = {
  光: "light",
  拳: "fist",
  剣: "sword",
  砲: "cannon",
  知: "wisdom",
  駄: "dud",
  闇: "dark",
};

export function frame({ attribute, prism }: MushaFace): string {
  return `${COLOURS[attribute] ?? ""} ${prism ? "prism" : ""}`;
}

export function Marks({ face }: { face: MushaFace }) {
  const { say, t } = useWords();
  return (
    <>
      <span class={face.stickered ? "badge sticker" : "badge"}>{[...face.attribute][0]}</span>
      {face.prism && (
        <span class="tag sparkle">
          ✦<span class="print"> {t("Prism")}</span>
        </span>
      )}
      <span class="flags">
        {face.unit && (
          <span class="tag">
            <span class="brief">{t("Unit")}</span>
            <span class="print">{say(face.unit_name)}</span>
          </span>
        )}
        {face.battle_effect && (
          <span class="tag for-text">{t("Effect", { context: "musha" })}</span>
        )}
        {face.special_effect && <span class="tag for-text special">{t("Special")}</span>}
      </span>
    </>
  );
}

export function Lines({ face }: { face: MushaFace }) {
  const { say, t } = useWords();
  return (
    <>
      <MainValue label={say(face.attribute_name) + t(" · soul")} value={face.soul} />
      <Sentence tag={t("Battle")} text={face.battle_effect} />
      <Sentence tag={t("Special")} tagKind="special" text={face.special_effect} />
    </>
  );
}
