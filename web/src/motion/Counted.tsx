import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { SeatContext } from "../table/context";
import { animate, IN_PLACE } from "./animations";
import { MotionContext } from "./Motion";
import type { Place, Schedule } from "./schedule";

const FIGURE_MS = 50; // not at every frame, which would cost a phone battery and memory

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
    const swell = [IN_PLACE, { transform: "scale(1.15)", offset: 0.85 }, IN_PLACE];
    const animation = animate(element, swell, timing);
    const unit = [100, 10, 1].find((it) => from % it === 0 && value % it === 0)!;
    const over = element.querySelector("span")!;
    const timer = setInterval(draw, FIGURE_MS);
    function stop() {
      clearInterval(timer);
      delete element.dataset.counts;
      delete over.dataset.shown;
    }
    function draw() {
      const progress = animation.effect!.getComputedTiming().progress;
      if (progress === null || progress === undefined) return stop();
      const shown = String(from + Math.round(((value - from) * progress) / unit) * unit);
      if (over.dataset.shown !== shown) over.dataset.shown = shown;
    }
    element.dataset.counts = "";
    draw();
    return stop;
  }, [schedule, value]);
  return figure;
}

/** A figure that counts to its new value once the card has landed. When a battle is counted, it
 * starts from 0, and a board can hold back the result while `.counting[data-counts]` is there. */
export function Total({ value }: { value: number }) {
  const counting = useContext(MotionContext)?.count;
  const figure = useCount(value, ({ count, flight }) => {
    if (count) return { from: 0, ...count };
    return value === 0 ? undefined : { delay: flight * 0.7, duration: flight };
  });
  return (
    <b ref={figure} class={counting ? "counted counting" : "counted"}>
      {value}
      <span />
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
      <span />
    </b>
  );
}
