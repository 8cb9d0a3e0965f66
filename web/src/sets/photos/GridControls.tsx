import { useWords } from "../../language";
import type { Plan } from "./cutting";
import { type Grid, MOST_IN_A_LINE, pocketsOf } from "./grid";
import { Straightened } from "./Straightened";

const COUNTS = Array.from({ length: MOST_IN_A_LINE }, (_, it) => it + 1);
const MOST_GAP = 40;

export function GridFields({ grid, onChange }: { grid: Grid; onChange: (grid: Grid) => void }) {
  const { t } = useWords();
  const count = (name: "rows" | "columns", label: string) => (
    <label class="labelled">
      {label}
      <select
        name={name}
        value={grid[name]}
        onChange={(it) => onChange({ ...grid, [name]: Number(it.currentTarget.value) })}
      >
        {COUNTS.map((it) => (
          <option value={it}>{it}</option>
        ))}
      </select>
    </label>
  );
  const gap = (way: 0 | 1, label: string) => (
    <label class="labelled gap">
      {label}
      <input
        type="range"
        name={way ? "gap-down" : "gap-across"}
        max={MOST_GAP}
        step={0.5}
        value={grid.gaps[way]}
        onInput={({ currentTarget: { valueAsNumber: to } }) =>
          onChange({ ...grid, gaps: way ? [grid.gaps[0], to] : [to, grid.gaps[1]] })
        }
      />
    </label>
  );
  return (
    <div class="grid-fields">
      {count("rows", t("Cards down"))}
      {count("columns", t("Cards across"))}
      <button name="turn" onClick={() => onChange({ ...grid, turns: (grid.turns + 1) % 4 })}>
        ↻ {t("Turn all")}
      </button>
      {grid.columns > 1 && gap(0, t("Gap across"))}
      {grid.rows > 1 && gap(1, t("Gap down"))}
    </div>
  );
}

interface PocketsProps {
  photo: HTMLImageElement;
  plan: Plan;
  onSkip: (place: number) => void;
  onTurn: (place: number) => void;
}

/** Each card as it will be cut, to be skipped or turned. */
export function Pockets({ photo, plan: { grid, skipped, turns }, onSkip, onTurn }: PocketsProps) {
  const { t } = useWords();
  const rows = pocketsOf(grid);
  return (
    <ul class="pockets" style={{ "--columns": Math.min(5, Math.max(3, rows[0]!.length)) }}>
      {rows.flat().map((pocket, place) => (
        <li key={place}>
          <button
            class="pocket"
            aria-label={t("Skip card {place}", { place: place + 1 })}
            aria-pressed={skipped.includes(place)}
            onClick={() => onSkip(place)}
          >
            <Straightened photo={photo} pocket={pocket} turns={turns[place] ?? 0} />
            {skipped.includes(place) && <b>{t("Skipped")}</b>}
          </button>
          <button
            class="turn"
            aria-label={t("Turn card {place}", { place: place + 1 })}
            onClick={() => onTurn(place)}
          >
            <span>↻</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
