import "./coach.css";
import { useWords } from "../language";
import type { Advice, Reason } from "./shapes";

export const percent = (chance: number) => Math.round(chance * 100);

/** A move, and its chance to win as a figure and a bar. */
export function Chance({ advice, tag }: { advice: Advice; tag?: string }) {
  const { say } = useWords();
  const margin = Math.max(percent(2 * advice.error), 1);
  return (
    <span class="chance">
      <span class="what">
        {tag && <small>{tag}</small>}
        {say(advice.label)}
      </span>
      <span class="figure">
        <b>{percent(advice.chance)}%</b> <small>±{margin}</small>
      </span>
      <span class="gauge" aria-hidden="true">
        <span style={{ width: `${percent(advice.chance)}%` }} />
      </span>
    </span>
  );
}

export function Reasons({ reasons }: { reasons: Reason[] }) {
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
