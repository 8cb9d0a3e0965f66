import { useWords } from "../language";
import type { PuzzleAnswer, PuzzleLine } from "../messages";

export function Answer({ answer: { label, reasons, replies, others } }: { answer: PuzzleAnswer }) {
  const { say, t } = useWords();
  return (
    <section class="stack puzzle-answer">
      <h3>{t("The winning move is “{label}”.", { label })}</h3>
      {reasons.map((reason) => (
        <p>{say(reason)}</p>
      ))}
      {replies.map((line) => (
        <Line line={line} />
      ))}
      <p class="muted">{t("No hand and no draw gives the opponent any other reply.")}</p>
      <details>
        <summary>{t("Why not the other moves")}</summary>
        <div class="stack">
          {others.map((line) => (
            <Line line={line} />
          ))}
        </div>
      </details>
    </section>
  );
}

export function Line({ line: { says, moves, ending } }: { line: PuzzleLine }) {
  const { say, t } = useWords();
  return (
    <article class="puzzle-line">
      <p>{say(says)}</p>
      <ol aria-label={t("For example", { context: "puzzle" })}>
        {moves.map(({ own, label, notes }) => (
          <li class={own ? "own" : ""}>
            <b>{own ? t("You") : t("Opponent")}</b>
            <span>
              {say(label)}
              {notes.map((note) => (
                <small>{say(note)}</small>
              ))}
            </span>
          </li>
        ))}
      </ol>
      <p class="line-ending">{say(ending)}</p>
    </article>
  );
}
