import "./board.css";
import type { Presentation } from "../../board/presentation";
import { tr } from "../../language";
import type { MushaBoard, MushaFace } from "../../messages";
import { frame, Lines, Marks } from "./Face";
import { Middle } from "./Middle";
import { Side } from "./Side";

function prompt({ phase }: MushaBoard, canPlayCard: boolean) {
  if (phase === "refill") return tr("How many cards will you draw?");
  if (phase === "deploy") {
    return canPlayCard ? tr("Deploy a lit card, or finish.") : tr("You can deploy no more.");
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
  headings: ["turn"],
  lingering: ["total", "special", "sent-back"],
  routine: ["total", "fall", "combo", "effects"],
};
