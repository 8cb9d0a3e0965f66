import { sinceLast } from "../../board/events";
import type { GameEvent, LastingChange, MushaBattleSide, MushaBoard } from "../../messages";

export const AREAS = ["east", "west", "south", "north"];

/** One side of this turn's battle. It stays on show through the refill, after the cards leave. */
export interface ShownSide extends MushaBattleSide {
  /** The kind of event that last changed each area. */
  entered: (string | undefined)[];
  /** The changes that reach beyond this battle. */
  lasting: LastingChange[];
  outcome?: "won" | "lost" | "tied";
}

const ENTRIES = ["move", "special", "pass", "sent-back", "moved", "moved-shown"];

// In a refill the engine has moved on to the next battle, while the last is still on show.
const FROM_A_REFILL: Record<string, string> = {
  "this-round": "next-round",
  "next-round": "round-after-next",
};

export function sideOf(seat: 0 | 1, board: MushaBoard, events: GameEvent[]): ShownSide {
  const { players, counted } = board;
  const turn = sinceLast(["turn"], events);
  const entries = turn.filter((it) => it.seat === seat && ENTRIES.includes(it.kind));
  // A card moved by hand has the word "from>to".
  const entered = AREAS.map(
    (area) => entries.filter((it) => it.word.split(">").includes(area)).at(-1)?.kind,
  );
  const lasting = players[seat].changes
    .map((it) => ({ ...it, lasts: (counted && FROM_A_REFILL[it.lasts]) ?? it.lasts }))
    .filter((it) => it.lasts !== "this-round");
  if (!counted) return { ...players[seat], entered, lasting };

  // An effect may have decided it against the totals.
  const win = turn.find((it) => it.kind === "win");
  const outcome = !win ? "tied" : win.seat === seat ? "won" : "lost";
  return { ...counted[seat], entered, lasting, outcome };
}
