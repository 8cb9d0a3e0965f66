// Joins what a step's events tell with the cards that have come onto the screen or left it.
import type { Place, Schedule, Trip } from "./schedule";
import { pileSpot, type CardSpot, type Spot } from "./spots";

/** One end of a flight. It has an `element` if it is a card on the screen, and not a pile. */
export interface End extends Spot {
  faceUp: boolean;
  element?: HTMLElement;
}

export interface Flight extends Pick<Trip, "card" | "slow" | "delay" | "duration"> {
  from: End;
  to: End;
}

const isSame = (one: CardSpot) => (other: CardSpot) =>
  one.element === other.element && one.card === other.card;

/** With nothing `before`, as at the deal, only the events' own cards fly. */
export function flightsBetween(
  before: CardSpot[] | undefined,
  after: CardSpot[],
  schedule: Schedule,
) {
  const left = before?.filter((it) => !after.some(isSame(it))) ?? [];
  const come = after.filter((it) => !before?.some(isSame(it)));
  const shifts = before ? shiftsBetween(before, after, [...left, ...come]) : [];

  const flights: Flight[] = schedule.trips.map(({ seat, from, to, ...trip }) => {
    const at = (place: Place) => (it: CardSpot) =>
      it.seat === seat && it.card === trip.card && placeOf(it) === place;
    return {
      ...trip,
      from: take(left, at(from)) ?? pile(seat, from),
      to: take(come, at(to)) ?? pile(seat, to),
    };
  });
  if (!before) return { flights, shifts };

  const timing = { slow: false, delay: 0, duration: schedule.flight };
  for (const end of come) {
    const { seat, card, zone } = end;
    const start = take(left, (it) => it.seat === seat && it.card === card && it.zone !== zone);
    const from = start ?? pile(seat, zone === "hand" ? "deck" : "hand");
    flights.push({ ...timing, card, from, to: { ...end, faceUp: true } });
  }
  const cleared = left.map((start) => {
    const from = { ...start, faceUp: true };
    return { ...timing, card: start.card, from, to: pile(start.seat, "discard") };
  });
  return { flights: [...cleared, ...flights], shifts };
}

/** The cards that stay, and make room or close a gap. */
function shiftsBetween(before: CardSpot[], after: CardSpot[], changed: CardSpot[]) {
  return after.flatMap((to) => {
    const from = before.find(isSame(to));
    return from && changed.some((it) => it.zone === to.zone) ? [{ from, to }] : [];
  });
}

const placeOf = ({ zone }: CardSpot): Place => (zone === "hand" ? zone : "table");

function pile(seat: number, place: Place): End {
  return { ...pileSpot(seat, place), faceUp: place === "discard" || place === "table" };
}

function take(spots: CardSpot[], fits: (spot: CardSpot) => boolean): End | undefined {
  const at = spots.findIndex(fits);
  return at < 0 ? undefined : { ...spots.splice(at, 1)[0]!, faceUp: true };
}
