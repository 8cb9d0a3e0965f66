import "./menus.css";
import { useEffect, useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import { useWords } from "../language";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Text } from "../protocol";
import { pickOf, type Menus, type Sentence } from "./menus";
import { SentenceFields } from "./SentenceFields";

interface Props {
  game: string;
  column: string;
  value: string;
  onChange: (text: string) => void;
}

/** A button that builds a sentence from menus, and adds it to the column's text. */
export function PhraseMenus({ game, column, value, onChange }: Props) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const add = (sentence: string, joiner: string) => {
    const before = value.replace(/[\s;。、]+$/, "");
    onChange(before ? before + joiner + sentence : sentence);
  };
  return (
    <>
      <button type="button" class="open-menus" onClick={() => setOpen(true)}>
        {t("Menus")}
      </button>
      {open && (
        <Dialog title={t("Build it from menus")} kind="menus" onClose={() => setOpen(false)}>
          <Builder path={`games/${game}/phrases/${column}`} onAdd={add} />
        </Dialog>
      )}
    </>
  );
}

function Builder({ path, onAdd }: { path: string; onAdd: (text: string, joiner: string) => void }) {
  const { say, t } = useWords();
  const [menus, setMenus] = useState<Menus>();
  const [sentence, setSentence] = useState<Sentence>();
  const [made, setMade] = useState<{ from: Sentence; written: Text; shown: Text }>();
  const [problems, setProblems] = useState<Text[]>([]);

  useEffect(() => {
    ask<Menus>(path).then(
      (found) => {
        const [effect] = found.effects;
        const conditions = effect ? [] : [pickOf(found.conditions[0]!)];
        setMenus(found);
        setSentence({ conditions, optional: false, branches: effect ? [[pickOf(effect)]] : [] });
      },
      (error) => setProblems(problemsOf(error)),
    );
  }, [path]);

  useEffect(() => {
    if (!sentence) return;
    let current = true;
    ask<{ written: Text; shown: Text; problems: Text[] }>(path, sentence).then(
      (answer) => {
        if (!current) return;
        setProblems(answer.problems);
        setMade(answer.problems.length > 0 ? undefined : { ...answer, from: sentence });
      },
      (error) => setProblems(problemsOf(error)),
    );
    return () => {
      current = false;
    };
  }, [sentence]);

  const ready = made?.from === sentence && made?.written.en;
  function add({ currentTarget }: { currentTarget: HTMLElement }) {
    if (!ready || !menus) return;
    onAdd(say(made.written), say(menus.joiner));
    currentTarget.closest("dialog")?.close();
  }

  return (
    // The editor's form is around this dialog, and Enter here must not save the card.
    <div class="stack" onKeyDown={keepEnter} onInput={(event) => event.stopPropagation()}>
      {menus && sentence && (
        <SentenceFields menus={menus} sentence={sentence} onChange={setSentence} />
      )}
      <div class="outcome stack">
        <ProblemList problems={problems} />
        {made && <output>{say(made.shown)}</output>}
        <button type="button" class="primary" aria-disabled={!ready} onClick={add}>
          {t("Add to the card")}
        </button>
      </div>
    </div>
  );
}

function keepEnter(event: KeyboardEvent) {
  if (event.key !== "Enter") return;
  event.stopPropagation();
  if (event.target instanceof HTMLInputElement && !event.isComposing) event.preventDefault();
}
