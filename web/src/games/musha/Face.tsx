import { text, useWords } from "../../language";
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
  return text(`${attribute_name.en} ${soul}`, `${attribute_name.ja} ${soul}`);
}

export function Marks({ face }: { face: Face }) {
  const { say, t } = useWords();
  const card = face as MushaFace;
  return (
    <>
      <span class={card.stickered ? "badge sticker" : "badge"}>{[...card.attribute][0]}</span>
      {card.prism && (
        <span class="tag sparkle">
          ✦<span class="print"> {t("Prism", "プリズム")}</span>
        </span>
      )}
      <span class="flags">
        {card.unit && (
          <span class="tag">
            <span class="brief">{t("Unit", "部隊")}</span>
            <span class="print">{say(card.unit_name)}</span>
          </span>
        )}
        {card.battle_effect && <span class="tag brief">{t("Effect", "合戦")}</span>}
        {card.special_effect && <span class="tag brief special">{t("Special", "必殺")}</span>}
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
          {t(" · soul", "・武者魂")}
        </span>
        <b>{card.soul}</b>
      </span>
      {card.battle_effect && (
        <span class="print">
          <span class="tag">{t("Battle", "合戦")}</span>
          {say(card.battle_effect)}
        </span>
      )}
      {card.special_effect && (
        <span class="print">
          <span class="tag special">{t("Special", "必殺")}</span>
          {say(card.special_effect)}
        </span>
      )}
    </>
  );
}
