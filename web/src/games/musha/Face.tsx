import { tr, useWords } from "../../language";
import type { Face, Text } from "../../protocol";
import type { MushaFace } from "./shapes";

const COLOURS: Record<string, string> = {
  光: "light",
  拳: "fist",
  剣: "sword",
  砲: "cannon",
  知: "wisdom",
  駄: "dud",
  闇: "dark",
};

export function frame(face: Face): string {
  const { attribute, prism } = face as MushaFace;
  return `${COLOURS[attribute] ?? ""} ${prism ? "prism" : ""}`;
}

export function describe(face: Face): Text {
  const { attribute_name, soul } = face as MushaFace;
  return tr("{attribute_name} {soul}", { attribute_name, soul });
}

export function Marks({ face }: { face: Face }) {
  const { say, t } = useWords();
  const card = face as MushaFace;
  return (
    <>
      <span class={card.stickered ? "badge sticker" : "badge"}>{[...card.attribute][0]}</span>
      {card.prism && (
        <span class="tag sparkle">
          ✦<span class="print"> {t("Prism")}</span>
        </span>
      )}
      <span class="flags">
        {card.unit && (
          <span class="tag">
            <span class="brief">{t("Unit")}</span>
            <span class="print">{say(card.unit_name)}</span>
          </span>
        )}
        {card.battle_effect && <span class="tag brief">{t("Effect", { context: "musha" })}</span>}
        {card.special_effect && <span class="tag brief special">{t("Special")}</span>}
      </span>
    </>
  );
}

export function Lines({ face }: { face: Face }) {
  const { say, t } = useWords();
  const card = face as MushaFace;
  return (
    <>
      <span class="values">
        <span class="print">
          {say(card.attribute_name)}
          {t(" · soul")}
        </span>
        <b>{card.soul}</b>
      </span>
      {card.battle_effect && (
        <span class="print">
          <span class="tag">{t("Battle")}</span>
          {say(card.battle_effect)}
        </span>
      )}
      {card.special_effect && (
        <span class="print">
          <span class="tag special">{t("Special")}</span>
          {say(card.special_effect)}
        </span>
      )}
    </>
  );
}
