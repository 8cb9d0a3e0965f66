import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { Score } from "../messages";
import { gamesIn, scoreText } from "./words";

interface Props {
  title: string;
  rows: { name: ComponentChildren; score: Score }[];
}

/** Results in groups, each with its share of wins. */
export function Scores({ title, rows }: Props) {
  const { say } = useWords();
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      <ul class="record-scores">
        {rows.map(({ name, score }) => {
          const share = `${Math.round((score.wins / gamesIn(score)) * 100)}%`;
          return (
            <li>
              <p class="row">
                <span class="who">{name}</span>
                <b>{share}</b>
              </p>
              <span class="wins" aria-hidden="true">
                <span style={{ width: share }} />
              </span>
              <span class="muted">{say(scoreText(score))}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
