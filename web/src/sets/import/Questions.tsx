import { useWords } from "../../language";
import type { ImportQuestion } from "../../messages";
import { LongList } from "../parts/LongList";

interface Props {
  questions: ImportQuestion[];
  answers: Record<number, string>;
  onAnswer: (row: number, identity: string) => void;
  onAnswerAll: (by: "number" | "name") => void;
}

/** The rows of which an import cannot tell which card they are. */
export function Questions({ questions, answers, onAnswer, onAnswerAll }: Props) {
  const { say, t } = useWords();
  if (questions.length === 0) return null;
  function question({ row, card, candidates, answer }: ImportQuestion) {
    // What was just pressed shows before the new preview arrives.
    const pressed = answers[row];
    const chosen = pressed === "" || (pressed && pressed in candidates) ? pressed : answer;
    const option = (identity: string, label: string) => (
      <button
        class="switch"
        aria-pressed={chosen === identity}
        onClick={() => onAnswer(row, identity)}
      >
        {label}
      </button>
    );
    return (
      <div key={row} class={`question fix stack ${chosen === null ? "unanswered" : "fixed"}`}>
        <h3>
          {t("Row {row}", { row })} <span class="muted">{say(card)}</span>
        </h3>
        {Object.entries(candidates).map(([identity, it]) =>
          option(identity, t("The same card as {it}", { it: say(it) })),
        )}
        {option("", t("A new card"))}
      </div>
    );
  }
  return (
    <section class="sheet stack">
      <h2>{t("Which card is this?")}</h2>
      <p>
        {t(
          "If it is the same card, it keeps that card's photo, its owned count and its place in your decks.",
        )}
      </p>
      {questions.length > 1 && (
        <div class="row">
          <button onClick={() => onAnswerAll("number")}>{t("Match all by number")}</button>
          <button onClick={() => onAnswerAll("name")}>{t("Match all by name")}</button>
        </div>
      )}
      <LongList of={questions} show={question} />
    </section>
  );
}
