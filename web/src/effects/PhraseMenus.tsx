import "./menus.css";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { ChosenSentence, ColumnMenus, Translated } from "../messages";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { call, problemsOf } from "../transport/calls";
import { pickOf } from "./menus";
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
          <SentenceBuilder game={game} column={column} onAdd={add} />
        </Dialog>
      )}
    </>
  );
}

interface BuilderProps {
  game: string;
  column: string;
  onAdd: (text: string, joiner: string) => void;
}

function SentenceBuilder({ game, column, onAdd }: BuilderProps) {
  const { say, t } = useWords();
  const [menus, setMenus] = useState<ColumnMenus>();
  const [sentence, setSentence] = useState<ChosenSentence>();
  const [made, setMade] = useState<{
    from: ChosenSentence;
    written: Translated;
    shown: Translated;
  }>();
  const [problems, setProblems] = useState<Translated[]>([]);

  useEffect(() => {
    call("effects.menus", { game, column }).then(
      (found) => {
        const [effect] = found.effects;
        const conditions = effect ? [] : [pickOf(found.conditions[0]!)];
        setMenus(found);
        setSentence({ conditions, optional: false, branches: effect ? [[pickOf(effect)]] : [] });
      },
      (error) => setProblems(problemsOf(error)),
    );
  }, [game, column]);

  useEffect(() => {
    if (!sentence) return;
    let current = true;
    call("effects.compose", { game, column, sentence }).then(
      ({ written, shown, problems }) => {
        if (!current) return;
        setProblems(problems);
        setMade(written && shown ? { written, shown, from: sentence } : undefined);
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
