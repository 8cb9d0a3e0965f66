import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWords } from "../../language";
import type { SetColumn } from "../../messages";
import { Confirm } from "../../parts/Confirm";
import { Form } from "../../parts/Form";
import { ProblemList } from "../../parts/ProblemList";
import { Consequences } from "../parts/Consequences";
import { isChoice } from "../parts/Field";
import { SetCardFace } from "../parts/SetCardFace";
import { Conflicts } from "./Conflicts";
import type { EditedSet, Editing } from "./editing";
import { EditorField } from "./EditorField";

interface Props extends EditedSet {
  editing: Editing;
  kind?: string;
  title: string;
  preview: ComponentChildren;
  /** Above and below the card's fields. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  status?: string;
  buttons: ComponentChildren;
  onSubmit: () => void;
}

export function CardForm({ game, set, columns, editing, kind = "", onSubmit, ...parts }: Props) {
  const { language, t } = useWords();
  const { cells, setCells, checked, asking } = editing;
  const theirs = checked?.stored;
  useLayoutEffect(() => {
    // What is said under the field being typed in could be behind the buttons.
    const field = document.activeElement?.closest(".editor-field");
    if (field?.querySelector(".fault")) field.scrollIntoView({ block: "nearest" });
  }, [checked]);

  function isUsed({ name, used_when }: SetColumn) {
    if (!used_when || cells[name]) return true;
    const [other, keys] = used_when;
    const choices = columns.find((column) => column.name === other)!.choices;
    return choices.some((it) => keys.includes(it.key) && isChoice(it, cells[other] ?? ""));
  }

  function saveFromText(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    onSubmit();
  }

  const field = (column: SetColumn) => (
    <EditorField key={column.name} set={set.id} {...{ game, column, cells, checked, setCells }} />
  );
  const own = Object.keys(editing.entry?.cells ?? {})
    .filter((name) => !columns.some((column) => column.name === name))
    .map(ownColumn);
  const typed = columns.filter((column) => column.kind !== "picture" && isUsed(column));
  const seldom = typed.filter((column) => column.seldom);

  return (
    <>
      <Form kind={`editor ${kind}`} onSubmit={onSubmit}>
        <header>
          <a class="button quiet back" href={`#/sets/${game}/${set.id}`}>
            ‹ {set.name}
          </a>
          <h1>{parts.title}</h1>
          {editing.isBack && (
            <div class="sheet about">
              <p>{t("What you had not saved is back.")}</p>
              <button type="button" onClick={() => editing.startFrom()}>
                {t("Discard it")}
              </button>
            </div>
          )}
        </header>
        <div class="card-preview">{parts.preview}</div>
        <div class="sheet editor-fields" onKeyDown={saveFromText}>
          {parts.before}
          {typed.filter((column) => !seldom.includes(column)).map(field)}
          <details class="folded editor-field">
            <summary>{t("More", { context: "editor" })}</summary>
            <div class="stack">{[...seldom, ...own].map(field)}</div>
          </details>
          {parts.after}
        </div>
        <div class="saving stack">
          {theirs && (
            <Conflicts
              columns={columns}
              names={checked.conflicts}
              mine={cells}
              theirs={theirs.typed[language]}
              onChoose={(name, value) => editing.rebase(name, value, theirs.cells)}
            />
          )}
          <ProblemList problems={editing.problems} />
          <p class="muted" role="status">
            {parts.status}
          </p>
          <div class="row">
            {!checked?.conflicts.length && (
              <span class="thumbnail" aria-hidden="true">
                {checked && <SetCardFace game={game} entry={checked} />}
              </span>
            )}
            {parts.buttons}
          </div>
        </div>
      </Form>
      {asking && (
        <Confirm
          title={t("This card is in use")}
          yes={asking.yes}
          onYes={() => editing.answer(true)}
          onClose={() => editing.answer(false)}
        >
          <Consequences lines={asking.lines} />
        </Confirm>
      )}
    </>
  );
}

/** A column of the owner's own, which came with a sheet. */
function ownColumn(name: string): SetColumn {
  const label = { en: name, ja: name };
  return { name, label, kind: "text", choices: [], open: false, seldom: false, used_when: null };
}

/** Shows the top of the form for another card, with the focus on one of its controls. */
export function startAt(control?: string) {
  scrollTo(0, 0);
  if (control) document.querySelector<HTMLElement>(`.editor ${control}`)?.focus();
}
