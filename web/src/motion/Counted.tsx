import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { SeatContext } from "../table/context";
import { animate } from "./animations";
import { MotionContext } from "./Motion";
import type { Place, Schedule } from "./schedule";

interface Count {
  /** Without it, the figure that was there before. */
  from?: number;
  delay: number;
  duration: number;
}

/** The element's text is always the true figure. Those on the way to it are drawn over it. */
function useCount(value: number, countOf: (schedule: Schedule) => Count | undefined) {
  const schedule = useContext(MotionContext);
  const figure = useRef<HTMLElement>(null);
  const last = useRef(value);
  useLayoutEffect(() => {
    const [element, before] = [figure.current!, last.current];
    last.current = value;
    const count = schedule && countOf(schedule);
    if (!count) return;
    const { from = before, ...timing } = count;
    if (from === value) return;
    const swell = [{}, { transform: "scale(1.15)", offset: 0.85 }, {}];
    const animation = animate(element, swell, timing);
    const unit = [100, 10, 1].find((it) => from % it === 0 && value % it === 0)!;
    let frame = 0;
    function stop() {
      cancelAnimationFrame(frame);
      delete element.dataset.shown;
    }
    function draw() {
      const progress = animation.effect!.getComputedTiming().progress;
      if (progress === null || progress === undefined) return stop();
      element.dataset.shown = String(from + Math.round(((value - from) * progress) / unit) * unit);
      frame = requestAnimationFrame(draw);
    }
    draw();
    return stop;
  }, [schedule, value]);
  return figure;
}

/** A figure that counts to its new value once the card has landed. When a battle is counted, it
 * starts from 0, and a board can hold back the result while `.counting[data-shown]` is there. */
export function Total({ value }: { value: number }) {
  const counting = useContext(MotionContext)?.count;
  const figure = useCount(value, ({ count, flight }) => {
    if (count) return { from: 0, ...count };
    return value === 0 ? undefined : { delay: flight * 0.7, duration: flight };
  });
  return (
    <b ref={figure} class={counting ? "counted counting" : "counted"}>
      {value}
    </b>
  );
}

/** The size of one of this side's piles. Cards fly to and from it, and it keeps count of them. */
export function PileSize({ pile, size }: { pile: Place; size: number }) {
  const seat = useContext(SeatContext);
  const figure = useCount(size, ({ trips, flight, count }) => {
    const times = trips
      .filter((it) => it.seat === seat && [it.from, it.to].includes(pile))
      .map(({ from, delay, duration }) => (from === pile ? delay : delay + duration - flight));
    const afterCount = count ? count.delay + count.duration : 0;
    const delay = times.length > 0 ? Math.min(...times) : afterCount;
    return { delay, duration: Math.max(...times, delay) - delay + flight / 2 };
  });
  return (
    <b ref={figure} class="counted" data-pile={pile} data-seat={seat}>
      {size}
    </b>
  );
}
