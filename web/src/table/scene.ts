import type { Face, GameEvent, SeatView } from "../messages";

/** A presented view, and the faces that it names. A new `step` is a new moment of the game. */
export interface Shown {
  step: number;
  view: SeatView;
  faces: Record<string, Face>;
}

/** What a table draws: the view, the whole log, and in `fresh` the events that this step brought. */
export interface Scene extends Shown {
  events: GameEvent[];
  fresh: GameEvent[];
  /** How long the log was when each viewer last saw it, for a device that changes hands. */
  read?: Record<string, number>;
}

/** The scene after another view, whose events replace the log from its `first_event` on. */
export function follow<T extends Shown>(before: Scene | undefined, next: T): T & Scene {
  const { first_event, events } = next.view;
  const all = [...(before?.events.slice(0, first_event) ?? []), ...events];
  const viewer = String(next.view.seat);
  // After a reload everything is new to the page, but little of it is news.
  let known = before?.read?.[viewer] ?? (next.step > 0 ? all.length - 1 : 0);
  // A take-back shortens the log, and its last line says so.
  if (before?.step !== next.step) known = Math.min(known, all.length - 1);
  const same = before?.step === next.step && before.view.seat === next.view.seat;
  return {
    ...next,
    events: all,
    fresh: same ? before.fresh : all.slice(known),
    faces: { ...before?.faces, ...next.faces },
    read: { ...before?.read, [viewer]: all.length },
  };
}
