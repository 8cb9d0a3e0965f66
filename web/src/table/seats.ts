import { text } from "../language";
import { LEVELS } from "../levels";
import type { Game, Order, Text } from "../protocol";

export function seatNames(seat: number | null): [Text, Text] {
  if (seat === null) return [text("Player 1", "プレイヤー1"), text("Player 2", "プレイヤー2")];
  const [you, opponent] = [text("You", "あなた"), text("Opponent", "相手")];
  return seat === 0 ? [you, opponent] : [opponent, you];
}

/** The seat's deck, and its level if the computer plays it. */
export function caption(game: Game, order: Order, seat: 0 | 1): Text {
  const deck = game.decks.find(({ id }) => id === order.decks[seat])?.name;
  const parts = [LEVELS[order.bots[seat] ?? ""], deck].filter((part) => part !== undefined);
  return text(parts.map(({ en }) => en).join(" · "), parts.map(({ ja }) => ja).join("・"));
}
