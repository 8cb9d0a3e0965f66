import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../parts/cards/Card";
import { useTable } from "../table/context";
import { animate } from "./animations";
import type { End, Flight } from "./flights";
import { boardSpot, type Spot } from "./spots";

const EASE = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const BETWEEN_PILES = { usual: 44, slow: 76 }; // widths, at the top of the arc

/** It stands in for a card on its way. The real one is already in place, unseen but touchable. */
export function FlyingCard({ flight }: { flight: Flight }) {
  const { game, face } = useTable();
  const whole = useRef<HTMLDivElement>(null);
  const { card, from, to, delay, duration } = flight;
  const shown = card === undefined ? undefined : face(card);
  const [startsUp, endsUp] = [!!shown && from.faceUp, !!shown && to.faceUp];
  const onScreen = [from, to].filter((end) => end.element);
  const width = onScreen.at(-1)?.width ?? BETWEEN_PILES[flight.slow ? "slow" : "usual"];

  useLayoutEffect(() => {
    const timing = { delay, duration };
    animate(whole.current!, framesOf(flight, width), timing);
    if (to.element) animate(to.element, [{ opacity: 0 }, { opacity: 0 }], timing);
    if (startsUp === endsUp) return;
    for (const side of whole.current!.children) {
      const hiddenAtFirst = side.classList.contains("back") === startsUp;
      animate(side, turning(hiddenAtFirst), timing);
    }
  }, []);

  return (
    <div ref={whole} class="flying" style={{ width: `${width}px` }}>
      {!(startsUp && endsUp) && <i class="back" />}
      {shown && (startsUp || endsUp) && <Card game={game.name} face={shown} />}
    </div>
  );
}

function framesOf({ from, to, slow }: Flight, width: number): Keyframe[] {
  const at = (spot: Spot, tilt = 0) =>
    `translate(${spot.x}px, ${spot.y}px) rotate(${tilt}deg) scale(${spot.width / width})`;
  const first = { transform: at(from), opacity: from.element ? 1 : 0, easing: EASE };
  const last = { transform: at(to), opacity: to.element ? 1 : 0 };
  if (from.element ?? to.element) {
    const opaque = [0.1, 0.75].map((offset) => ({ opacity: 1, offset }));
    return [first, ...opaque, last];
  }
  const [rising, falling] = slow ? [0.3, 0.7] : [0.45, 0.55];
  const held = (offset: number, tilt: number) => ({
    transform: at(arc(from, to, offset, width), tilt),
    opacity: 1,
    offset,
  });
  return [first, held(rising, -8), { ...held(falling, 6), easing: "ease-in" }, last];
}

/** Between two piles a card swings out towards the middle of the board. */
function arc(from: End, to: End, share: number, width: number): Spot {
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  const inside = Math.min(Math.max(x, width * 0.7), innerWidth - width * 0.7);
  return { x: inside, y: y + Math.sign(boardSpot().y - y) * width * 0.9, width };
}

/** One side narrows to an edge, and then the other widens from it. */
function turning(hiddenAtFirst: boolean): Keyframe[] {
  const widths = hiddenAtFirst ? [0, 0, 0, 1, 1] : [1, 1, 0, 0, 0];
  return [0, 0.1, 0.25, 0.4, 1].map((offset, at) => ({
    offset,
    transform: `scaleX(${widths[at]})`,
  }));
}
