import { useWords } from "../language";
import type { ImportPlan, ImportedSheet, SetColumn } from "../messages";
import { type Cells, titleOf } from "../sets/labels";
import { LongList } from "../sets/parts/LongList";
import { TryCard } from "./TryCard";
import { Understood } from "./Understood";

/** A row of a sheet, by the names of its columns. */
export function cellsOf(row: string[], places: ImportPlan["places"]): Cells {
  return Object.fromEntries(Object.entries(places).map(([name, at]) => [name, row[at] ?? ""]));
}

interface Props {
  game: string;
  set: string;
  columns: SetColumn[];
  sheet: ImportedSheet;
  preview: ImportPlan;
}

/** Each effect of a sheet as it was typed and as it was understood, before it is imported. */
export function SheetReadings({ game, set, columns, sheet, preview }: Props) {
  const { t } = useWords();
  const typed = (cells: Cells) =>
    columns.filter(({ kind, name }) => kind === "phrases" && (cells[name]?.trim().length ?? 0) > 2);
  // Rows with a problem or a remark are listed above, with their readings.
  const listed = new Set([...preview.problems, ...preview.warnings].map(({ row }) => `${row}`));
  const rows = Object.entries(sheet.rows)
    .map(([row, cells]) => ({ row, cells: cellsOf(cells, preview.places) }))
    .filter(({ row, cells }) => !listed.has(row) && typed(cells).length > 0);
  if (rows.length === 0) return null;
  return (
    <section class="sheet stack">
      <h2>{t("What Fudaba understood: {count}", { count: rows.length })}</h2>
      <LongList
        of={rows}
        show={({ row, cells }) => (
          <div class="card-reading" key={row}>
            <h3>{titleOf(cells)}</h3>
            {typed(cells).map((column) => (
              <>
                <p class="printed">{cells[column.name]}</p>
                <Understood game={game} column={column} cells={cells} />
              </>
            ))}
            <TryCard game={game} set={set} cells={cells} />
          </div>
        )}
      />
    </section>
  );
}
