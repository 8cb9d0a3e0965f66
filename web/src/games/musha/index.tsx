import "./cards.css";
import "./board.css";
import { text, useWords } from "../../language";
import type { Look } from "../../looks";
import type { Text, View } from "../../protocol";
import { Camp } from "./Camp";
import { describe, frame, Lines, Marks } from "./Face";
import { AREAS, useMushaTable, type MushaBoard } from "./shapes";

function Board() {
  const { near } = useMushaTable();
  return (
    <div class="board musha-board">
      <Camp seat={near ? 0 : 1} />
      <Front />
      <Camp seat={near} />
    </div>
  );
}

/** The line between the camps: the four directions, and where the turn stands. */
function Front() {
  const { t } = useWords();
  const { game, view } = useMushaTable();
  const { phase, area, turn, ties } = view.board;
  const phases = {
    deploy: t("Deploy", "出陣"),
    battle: t("Battle", "合戦"),
    refill: t("Refill", "補充"),
  };
  return (
    <div class="front">
      <p class="phase">
        {t(`Turn ${turn}`, `ターン${turn}`)} {!view.result && <b>{phases[phase]}</b>}
        {ties > 0 && <small> {t(`ties: ${ties}`, `引き分け${ties}回`)}</small>}
      </p>
      <div class="directions">
        {AREAS.map((key, index) => (
          <span class={phase === "battle" && index === area ? "current" : ""}>
            <b lang="ja">{game.words[key]!.ja}</b>
            <small>{t(game.words[key]!.en, "")}</small>
          </span>
        ))}
      </div>
    </div>
  );
}

function prompt(view: View): Text {
  const { phase } = view.board as MushaBoard;
  const choice = view.options.some((option) => option.card !== null);
  if (phase === "refill") return text("How many cards will you draw?", "何枚引きますか？");
  if (phase === "deploy") {
    return choice
      ? text("Deploy a lit card, or finish.", "光るカードを出陣させるか、出陣を終えます。")
      : text("You can deploy no more.", "これ以上は出陣できません。");
  }
  return choice
    ? text("Send a lit card to this area, or pass.", "このエリアへ光るカードを進めるか、パス。")
    : text("You have no card for this area.", "このエリアに出せるカードはありません。");
}

export const look: Look = {
  frame,
  Marks,
  Lines,
  describe,
  Board,
  prompt,
  headings: ["turn"],
  lingering: ["total", "special", "sent-back", "reveal-hand", "reveal-deck", "look"],
  routine: ["total", "fall", "combo", "effects", "shuffle", "accept"],
};
