import { tr } from "../../language";
import type { GameEvent } from "../../messages";

/** A line for each event, but an adjustment shares its line with what it did. */
export function linesOf(events: GameEvent[]): GameEvent[] {
  return events.flatMap((event, at) => {
    if (events[at - 1]?.kind === "adjust") return [];
    const next = event.kind === "adjust" && events[at + 1]?.text;
    if (!next) return [event];
    return [{ ...event, text: tr("{text} {next}", { text: event.text, next }) }];
  });
}

export const newsIn = (events: GameEvent[], routine: string[]) =>
  linesOf(events).filter((line) => !routine.includes(line.kind));
