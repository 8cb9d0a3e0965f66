// Correcting a sheet in the page: what its columns mean, and the cells that have problems.

import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { cellsOf } from "../../effects/SheetReadings";
import { Understood } from "../../effects/Understood";
import { useWords } from "../../language";
import type { CellProblem, ImportPlan, ImportedSheet, SetColumn } from "../../messages";
import { ProblemList } from "../../parts/ProblemList";
import { Field } from "../parts/Field";
import { LongList } from "../parts/LongList";

interface Props {
  columns: SetColumn[];
  sheet: ImportedSheet;
  preview: ImportPlan;
  onChange: (sheet: ImportedSheet) => void;
}

function withCell(cells: string[], place: number, value: string): string[] {
  const length = Math.max(cells.length, place + 1);
  return Array.from({ length }, (_, at) => (at === place ? value : (cells[at] ?? "")));
}

export function Headings({ columns, sheet, preview, onChange }: Props) {
  const { say, t } = useWords();
  const typed = useRef(sheet.header).current;
  const ofHeader = ({ row, column }: CellProblem) => row === sheet.header_row && column !== "";
  const remarks = [...preview.problems, ...preview.warnings].filter(ofHeader);
  const troubled = useRef(false);
  troubled.current ||= remarks.length > 0 || !sheet.header_row;
  const rows = Object.values(sheet.rows);
  return (
    <details class="sheet folded" open={troubled.current}>
      <summary>{t("What each column holds")}</summary>
      <div class="stack">
        {!sheet.header_row && <p>{t("Choose what each column holds.")}</p>}
        {remarks.map((remark) => (
          <p class={preview.problems.includes(remark) ? "fault" : "doubt"}>
            {remark.heading || typed.find((heading) => heading.trim() === remark.column)}{" "}
            {say(remark.text)}
          </p>
        ))}
        <div class="destination">
          {typed.map((heading, place) => {
            const example = rows.find((cells) => cells[place]?.trim())?.[place];
            const known = columns.find(({ name }) => preview.places[name] === place);
            const choose = (name: string) => {
              const note = `${t("note")} ${heading || place + 1}`;
              onChange({ ...sheet, header: withCell(sheet.header, place, name || note) });
            };
            if (!heading.trim() && !example) return null;
            return (
              <label class="labelled">
                <span class="one-line">
                  {heading} <span class="muted">{example}</span>
                </span>
                <select value={known?.name ?? ""} onChange={(it) => choose(it.currentTarget.value)}>
                  <option value="">{t("(kept as a note)")}</option>
                  {columns.map(({ name, label }) => (
                    <option value={name}>{say(label)}</option>
                  ))}
                </select>
              </label>
            );
          })}
        </div>
      </div>
    </details>
  );
}

interface FixesProps extends Props {
  game: string;
  leftOut: number[];
  onLeaveOut: (row: number) => void;
}

export function Fixes({ game, columns, sheet, preview, leftOut, ...on }: FixesProps) {
  const { say, t } = useWords();
  const { problems, warnings, places } = preview;
  // A cell stays listed once it is right, or it would vanish in the middle of the typing.
  const listed = useRef(new Map<number, Set<string>>()).current;
  const ofCard = ({ row }: CellProblem) => row !== 0 && row !== sheet.header_row;
  for (const { row, column } of [...problems, ...warnings.filter((it) => it.column)].filter(
    ofCard,
  )) {
    listed.set(row, (listed.get(row) ?? new Set<string>()).add(column));
  }
  const ofSheet = (list: CellProblem[]) => list.filter((it) => !it.row && !it.column);

  function fix(row: number) {
    const cells = sheet.rows[row]!;
    const own = problems.filter((problem) => problem.row === row);
    const doubts = warnings.filter((warning) => warning.row === row);
    const type = (place: number, value: string) =>
      on.onChange({ ...sheet, rows: { ...sheet.rows, [row]: withCell(cells, place, value) } });
    const names = [...listed.get(row)!];
    // A problem of the whole row could be in any of its cells.
    const shown = names.includes("") ? [...cells.keys()] : names.flatMap((it) => places[it] ?? []);
    return (
      <div key={row} class={own.length ? "fix stack" : "fix stack fixed"}>
        <div class="about">
          <h3>
            {own.length + doubts.length === 0 && "✓ "}
            {t("Row {row}", { row })} <span class="muted">{cells[places.name ?? -1]}</span>
          </h3>
          <button class="quiet" onClick={() => on.onLeaveOut(row)}>
            {t("Leave out")}
          </button>
        </div>
        {shown.map((place) => {
          const known = columns.find(({ name }) => places[name] === place);
          const heading = sheet.header[place] || t("(no heading)");
          const column: SetColumn = {
            ...{ kind: "line", choices: [], open: true, seldom: false, used_when: null },
            ...known,
            name: known?.choices.length ? `${known.name}-${row}` : (known?.name ?? ""),
            label: known && heading === known.name ? known.label : { en: heading, ja: heading },
          };
          return (
            <Fragment key={place}>
              <Field
                game={game}
                column={{ ...column, open: true }}
                value={cells[place] ?? ""}
                invalid={own.some((problem) => places[problem.column] === place)}
                onChange={(value) => type(place, value)}
              />
              {known?.kind === "phrases" && (
                <Understood
                  game={game}
                  column={known}
                  cells={cellsOf(cells, places)}
                  onPick={(way) => type(place, way[known.name] ?? "")}
                />
              )}
            </Fragment>
          );
        })}
        {[...own, ...doubts].map((it) => (
          <p class={own.includes(it) ? "fault" : "doubt"}>
            {it.heading && `${it.heading}: `}
            {say(it.text)}
          </p>
        ))}
      </div>
    );
  }

  const rows = [...listed.keys()].filter((row) => !leftOut.includes(row));
  return (
    <>
      <ProblemList problems={ofSheet(problems).map(({ text }) => text)} />
      {[...sheet.notes, ...ofSheet(warnings).map(({ text }) => text)].map((note) => (
        <p class="sheet doubt">{say(note)}</p>
      ))}
      {rows.length > 0 && (
        <section class="sheet stack">
          <h2>{t("Check these rows")}</h2>
          <LongList of={rows} show={fix} />
        </section>
      )}
    </>
  );
}
