// Where the cards and piles are on the screen. `TableCard` and `PileSize` mark them.

/** A middle and a width. */
export interface Spot {
  x: number;
  y: number;
  width: number;
}

export interface CardSpot extends Spot {
  element: HTMLElement;
  card: string;
  seat: number;
  zone: string;
}

const PILE_WIDTH = 26;

function spotOf(element: Element): Spot {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

export function cardSpots(): CardSpot[] {
  return [...document.querySelectorAll<HTMLElement>(".table-card[data-seat]")].map((element) => {
    const { card = "", seat, zone = "" } = element.dataset;
    return { ...spotOf(element), element, card, seat: Number(seat), zone };
  });
}

const pileOf = (seat: number, pile: string) =>
  document.querySelector(`[data-pile="${pile}"][data-seat="${seat}"]`);

/** A pile that a board does not show is at its player's name. */
export function pileSpot(seat: number, pile: string): Spot {
  const shown = pileOf(seat, pile) ?? pileOf(seat, "any");
  return { ...(shown ? spotOf(shown) : boardSpot()), width: PILE_WIDTH };
}

export const boardSpot = () => spotOf(document.querySelector(".board-box")!);
