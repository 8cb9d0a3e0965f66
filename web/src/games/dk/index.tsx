import "./board.css";
import type { Presentation } from "../../board/presentation";
import { tr } from "../../language";
import type { DkBoard, DkFace, SeatView } from "../../messages";
import { Chain } from "./Chain";
import { describe, Lines, Marks } from "./Face";
import { MARK_NAMES } from "./Marks";
import { Side } from "./Side";

function prompt({ mark, incoming, players }: DkBoard, canPlayCard: boolean, { seat }: SeatView) {
  if (mark === null) {
    if (canPlayCard) return tr("Your turn: pick a lit card, or pass.");
    const { hand_size, passes } = players[seat as 0 | 1];
    return hand_size > 0 && passes > 0
      ? tr("You cannot attack after passing, and have no support to use.")
      : tr("Your turn, with no card to play.");
  }
  const technique = MARK_NAMES[mark];
  return canPlayCard
    ? tr("{technique} for {incoming}! Answer it, or take it.", { technique, incoming })
    : tr("{technique} for {incoming}, and you have no answer.", { technique, incoming });
}

export const presentation: Presentation<DkBoard, DkFace> = {
  frame: ({ mark, type }) => mark ?? type,
  Marks,
  Lines,
  describe,
  Side,
  Middle: Chain,
  prompt,
  effects: {
    character: { route: ["side", "table"], sound: "deal" },
    attack: { sound: "play" },
    support: { sound: "play" },
    counter: { sound: "counter" },
    guard: { sound: "counter" },
    damage: { route: ["deck", "discard"], sound: "damage", slow: true },
  },
  headings: ["round"],
  lingering: ["round", "damage", "support"],
  routine: ["round", "take", "draw-unseen", "character", "show", "recycle"],
};
