import type { GameEvent } from "../messages";

/** The log from the last event of one of these kinds on, or all of it. */
export function sinceLast(kinds: string[], events: GameEvent[]): GameEvent[] {
  const start = events.reduce((last, event, at) => (kinds.includes(event.kind) ? at : last), 0);
  return events.slice(start);
}
