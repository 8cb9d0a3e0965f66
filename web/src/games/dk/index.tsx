import "./cards.css";
import "./board.css";
import { tr } from "../../language";
import type { Presentation } from "../../board/presentation";
import type { Text, View } from "../../protocol";
import { Chain } from "./Chain";
import { describe, frame, Lines, Marks } from "./Face";
import { Fighter } from "./Fighter";
import { MARK_NAMES } from "./Marks";
import { useDkTable, type DkBoard } from "./shapes";

function Board() {
  const { near } = useDkTable();
  return (
    <div class="board dk-board">
      <Fighter seat={near ? 0 : 1} />
      <Chain />
      <Fighter seat={near} />
    </div>
  );
}

function prompt(view: View): Text {
  const { mark, incoming } = view.board as DkBoard;
  const choice = view.options.some((option) => option.card !== null);
  if (mark === null) {
    return choice
      ? tr("Your turn: pick a lit card, or pass.")
      : tr("Your turn, with no card to play.");
  }
  const technique = MARK_NAMES[mark];
  return choice
    ? tr("{technique} for {incoming}! Answer it, or take it.", { technique, incoming })
    : tr("{technique} for {incoming}, and you have no answer.", { technique, incoming });
}

export const presentation: Presentation = {
  frame,
  Marks,
  Lines,
  describe,
  Board,
  prompt,
  headings: ["round"],
  lingering: ["round", "damage", "support", "reveal-hand", "reveal-deck", "look"],
  routine: ["round", "take", "draw-unseen", "character", "show", "recycle", "shuffle", "accept"],
};
