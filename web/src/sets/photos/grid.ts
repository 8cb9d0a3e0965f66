// Where the cards are in a photo. A point runs from 0 to 1 across the photo and down it.

export type Point = [x: number, y: number];
/** Clockwise from the top left. */
export type Quad = [Point, Point, Point, Point];

export interface Grid {
  rows: number;
  columns: number;
  /** The outer corners of the outer cards. */
  corners: Quad;
  /** The space between two cards, in per cent of a card, across and down. */
  gaps: [number, number];
  /** The quarter turns clockwise that bring the cards upright. */
  turns: number;
}

export const MOST_IN_A_LINE = 8;

export function gridOf(rows: number, columns: number, margin = 0.06): Grid {
  const [near, far] = [margin, 1 - margin];
  const corners: Quad = [
    [near, near],
    [far, near],
    [far, far],
    [near, far],
  ];
  return { rows, columns, corners, gaps: [0, 0], turns: 0 };
}

/** How a camera sees a flat square, if it sees that square's corners at the quad's. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Quad) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  const [d, e] = [y1 - y0 + g * y1, y3 - y0 + h * y3];
  return (u: number, v: number): Point => {
    const depth = g * u + h * v + 1;
    return [(a * u + b * v + x0) / depth, (d * u + e * v + y0) / depth];
  };
}

/** Whether a camera could see a rectangle so: not folded, mirrored or flat. */
export function isConvex(quad: Quad): boolean {
  return quad.every(([x, y], corner) => {
    const [[nextX, nextY], [lastX, lastY]] = [quad[(corner + 1) % 4]!, quad[(corner + 3) % 4]!];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 0.002;
  });
}

/** The same place, starting from the corner that is top left after these quarter turns. */
export function turned(quad: Quad, turns: number): Quad {
  return quad.map((_, corner) => quad[(corner + 3 * turns) % 4]!) as Quad;
}

/** Each card's place, in rows as they are read once the cards are upright. */
export function pocketsOf({ rows, columns, corners, gaps, turns }: Grid): Quad[][] {
  const at = perspective(turned(corners, turns));
  const lines = [spans(columns, gaps[0]), spans(rows, gaps[1])] as const;
  const [across, down] = turns % 2 ? [lines[1], lines[0]] : lines;
  return down.map(([top, bottom]) =>
    across.map(([left, right]) => [
      at(left, top),
      at(right, top),
      at(right, bottom),
      at(left, bottom),
    ]),
  );
}

function spans(count: number, gap: number): [number, number][] {
  const step = 1 + gap / 100;
  const whole = (count - 1) * step + 1;
  return Array.from({ length: count }, (_, it) => [(it * step) / whole, (it * step + 1) / whole]);
}
