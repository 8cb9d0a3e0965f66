import { useWords } from "../language";
import type { ReviewSoFar } from "../messages";
import { percent } from "./Advice";

interface Props {
  review: ReviewSoFar;
  chosen?: number;
  onChoose: (number: number) => void;
}

/** The chance to win after each decision, and last the result. A mistake shows how far it fell. */
export function Graph({ review, chosen, onChoose }: Props) {
  const { t } = useWords();
  const { decisions, total, outcome, costliest } = review;
  const x = (number: number) => ((number - 1) / Math.max(total, 1)) * 100;
  const y = (chance: number) => 100 - chance * 100;
  const chances = decisions.map((it) => it.played.chance);
  if (decisions.length === total) chances.push(outcome);
  const line = chances.map((chance, place) => `${x(place + 1)},${y(chance)}`).join(" ");
  const current = decisions[(chosen ?? 0) - 1];

  function touch(event: MouseEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const number = Math.round(((event.clientX - left) / width) * total) + 1;
    if (decisions.length > 0) onChoose(Math.min(Math.max(number, 1), decisions.length));
  }

  return (
    <figure class="graph">
      <div class="scale muted" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg
        role="img"
        aria-label={`${t("Chance to win")}: ${chances.map(percent).join(", ")}`}
        onClick={touch}
      >
        <rect width="100%" height="100%" />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${line} ${x(chances.length)},100`} />
          <path class="even" d="M0 50H100" />
          <polyline points={line} />
          {current && <path class="cursor" d={`M${x(current.number)} 0V100`} />}
        </svg>
        {decisions
          .filter((it) => it.mistake)
          .map(({ number, played, best }) => (
            <g class="fall">
              <line
                x1={`${x(number)}%`}
                x2={`${x(number)}%`}
                y1={`${y(best.chance)}%`}
                y2={`${y(played.chance)}%`}
              />
              <circle
                cx={`${x(number)}%`}
                cy={`${y(played.chance)}%`}
                r={costliest.includes(number) ? 6 : 3}
              />
            </g>
          ))}
      </svg>
      <figcaption class="muted">
        <span>{t("First decision")}</span>
        <span>{t("Result")}</span>
      </figcaption>
    </figure>
  );
}
