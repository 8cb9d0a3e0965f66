import "./cards.css";
import "./board.css";
import { text } from "../../language";
import type { Look } from "../../looks";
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
      ? text("Your turn: pick a lit card, or pass.", "あなたのターン。光るカードを選ぶか、パス。")
      : text("Your turn, with no card to play.", "あなたのターン。出せるカードはありません。");
  }
  const { en, ja } = MARK_NAMES[mark];
  return choice
    ? text(
        `${en} for ${incoming}! Answer it, or take it.`,
        `${ja}で${incoming}ダメージの技！ どうする？`,
      )
    : text(
        `${en} for ${incoming}, and you have no answer.`,
        `${ja}で${incoming}ダメージの技。防げません。`,
      );
}

export const look: Look = {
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
