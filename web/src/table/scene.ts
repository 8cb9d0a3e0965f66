import type { Face, GameEvent, View } from "../protocol";

/** A presented view, and the faces that it names. A new `step` is a new moment of the game. */
export interface Shown {
  step: number;
  view: View;
  faces: Record<string, Face>;
}

/** What a table draws: the view, the whole log, and in `fresh` the events that this step brought. */
export interface Scene extends Shown {
  events: GameEvent[];
  fresh: GameEvent[];
}

/** The scene after another view, whose events replace the log from its `first_event` on. */
export function follow<T extends Shown>(before: Scene | undefined, next: T): T & Scene {
  const { first_event, events } = next.view;
  const all = [...(before?.events.slice(0, first_event) ?? []), ...events];
  // After a reload everything is new to the page, but little of it is news.
  const known = before ? before.events.length : next.step > 0 ? all.length - 1 : 0;
  const fresh = before?.step === next.step ? before.fresh : all.slice(known);
  return { ...next, events: all, fresh, faces: { ...before?.faces, ...next.faces } };
}
