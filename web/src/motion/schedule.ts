// What a step's events move and sound, and when. Times are in milliseconds from the step.
import type { GameEvent } from "../messages";
import type { Sound } from "../sound/sounds";

/** "table" is wherever else a card lies face up. */
export type Place = "deck" | "hand" | "discard" | "side" | "table";

/** What a kind of event does, besides what the board shows by itself. */
export interface Effect {
  /** Its cards go from one of its seat's places to another, one by one. */
  route?: [Place, Place];
  /** With a route, it is heard for each card. */
  sound?: Sound;
  /** Each card is held up on its way, to be seen. */
  slow?: true;
  /** The board counts up a total. */
  counts?: true;
}

/** One card's way. It has no `card` if the viewer may not know which. */
export interface Trip {
  seat: number;
  card?: string;
  from: Place;
  to: Place;
  slow: boolean;
  delay: number;
  duration: number;
}

export interface Schedule {
  trips: Trip[];
  sounds: { sound: Sound; delay: number }[];
  /** For a card that no event has a route for, such as one that is played. It goes first. */
  flight: number;
  count?: { delay: number; duration: number };
}

export const SHARED_EFFECTS: Record<string, Effect> = {
  draw: { route: ["deck", "hand"], sound: "deal" },
  "draw-unseen": { route: ["deck", "hand"], sound: "deal" },
  find: { route: ["deck", "hand"], sound: "deal" },
  return: { route: ["discard", "hand"], sound: "deal" },
  discard: { route: ["hand", "discard"], sound: "deal" },
  recover: { route: ["discard", "deck"], sound: "deal" },
};

const FLIGHT = { usual: 380, slow: 720 };
const GAP = { usual: 70, slow: 190 };
const LAST_START = 1100; // many cards follow each other more closely
const MOST_CARDS = 10; // of one event
const COUNT = 800;
const TICKS = 8;
const FAST = 0.45;
const SAME_SOUND = 45; // any closer, and two add up to one loud one

export function scheduleOf(events: GameEvent[], effects: Record<string, Effect>, fast: boolean) {
  const trips: Trip[] = [];
  const sounds: Schedule["sounds"] = [];
  let [next, counts] = [0, false];
  for (const event of events) {
    const effect = effects[event.kind] ?? byHand(event) ?? {};
    const { route, sound, slow = false } = effect;
    counts ||= !!effect.counts;
    if (!route) {
      if (sound) sounds.push({ sound, delay: FLIGHT.usual * 0.7 }); // as its card lands
      if (sound) next = Math.max(next, FLIGHT.usual);
      continue;
    }
    const [[from, to], speed] = [route, slow ? "slow" : "usual"] as const;
    for (const card of cardsOf(event).slice(-MOST_CARDS)) {
      trips.push({ seat: event.seat!, card, from, to, slow, delay: next, duration: FLIGHT[speed] });
      if (sound) sounds.push({ sound, delay: next });
      next += GAP[speed];
    }
  }
  const scale = fast ? FAST : 1;
  const closer = scale * Math.min(1, LAST_START / (trips.at(-1)?.delay ?? 0));
  for (const it of [...trips, ...sounds]) it.delay *= closer;
  for (const trip of trips) trip.duration *= scale;
  const flight = FLIGHT.usual * scale;
  const count = counts ? { delay: flight, duration: COUNT * scale } : undefined;
  for (let tick = 0; count && tick < TICKS; tick++) {
    sounds.push({ sound: "count", delay: count.delay + (count.duration * tick) / TICKS });
  }
  return { trips, sounds: spaced(sounds), flight, count } satisfies Schedule;
}

function cardsOf({ cards, number }: GameEvent): (string | undefined)[] {
  return cards.length > 0 ? cards : Array.from({ length: number }, () => undefined);
}

/** A card moved by hand, or by an unusual effect, has the word "from>to". */
function byHand({ kind, word }: GameEvent): Effect | undefined {
  if (!kind.startsWith("moved")) return undefined;
  const [from = "", to = ""] = word.split(">");
  return { route: [placeNamed(from), placeNamed(to)], sound: "deal" };
}

function placeNamed(zone: string): Place {
  if (zone.startsWith("deck") || zone === "search") return "deck";
  if (["trash", "discard", "removed"].includes(zone)) return "discard";
  return zone === "hand" ? zone : "table";
}

function spaced(sounds: Schedule["sounds"]) {
  const last = new Map<Sound, number>();
  return sounds.filter(({ sound, delay }) => {
    const apart = delay - (last.get(sound) ?? -Infinity) >= SAME_SOUND;
    if (apart) last.set(sound, delay);
    return apart;
  });
}
