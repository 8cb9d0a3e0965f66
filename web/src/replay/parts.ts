import { useEffect, useState } from "preact/hooks";
import type { GameEvent, ReplayFrame, ReplayPart, Translated } from "../messages";
import type { Scene } from "../table/scene";
import { call, problemsOf } from "../transport/calls";
import { tableOf } from "./handles";

const FRAMES_AT_ONCE = 32;
const AHEAD = 8;

export type Viewer = ReplayPart["viewer"];

/** The part that holds a step. The one before stays on show until it comes. */
export function useReplayPart(handle: string, viewer: Viewer | undefined, step: number) {
  const [asked] = useState(() => new Map<string, Promise<ReplayPart>>());
  const [got, setGot] = useState<{ part?: ReplayPart; problems: Translated[] }>({ problems: [] });
  const { part } = got;
  const startOf = (it: number) => (part?.stored ? 0 : it - (it % FRAMES_AT_ONCE));

  function load(start: number) {
    const key = `${start} ${viewer}`;
    const answer =
      asked.get(key) ?? call("replays.part", { handle, start, viewer }, tableOf(handle));
    asked.set(key, answer);
    answer.catch(() => asked.delete(key));
    return answer;
  }

  useEffect(() => {
    let wanted = true;
    load(startOf(step)).then(
      (next) => wanted && setGot({ part: next, problems: [] }),
      (error) => wanted && setGot((old) => ({ ...old, problems: problemsOf(error) })),
    );
    if (part && step + AHEAD <= part.last) void load(startOf(step + AHEAD));
    return () => {
      wanted = false;
    };
  }, [viewer, step]);
  return got;
}

/** The part's scene nearest to a step. */
export function sceneAt(
  { frames, faces }: ReplayPart,
  step: number,
): Scene & Pick<ReplayFrame, "hidden"> {
  const upTo = frames.slice(0, Math.max(step - frames[0]!.step, 0) + 1);
  const events = upTo.reduce<GameEvent[]>(
    (log, { view }) => [...log.slice(0, view.first_event), ...view.events],
    [],
  );
  const frame = upTo.at(-1)!;
  return { ...frame, faces, events, fresh: events.slice(events.length - frame.fresh) };
}
