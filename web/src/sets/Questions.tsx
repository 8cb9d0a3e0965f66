import { useWords } from "../language";
import { Some } from "./pieces";
import type { MatchBy, Question } from "./shapes";

interface Props {
  questions: Question[];
  answers: Record<number, string>;
  onAnswer: (row: number, identity: string) => void;
  onAnswerAll: (by: MatchBy) => void;
}

/** The rows of which an import cannot tell which card they are. */
export function Questions({ questions, answers, onAnswer, onAnswerAll }: Props) {
  const { say, t } = useWords();
  if (questions.length === 0) return null;
  function question({ row, card, candidates, answer }: Question) {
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
          {t(`Row ${row}`, `${row}行目`)} <span class="muted">{say(card)}</span>
        </h3>
        {Object.entries(candidates).map(([identity, it]) =>
          option(identity, t(`The same card as ${say(it)}`, `${say(it)} と同じカード`)),
        )}
        {option("", t("A new card", "新しいカード"))}
      </div>
    );
  }
  return (
    <section class="sheet stack">
      <h2>{t("Which card is this?", "どのカードですか？")}</h2>
      <p>
        {t(
          "If it is the same card, it keeps that card's photo, its owned count and its place in your decks.",
          "同じカードなら、写真と所持枚数を引き継ぎ、デッキにもそのまま入ります。",
        )}
      </p>
      {questions.length > 1 && (
        <div class="row">
          <button onClick={() => onAnswerAll("number")}>
            {t("Match all by number", "すべて番号で対応づける")}
          </button>
          <button onClick={() => onAnswerAll("name")}>
            {t("Match all by name", "すべて名前で対応づける")}
          </button>
        </div>
      )}
      <Some of={questions} show={question} />
    </section>
  );
}
