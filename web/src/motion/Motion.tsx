import "./motion.css";
import { createContext, type ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { presentationOf } from "../board/presentation";
import type { GameEvent } from "../messages";
import { playSound } from "../sound/sounds";
import { useTable, type Table } from "../table/context";
import { animate, finishAnimations, IN_PLACE, mayMove } from "./animations";
import { flightsBetween, type Flight } from "./flights";
import { FlyingCard } from "./FlyingCard";
import { scheduleOf, type Schedule } from "./schedule";
import { cardSpots } from "./spots";

const MOST_EVENTS = 30; // more are a jump, and not a few skipped steps

/** The schedule of the step on show, unless it is shown at once. */
export const MotionContext = createContext<Schedule | undefined>(undefined);

/**
 * Moves a table's cards from one step to the next, with their sounds. It knows only the screen and
 * the viewer's own log. The table itself always shows the latest step, and takes input meanwhile.
 */
export function Motion({
  fast = false,
  children,
}: {
  fast?: boolean;
  children: ComponentChildren;
}) {
  const table = useTable();
  const { game, step, view, near, picked } = table;
  const last = useRef<Table | undefined>(undefined);
  // While this renders, the screen still has the step before.
  const change = useMemo(() => {
    finishAnimations();
    const events = eventsSince(last.current, table);
    const schedule = scheduleOf(events, presentationOf(game.name).effects, fast);
    const moves = events.length > 0 && mayMove();
    return { schedule, moves, before: moves && last.current ? cardSpots() : undefined };
  }, [step, view.seat, near]);
  last.current = table;
  const [flying, setFlying] = useState<{ of: typeof change; flights: Flight[] }>();

  useLayoutEffect(() => {
    const heard = change.schedule.sounds.filter((it) => change.moves || it.sound !== "count");
    const timers = heard.map(({ sound, delay }) => setTimeout(() => playSound(sound), delay));
    return () => timers.forEach(clearTimeout);
  }, [change]);

  useLayoutEffect(() => {
    const { schedule, moves, before } = change;
    if (!moves) return setFlying(undefined);
    const { flights, shifts } = flightsBetween(before, cardSpots(), schedule);
    for (const { from, to } of shifts) {
      const [x, y, scale] = [from.x - to.x, from.y - to.y, from.width / to.width];
      const frames = [{ transform: `translate(${x}px, ${y}px) scale(${scale})` }, IN_PLACE];
      animate(to.element, frames, { duration: schedule.flight, easing: "ease-in-out" });
    }
    setFlying({ of: change, flights });
  }, [change]);

  useLayoutEffect(() => void (picked && finishAnimations()), [picked]);
  useLayoutEffect(() => finishAnimations, []);

  return (
    <MotionContext.Provider value={change.moves ? change.schedule : undefined}>
      {children}
      {flying?.of === change && (
        <Flights key={step} flights={flying.flights} onLanded={() => setFlying(undefined)} />
      )}
    </MotionContext.Provider>
  );
}

function Flights({ flights, onLanded }: { flights: Flight[]; onLanded: () => void }) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let shown = true;
    const all = layer.current!.getAnimations({ subtree: true });
    void Promise.allSettled(all.map((it) => it.finished)).then(() => shown && onLanded());
    return () => void (shown = false);
  }, []);
  return (
    <div ref={layer} class="flights" aria-hidden="true">
      {flights.map((flight) => (
        <FlyingCard flight={flight} />
      ))}
    </div>
  );
}

/** None after a reload, a take-back, a step back, a jump or a change of viewer. */
function eventsSince(last: Table | undefined, { step, view, near, events }: Table): GameEvent[] {
  if (!last) return step === 0 ? events : [];
  const told = (it?: GameEvent) => JSON.stringify([it?.kind, it?.seat, it?.cards]);
  const goesOn = last.events.every((it, at) => it === events[at] || told(it) === told(events[at]));
  const added = events.slice(last.events.length);
  const sameViewer = last.view.seat === view.seat && last.near === near;
  return sameViewer && goesOn && added.length <= MOST_EVENTS ? added : [];
}
