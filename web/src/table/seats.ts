import { joined, same, tr } from "../language";
import { LEVELS } from "../levels";
import type { Text, Update } from "../protocol";

type Sitter = { name: string; bot: string | null };

const asTyped = (name: string) => same(name);

/** What each seat is called for the person at `own`, or for somebody who has no one seat. */
export function seatNames(own: number | null, players: Sitter[] = []): [Text, Text] {
  function name(seat: number): Text {
    const typed = players[seat]?.name;
    if (seat === own) return tr("You");
    if (typed) return asTyped(typed);
    if (own !== null) return tr("Opponent");
    return tr("Player {seat}", { seat: seat + 1 });
  }
  return [name(0), name(1)];
}

/** On one device nobody is "you". */
export function namesAt({ seats, players }: Update): [Text, Text] {
  return seatNames(seats.length === 1 ? seats[0]! : null, players);
}

export const levelOf = (bot: string) => LEVELS[bot] ?? asTyped(bot);

/** A seat's deck, and its level if the computer plays it. */
export function caption(bot: string | null | undefined, deck: Text | null): Text {
  const parts = [bot ? levelOf(bot) : null, deck].filter((part) => part !== null);
  return joined(parts);
}
