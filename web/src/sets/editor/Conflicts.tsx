import { useWords } from "../../language";
import type { SetColumn } from "../../messages";
import type { Cells } from "../labels";

interface Props {
  columns: SetColumn[];
  names: string[];
  mine: Cells;
  theirs: Cells;
  onChoose: (name: string, value: string) => void;
}

/** The values of a card that this window and another changed differently. */
export function Conflicts({ columns, names, mine, theirs, onChoose }: Props) {
  const { say, t } = useWords();
  if (names.length === 0) return null;
  function conflict(name: string) {
    const label = columns.find((column) => column.name === name)?.label;
    const option = (whose: string, { [name]: value = "" }: Cells) => (
      <button type="button" onClick={() => onChoose(name, value)}>
        {whose}: {!value ? t("(empty)") : name === "image" ? t("its photo") : value}
      </button>
    );
    return (
      <div key={name} class="stack">
        <b>{label ? say(label) : name}</b>
        {option(t("This window"), mine)}
        {option(t("The other window"), theirs)}
      </div>
    );
  }
  return (
    <section class="sheet stack conflicts" role="alert">
      <p>{t("This card was also changed in another window. Choose which to keep.")}</p>
      {names.map(conflict)}
    </section>
  );
}
