import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../language";
import type {
  CardEdit,
  CardSaved,
  SetColumn,
  SetSummary,
  StoredCard,
  Translated,
} from "../../messages";
import { Confirm } from "../../parts/Confirm";
import { Form } from "../../parts/Form";
import { ProblemList } from "../../parts/ProblemList";
import { call } from "../../transport/calls";
import { useAction, useCall } from "../../transport/hooks";
import { type Cells, titleOf } from "../labels";
import { Consequences } from "../parts/Consequences";
import { isChoice } from "../parts/Field";
import { FileButton } from "../parts/FileButton";
import { SetCardFace } from "../parts/SetCardFace";
import { PICTURES, photoOf } from "../photos";
import { Conflicts } from "./Conflicts";
import { EditorField } from "./EditorField";
import { useUnsavedCard } from "./unsavedCard";

export interface CardEditorProps {
  game: string;
  set: SetSummary;
  columns: SetColumn[];
  /** The card to change. Without one, the editor adds a card after each that is saved. */
  entry?: StoredCard;
  firstNumber: string;
  onSaved: () => void;
  onNext?: () => void;
  onRemoved: (cells: Cells) => void;
}

export function CardEditor({ game, set, columns, entry, firstNumber, ...on }: CardEditorProps) {
  const { language, t } = useWords();
  const base = `sets/${game}/${set.id}`;
  const which = { game, card_set: set.id };
  const identity = entry?.identity ?? "";
  const { cells, setCells, restsOn, isBack, startFrom, rebase, forget } = useUnsavedCard(
    `${base}/card/${identity || "new"}`,
    entry ? entry.typed[language] : { number: firstNumber },
    entry?.cells ?? {},
  );
  const [added, setAdded] = useState<Cells>();
  const [asking, setAsking] = useState<{
    lines: Translated[];
    yes: string;
    go: () => Promise<void>;
  }>();
  const edit = { cells, identity, rests_on: restsOn };
  const { answer: checked, problems, fresh, refresh } = useCall("cards.check", { ...which, edit });
  const theirs = checked?.stored;
  useLayoutEffect(() => {
    for (const name of fresh && theirs ? checked.taken : [])
      rebase(name, theirs!.typed[language][name] ?? "", theirs!.cells);
  }, [checked]);
  const saving = useAction();
  const photo = useAction();
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // On a phone, the keyboard would cover a card that was opened only to be looked at.
    if (entry && matchMedia("(pointer: coarse)").matches) return;
    fields.current?.querySelector<HTMLElement>("[name=name]")?.focus();
  }, [added]);
  useLayoutEffect(() => {
    // What is said under the field being typed in could be behind the buttons.
    const field = document.activeElement?.closest(".editor-field");
    if (field?.querySelector(".fault")) field.scrollIntoView({ block: "nearest" });
  }, [checked]);

  const change = (name: string, value: string) => setCells((old) => ({ ...old, [name]: value }));
  const leave = () => (location.hash = `#/${base}`);

  /** Nothing is saved that takes a card from a deck, until the player has read so and agreed. */
  async function send(
    edit: CardEdit,
    yes: string,
    done: (saved: CardSaved) => void,
    confirmed = false,
  ) {
    const saved = await call("cards.save", { ...which, edit, confirmed });
    if (saved.type === "conflicts") return refresh();
    if (saved.type === "in use") {
      const go = () => send(edit, yes, done, true);
      return setAsking({ lines: saved.consequences, yes, go });
    }
    forget();
    on.onSaved();
    done(saved);
  }

  const save = (then?: () => void) => send(edit, t("Save as a draft"), then ?? addAnother);

  function addAnother(saved: CardSaved) {
    // Cards come in runs of one type, so the column that the others depend on stays.
    const staying = columns.flatMap(({ used_when }) => (used_when ? [used_when[0]] : []));
    const kept = Object.entries(cells).filter(([name]) => staying.includes(name));
    startFrom({ ...Object.fromEntries(kept), number: saved.next_number });
    setAdded(cells);
  }

  function close() {
    if (!entry && !cells.name && !cells.image && added)
      leave(); // the blank after the last card
    else if (!photo.busy) saving.run(() => save(leave));
  }

  const remove = () =>
    send({ cells: null, identity }, t("Remove it"), ({ replaced }) => {
      if (replaced) on.onRemoved(replaced);
      leave();
    });

  const takePhoto = ([file]: File[]) =>
    photo.run(async () => {
      change("image", await call("photos.add", { game, picture: await photoOf(file!) }));
    });

  function isUsed({ name, used_when }: SetColumn) {
    if (!used_when || cells[name]) return true;
    const [other, keys] = used_when;
    const choices = columns.find((column) => column.name === other)!.choices;
    return choices.some((it) => keys.includes(it.key) && isChoice(it, cells[other] ?? ""));
  }

  const field = (column: SetColumn) => (
    <EditorField key={column.name} set={set.id} {...{ game, column, cells, checked, setCells }} />
  );

  const own = Object.keys(entry?.cells ?? {})
    .filter((name) => !columns.some((column) => column.name === name))
    .map(ownColumn);
  const typed = columns.filter((column) => column.kind !== "picture" && isUsed(column));
  const seldom = typed.filter((column) => column.seldom);
  const next = entry ? (on.onNext ?? leave) : undefined;

  return (
    <>
      <Form kind="editor" onSubmit={() => photo.busy || saving.run(() => save(next))}>
        <header>
          <a class="button quiet back" href={`#/${base}`}>
            ‹ {set.name}
          </a>
          <h1>{entry ? t("Edit the card") : t("Add cards")}</h1>
          {isBack && (
            <div class="sheet about">
              <p>{t("What you had not saved is back.")}</p>
              <button type="button" onClick={() => startFrom()}>
                {t("Discard it")}
              </button>
            </div>
          )}
        </header>
        <div class="card-preview">
          {checked && <SetCardFace game={game} entry={checked} />}
          <div class="stack">
            <FileButton kind="by-touch" accept={PICTURES} capture="environment" onFiles={takePhoto}>
              {t("Take a photo")}
            </FileButton>
            <FileButton accept={PICTURES} onFiles={takePhoto}>
              {photo.busy ? t("Sending…") : t("Choose a photo")}
            </FileButton>
            {cells.image && (
              <button type="button" onClick={() => change("image", "")}>
                {t("No photo")}
              </button>
            )}
            <ProblemList problems={photo.problems} />
          </div>
        </div>
        <div class="sheet editor-fields" ref={fields}>
          {typed.filter((column) => !seldom.includes(column)).map(field)}
          <details class="folded editor-field">
            <summary>{t("More", { context: "editor" })}</summary>
            <div class="stack">{[...seldom, ...own].map(field)}</div>
          </details>
          {entry && (
            <button type="button" class="removing" onClick={() => saving.run(remove)}>
              {t("Remove this card")}
            </button>
          )}
        </div>
        <div class="saving stack">
          {theirs && (
            <Conflicts
              columns={columns}
              names={checked.conflicts}
              mine={cells}
              theirs={theirs.typed[language]}
              onChoose={(name, value) => rebase(name, value, theirs.cells)}
            />
          )}
          <ProblemList problems={[...problems, ...saving.problems]} />
          <p class="muted" role="status">
            {added && !cells.name && t("✓ Saved {added}", { added: titleOf(added) })}
          </p>
          <div class="row">
            <span class="thumbnail" aria-hidden="true">
              {checked && <SetCardFace game={game} entry={checked} />}
            </span>
            <button class="primary">{next === leave ? t("Save") : t("Save, next")}</button>
            {next !== leave && (
              <button type="button" onClick={close}>
                {t("Save, close")}
              </button>
            )}
          </div>
        </div>
      </Form>
      {asking && (
        <Confirm
          title={t("This card is in use")}
          yes={asking.yes}
          onYes={() => {
            setAsking(undefined);
            saving.run(asking.go);
          }}
          onClose={() => setAsking(undefined)}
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
