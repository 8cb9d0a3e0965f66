import type { GameEvent } from "../../protocol";
import { AREAS, type Combo, type MushaPlayer } from "./shapes";

/** One side of this turn's battle. It stays on show through the refill, after the cards leave. */
export interface Side {
  areas: (GameEvent | undefined)[];
  sortie: string[];
  attributes: string[];
  total: number;
  effects: number;
  combos: Combo[];
  outcome?: "won" | "lost" | "tied";
}

export function sideOf(seat: number, player: MushaPlayer, events: GameEvent[]): Side {
  const turn = events.slice(events.map((event) => event.kind).lastIndexOf("turn"));
  const own = (...kinds: string[]) =>
    turn.filter((event) => event.seat === seat && kinds.includes(event.kind));
  const changes = own("move", "special", "pass", "sent-back", "moved", "moved-shown");
  const areas = AREAS.map((area) => {
    // A card moved by hand has the word "from>to".
    const last = changes.filter((it) => it.word.split(">").includes(area)).at(-1);
    return last?.kind === "sent-back" || last?.word.startsWith(`${area}>`) ? undefined : last;
  });
  const [counted] = own("total");
  if (!counted) return { ...player, areas };

  const winner = turn.find((event) => event.kind === "win")?.seat ?? null;
  // Survivors are back in their slots already, and should not be seen twice.
  const survivors = areas.filter((it) => it?.cards[0]).length - (own("fall")[0]?.number ?? 0);
  return {
    areas,
    sortie: player.sortie.slice(0, player.sortie.length - survivors),
    attributes: [],
    effects: own("effects")[0]?.number ?? 0,
    total: counted.number,
    combos: own("combo").map(({ word, number, cards }) => ({
      combo: word,
      bonus: number,
      cards,
      placed: cards.length,
      scoring: true,
    })),
    outcome: winner === null ? "tied" : winner === seat ? "won" : "lost",
  };
}
