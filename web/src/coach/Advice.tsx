import "./coach.css";
import { useWords } from "../language";
import type { CoachReason, MoveAdvice } from "../messages";

export const percent = (chance: number) => Math.round(chance * 100);

/** A move, and its chance to win as a figure, a range and a bar. */
export function Chance({ advice, tag }: { advice: MoveAdvice; tag?: string }) {
  const { say, t } = useWords();
  const [chance, margin] = [percent(advice.chance), Math.max(percent(2 * advice.error), 1)];
  return (
    <span class="chance">
      <span class="what">
        {tag && <small>{tag}</small>}
        {say(advice.label)}
      </span>
      <span class="figure">
        <b>{chance}%</b>{" "}
        <small>
          {Math.max(chance - margin, 0)}
          {t("–")}
          {Math.min(chance + margin, 100)}
        </small>
      </span>
      <span class="gauge" aria-hidden="true">
        <span style={{ width: `${chance}%` }} />
      </span>
    </span>
  );
}

export function Reasons({ reasons }: { reasons: CoachReason[] }) {
  const { say } = useWords();
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li>
          {say(reason.text)} {reason.rule && <small>{reason.rule}</small>}
        </li>
      ))}
    </ul>
  );
}
