import { useEffect, useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import type { Face, GameEvent, Text, View } from "../protocol";
import type { Scene } from "../table/scene";

const FRAMES_AT_ONCE = 32;
const AHEAD = 8;

export type Viewer = "0" | "1" | "public" | "all";

export interface HiddenCards {
  hand: string[];
  piles: { title: Text; cards: string[] }[];
}

export interface Frame {
  step: number;
  view: View;
  /** So many events at the log's end came with this step. */
  fresh: number;
  /** Each player's, when all cards are shown. */
  hidden: HiddenCards[] | null;
}

/** `GET replays/HANDLE?viewer=&start=`: a stretch of a game, as one viewer may see it. */
export interface Reel {
  game: string;
  rules: Record<string, string>;
  viewer: Viewer;
  viewers: Viewer[];
  near: 0 | 1;
  names: [Text, Text];
  bots: [string, string];
  decks: (Text | null)[];
  finished: boolean;
  /** Why an unfinished game stopped. */
  note: Text | null;
  last: number;
  frames: Frame[];
  /** In place of frames, for a game whose rules have changed since. A step is then an event. */
  stored: GameEvent[] | null;
  faces: Record<string, Face>;
}

/** The reel that holds a step. The one before stays on show until it comes. */
export function useReel(handle: string, viewer: Viewer | undefined, step: number) {
  const [asked] = useState(() => new Map<string, Promise<Reel>>());
  const [got, setGot] = useState<{ reel?: Reel; problems: Text[] }>({ problems: [] });
  const { reel } = got;
  const startOf = (it: number) => (reel?.stored ? 0 : it - (it % FRAMES_AT_ONCE));

  function load(start: number) {
    const path = `replays/${handle}?start=${start}${viewer ? `&viewer=${viewer}` : ""}`;
    if (!asked.has(path)) asked.set(path, ask<Reel>(path));
    const answer = asked.get(path)!;
    answer.catch(() => asked.delete(path));
    return answer;
  }

  useEffect(() => {
    let wanted = true;
    load(startOf(step)).then(
      (next) => wanted && setGot({ reel: next, problems: [] }),
      (error) => wanted && setGot((old) => ({ ...old, problems: problemsOf(error) })),
    );
    if (reel && step + AHEAD <= reel.last) void load(startOf(step + AHEAD));
    return () => {
      wanted = false;
    };
  }, [viewer, step]);
  return got;
}

/** The reel's scene nearest to a step. */
export function sceneAt({ frames, faces }: Reel, step: number): Scene & Pick<Frame, "hidden"> {
  const upTo = frames.slice(0, Math.max(step - frames[0]!.step, 0) + 1);
  const events = upTo.reduce<GameEvent[]>(
    (log, { view }) => [...log.slice(0, view.first_event), ...view.events],
    [],
  );
  const frame = upTo.at(-1)!;
  return { ...frame, faces, events, fresh: events.slice(events.length - frame.fresh) };
}
