import { TryCard } from "../../effects/TryCard";
import { Understood } from "../../effects/Understood";
import { useWords } from "../../language";
import type { CheckedCard, SetColumn } from "../../messages";
import type { Cells } from "../labels";
import { Field } from "../parts/Field";

export interface EditorFieldProps {
  game: string;
  /** The set's id. */
  set: string;
  column: SetColumn;
  /** The whole card as it is typed, and what the application last said of it. */
  cells: Cells;
  checked?: CheckedCard;
  setCells: (change: (old: Cells) => Cells) => void;
}

/** One cell of the card in the editor, with what is wrong with it. */
export function EditorField({ game, set, column, cells, checked, setCells }: EditorFieldProps) {
  const { say, t } = useWords();
  const { name, kind } = column;
  const faults = checked?.faults.filter((it) => it.column === name) ?? [];
  const warnings = checked?.warnings.filter((it) => it.column === name) ?? [];
  const isRead = Boolean(cells[name]?.trim()) && (kind === "phrases" || name === "text");
  return (
    <div class={`editor-field is-${kind}`}>
      <Field
        game={game}
        column={column}
        value={cells[name] ?? ""}
        invalid={faults.length > 0}
        onChange={(value) => setCells((old) => ({ ...old, [name]: value }))}
      />
      {isRead && (
        <Understood
          {...{ game, column, cells }}
          onPick={(way) => setCells((old) => ({ ...old, ...way }))}
        />
      )}
      {faults.map((fault) => (
        <p class="fault">{say(fault.text)}</p>
      ))}
      {warnings.map((warning) => (
        <p class="doubt">{say(warning.text)}</p>
      ))}
      {kind === "phrases" && isRead && faults.length === 0 && <TryCard {...{ game, set, cells }} />}
      {kind === "phrases" && faults.length > 0 && checked?.as_text && (
        <button type="button" onClick={() => setCells(() => checked.as_text!)}>
          {t("Keep it as text, with no effect")}
        </button>
      )}
    </div>
  );
}
