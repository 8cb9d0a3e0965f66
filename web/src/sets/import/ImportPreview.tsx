import { SheetReadings } from "../../effects/SheetReadings";
import { useWords } from "../../language";
import type { ImportPlan, ImportedSheet, SetListing } from "../../messages";
import { ProblemList } from "../../parts/ProblemList";
import { call } from "../../transport/calls";
import { useAction, useCall } from "../../transport/hooks";
import { tallyOf } from "../labels";
import { Changes } from "../parts/Changes";
import { Fixes, Headings } from "./Fixes";
import { Questions } from "./Questions";
import type { Choices, UnsavedImport } from "./unsavedImport";

interface Props {
  game: string;
  listing: SetListing;
  unsaved: UnsavedImport;
  onChange: (unsaved: UnsavedImport) => void;
  onBack: () => void;
  onSaved: (id: string) => Promise<void>;
}

export function ImportPreview({ game, listing, unsaved, onChange, onBack, onSaved }: Props) {
  const { say, t } = useWords();
  const sets = listing.sets.filter((set) => !set.deleted);
  const { sheet, leftOut } = unsaved;
  const into = sets.find(({ id }) => id === unsaved.choices.into)?.id ?? "";
  const choices = { ...unsaved.choices, into };
  const setSheet = (sheet: ImportedSheet) => onChange({ ...unsaved, sheet });
  const setLeftOut = (leftOut: number[]) => onChange({ ...unsaved, leftOut });
  const choose = (change: Partial<Choices>) =>
    onChange({ ...unsaved, choices: { ...choices, ...change } });
  const rows = { ...sheet.rows };
  for (const row of leftOut) delete rows[row];
  const asked = { game, sheet: { ...sheet, rows }, choices };
  const { answer: preview, problems, fresh, refresh } = useCall("imports.preview", asked);
  const saving = useAction();
  const faults = preview?.problems ?? [];
  const open = preview?.questions.filter(({ answer }) => answer === null).length ?? 0;
  const ready = fresh && preview && problems.length + faults.length + open === 0;
  const isPhrases = (name: string) =>
    listing.columns.some((column) => column.name === name && column.kind === "phrases");
  const leaveOut = (row: number) => setLeftOut([...leftOut, row]);

  const showFault = () =>
    document.querySelector(".fault, .unanswered, .problems")?.scrollIntoView({ block: "center" });

  async function save({ rests_on }: ImportPlan) {
    const id = await call("imports.save", { ...asked, rests_on }).catch((error: unknown) => {
      refresh();
      throw error;
    });
    await onSaved(id);
  }

  return (
    <>
      <section class="sheet destination">
        {sets.length > 0 && (
          <label class="labelled">
            {t("Into")}
            <select
              value={choices.into}
              onChange={(it) =>
                choose({ into: it.currentTarget.value, answers: {}, match_by: null })
              }
            >
              <option value="">{t("A new set")}</option>
              {sets.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {choices.into ? (
          <label class="labelled">
            {t("How")}
            <select
              value={choices.replacing ? "replace" : "merge"}
              onChange={(it) => choose({ replacing: it.currentTarget.value === "replace" })}
            >
              <option value="merge">{t("Merge: add and update")}</option>
              <option value="replace">{t("Replace the whole set")}</option>
            </select>
          </label>
        ) : (
          <label class="labelled">
            {t("The set's name")}
            <input
              type="text"
              value={choices.name}
              onInput={(it) => choose({ name: it.currentTarget.value })}
            />
          </label>
        )}
        <button onClick={onBack}>{t("Use another sheet")}</button>
      </section>
      {!preview && problems.length === 0 && <p role="status">{t("Reading…")}</p>}
      {preview && (
        <>
          <Headings columns={listing.columns} sheet={sheet} preview={preview} onChange={setSheet} />
          {(choices.keep_as_text || faults.some(({ column }) => isPhrases(column))) && (
            <section class="sheet stack">
              <p>
                {t(
                  "Printed wording that is not a known effect can stay as the card's text. Such a card is marked “text only”, and plays by its numbers alone.",
                )}
              </p>
              <button
                class="switch"
                aria-pressed={choices.keep_as_text}
                onClick={() => choose({ keep_as_text: !choices.keep_as_text })}
              >
                {t("Keep such wording as text")}
              </button>
            </section>
          )}
          <Fixes
            {...{ game, sheet, preview, leftOut }}
            columns={listing.columns}
            onChange={setSheet}
            onLeaveOut={leaveOut}
          />
          {leftOut.length > 0 && (
            <div class="sheet about">
              <p>{t("Rows left out: {leftOut}", { leftOut: leftOut.join(t(", ")) })}</p>
              <button onClick={() => setLeftOut([])}>{t("Put them back")}</button>
            </div>
          )}
          <Questions
            questions={preview.questions}
            answers={choices.answers}
            onAnswer={(row, it) => choose({ answers: { ...choices.answers, [row]: it } })}
            onAnswerAll={(match_by) => choose({ match_by, answers: {} })}
          />
          {preview.copies > 0 && (
            <section class="sheet stack">
              <p>
                {t("The sheet has a column of copies.")}{" "}
                {preview.recounted > 0 &&
                  t("Owned counts that it would replace: {recounted}.", {
                    recounted: preview.recounted,
                  })}
              </p>
              <button
                class="switch"
                aria-pressed={choices.take_copies}
                onClick={() => choose({ take_copies: !choices.take_copies })}
              >
                {t("Take it as the cards I own")}
              </button>
            </section>
          )}
          <SheetReadings
            {...{ game, preview }}
            set={choices.into}
            columns={listing.columns}
            sheet={asked.sheet}
          />
          <Changes
            game={game}
            difference={preview}
            onKeep={choices.replacing ? undefined : leaveOut}
          />
        </>
      )}
      <div class="saving stack">
        <ProblemList problems={[...problems, ...saving.problems]} />
        <p class="muted" role="status">
          {faults.length > 0
            ? t("Problems to fix first: {count}", { count: faults.length })
            : open > 0
              ? t("Questions to answer first: {open}", { open })
              : preview && t("After saving: ") + say(tallyOf(preview.tally))}
        </p>
        <button
          class="primary"
          aria-disabled={!ready}
          onClick={() => (ready ? saving.run(() => save(preview)) : showFault())}
        >
          {t("Save", { context: "import preview" })}
        </button>
      </div>
    </>
  );
}
