import { joined, same, tr } from "../language";
import { LEVELS } from "../levels";
import type { Translated, Update } from "../messages";

type Sitter = { name: string; bot: string | null };

const asTyped = (name: string) => same(name);

/** What each seat is called for the person at `own`, or for somebody who has no one seat. */
export function seatNames(own: number | null, players: Sitter[] = []): [Translated, Translated] {
  function name(seat: number): Translated {
    const typed = players[seat]?.name;
    if (seat === own) return tr("You");
    if (typed) return asTyped(typed);
    if (own !== null) return tr("Opponent");
    return tr("Player {seat}", { seat: seat + 1 });
  }
  return [name(0), name(1)];
}

/** On one device nobody is "you". */
export function namesAt({ seats, players }: Update): [Translated, Translated] {
  return seatNames(seats.length === 1 ? seats[0]! : null, players);
}

export function levelOf(bot: string): Translated {
  const number = /^rival-(\d)$/.exec(bot)?.[1];
  return number
    ? tr("Rival {number}", { context: "level", number })
    : (LEVELS[bot] ?? asTyped(bot));
}

/** A seat's deck, and its level if the computer plays it. */
export function caption(
  bot: string | null | undefined,
  deck: Translated | null = null,
): Translated {
  const parts = [bot ? levelOf(bot) : null, deck].filter((part) => part !== null);
  return joined(parts);
}
