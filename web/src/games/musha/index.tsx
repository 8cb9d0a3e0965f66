import "./cards.css";
import "./board.css";
import { tr, useWords } from "../../language";
import type { Presentation } from "../../board/presentation";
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
  const { language, t } = useWords();
  const { game, view } = useMushaTable();
  const { phase, area, turn, ties } = view.board;
  const phases = {
    deploy: t("Deploy"),
    battle: t("Battle"),
    refill: t("Refill"),
  };
  return (
    <div class="front">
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

function prompt(view: View): Text {
  const { phase } = view.board as MushaBoard;
  const choice = view.options.some((option) => option.card !== null);
  if (phase === "refill") return tr("How many cards will you draw?");
  if (phase === "deploy") {
    return choice ? tr("Deploy a lit card, or finish.") : tr("You can deploy no more.");
  }
  return choice
    ? tr("Send a lit card to this area, or pass.")
    : tr("You have no card for this area.");
}

export const presentation: Presentation = {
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
