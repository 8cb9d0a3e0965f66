import "./board.css";
import type { Presentation } from "../../board/presentation";
import { tr } from "../../language";
import type { MushaBoard, MushaFace, SeatView } from "../../messages";
import { frame, Lines, Marks } from "./Face";
import { Middle } from "./Middle";
import { Side, SLOTS } from "./Side";

function prompt({ phase, players }: MushaBoard, canPlayCard: boolean, view: SeatView) {
  const { deck_size, hand_size, sortie } = players[view.seat as 0 | 1];
  if (phase === "refill") {
    if (view.options.length > 1) return tr("How many cards will you draw?");
    return deck_size === 0
      ? tr("Your deck is empty, so you cannot draw.")
      : tr("You hold {count} cards, and can draw no more.", { count: hand_size });
  }
  if (phase === "deploy") {
    if (canPlayCard) return tr("Deploy a lit card, or finish.");
    if (sortie.length === SLOTS.length) return tr("Your sortie slots are full.");
    return hand_size === 1
      ? tr("Your last card must stay in your hand.")
      : tr("You can deploy no more.");
  }
  return canPlayCard
    ? tr("Send a lit card to this area, or pass.")
    : tr("You have no card for this area.");
}

export const presentation: Presentation<MushaBoard, MushaFace> = {
  frame,
  Marks,
  Lines,
  describe: ({ attribute_name, soul }) => tr("{attribute_name} {soul}", { attribute_name, soul }),
  Side,
  Middle,
  prompt,
  effects: {
    deploy: { sound: "play" },
    move: { sound: "play" },
    special: { sound: "counter" },
    combo: { sound: "combo" },
    total: { counts: true },
    "sent-back": { route: ["table", "hand"], sound: "deal" },
    reshuffle: { route: ["discard", "deck"], sound: "deal" },
  },
  headings: ["turn"],
  lingering: ["total", "special", "sent-back"],
  routine: ["total", "fall", "combo", "effects"],
};
