import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { RatingPoint } from "../messages";

const GRID = [50, 100, 200, 500, 1000];
const MOST_LINES = 5;

interface Props {
  points: RatingPoint[];
  first: number;
}

/** Games are evenly spaced, so that neither a long break nor a wrong clock squeezes the rest. */
export function RatingGraph({ points, first }: Props) {
  const { language, t } = useWords();
  const [start, last] = [points[0]!, points.at(-1)!];
  const [chosen, choose] = useState(last);
  const ratings = [first, ...points.map((it) => it.rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const gap = GRID.find((it) => most - least <= it * (MOST_LINES - 1)) ?? most - least;
  const [low, high] = [Math.floor(least / gap) * gap, (Math.floor(most / gap) + 1) * gap];
  const lines = Array.from({ length: (high - low) / gap + 1 }, (_, place) => low + place * gap);
  const x = (number: number) => (number / last.number) * 100;
  const y = (rating: number) => ((high - rating) / (high - low)) * 100;
  const line = [`0,${y(first)}`, ...points.map((it) => `${x(it.number)},${y(it.rating)}`)].join(
    " ",
  );
  const day = ({ made }: RatingPoint) =>
    new Date(made * 1000).toLocaleDateString(language, { dateStyle: "medium" });

  function point(event: PointerEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const number = ((event.clientX - left) / width) * last.number;
    const off = (it: RatingPoint) => Math.abs(it.number - number);
    choose(points.reduce((best, it) => (off(it) < off(best) ? it : best)));
  }

  return (
    <figure class="rating-graph">
      <svg
        role="img"
        aria-label={t("The rating has gone from {first} to {last}.", { first, last: last.rating })}
        onPointerDown={point}
        onPointerMove={point}
      >
        {lines.map((rating) => (
          <g>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x={-6} y={`${y(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <circle cx={`${x(chosen.number)}%`} cy={`${y(chosen.rating)}%`} r={5} />
      </svg>
      <figcaption class="muted">
        <span>{day(start)}</span>
        <span>{day(last)}</span>
        <span class="chosen">
          {t("Rated game {number}, {day}: {rating}", { ...chosen, day: day(chosen) })}
        </span>
      </figcaption>
    </figure>
  );
}
