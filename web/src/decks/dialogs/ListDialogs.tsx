import { useRef, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { DeckProblem, PoolOutline, ReadDeck } from "../../messages";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import type { Editing } from "../builder/draft";
import { usePoolCall } from "../pool";

// Where the application's reader ends a line, so that both count lines alike.
const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

interface PasteProps {
  outline: PoolOutline;
  onRead: (read: ReadDeck) => void;
  onClose: () => void;
}

export function PasteDialog({ outline, onRead, onClose }: PasteProps) {
  const { say, t } = useWords();
  const [typed, setTyped] = useState("");
  const { answer: read, problems, fresh } = usePoolCall("decks.read", { text: typed });
  const anyCards = Object.values(read?.sections ?? {}).some((cards) => cards.length > 0);
  const ready = fresh && anyCards && problems.length === 0 && read?.problems.length === 0;

  function rewrite(row: number, how: (line: string) => string) {
    if (!fresh) return; // the rows on show belong to an older text
    const lines = typed.split(LINE_END);
    setTyped(lines.map((line, at) => (at + 1 === row ? how(line) : line)).join("\n"));
  }
  const placed = ({ row, text }: DeckProblem) =>
    (row ? t("Line {row}: ", { row }) : "") + say(text);

  return (
    <Dialog title={t("Paste a deck list")} onClose={onClose}>
      <textarea
        rows={8}
        autofocus
        spellcheck={false}
        aria-label={t("Deck list")}
        placeholder={t("As typed in a blog or a chat:\n3 Card name\nCard name x2\n1 No.12")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <ProblemList problems={problems} />
      <ul class="questions stack" aria-busy={!fresh} aria-live="polite">
        {read?.problems.map((problem) => (
          <li class="sheet stack">
            <p class="bad">{placed(problem)}</p>
            {problem.fixes.map(({ face, summary, line }) => (
              <button class="line" onClick={() => rewrite(problem.row, () => line)}>
                <b>{say(face.name)}</b>
                <small class="muted">
                  No.{face.number} {say(summary)}
                </small>
              </button>
            ))}
            {problem.row > 0 && (
              <button name="skip" onClick={() => rewrite(problem.row, (line) => `# ${line}`)}>
                {t("Skip this line")}
              </button>
            )}
          </li>
        ))}
        {read?.warnings.map((warning) => (
          <li class="muted">{placed(warning)}</li>
        ))}
      </ul>
      <p class="sizes">
        {outline.sections.map(({ name, title }) => (
          <span>
            {say(title)} <b>{read?.sections[name]?.length ?? 0}</b>
          </span>
        ))}
      </p>
      <button class="primary" aria-disabled={!ready} onClick={() => ready && onRead(read)}>
        {t("Use this list as the deck")}
      </button>
    </Dialog>
  );
}

export function ExportDialog({ deck, onClose }: { deck: Editing; onClose: () => void }) {
  const { language, t } = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const request = { deck: { name: deck.name, ...deck.cards }, language };
  const { answer, problems } = usePoolCall("decks.write", request);
  function copy() {
    box.current?.select();
    // Plain HTTP, as on a phone at home, has no clipboard API.
    setCopied(document.execCommand("copy"));
  }
  return (
    <Dialog title={t("The deck as text")} onClose={onClose}>
      <ProblemList problems={problems} />
      <textarea ref={box} rows={12} readOnly aria-label={t("Deck list")} value={answer ?? ""} />
      <button class="primary" onClick={copy}>
        {copied ? t("Copied") : t("Copy")}
      </button>
    </Dialog>
  );
}
