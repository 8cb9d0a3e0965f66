import { text } from "../language";
import { LEVELS } from "../levels";
import type { Text, Update } from "../protocol";

export function seatNames(seat: number | null): [Text, Text] {
  if (seat === null) return [text("Player 1", "プレイヤー1"), text("Player 2", "プレイヤー2")];
  const [you, opponent] = [text("You", "あなた"), text("Opponent", "相手")];
  return seat === 0 ? [you, opponent] : [opponent, you];
}

/** The seat's deck, and its level if the computer plays it. */
export function caption({ order, lineup }: Update, seat: 0 | 1): Text {
  const parts = [LEVELS[order.bots[seat] ?? ""], lineup.decks[seat]].filter(
    (part) => part !== undefined,
  );
  return text(parts.map(({ en }) => en).join(" · "), parts.map(({ ja }) => ja).join("・"));
}
