import "./readings.css";
import { useWords } from "../language";
import type { SetColumn, Way } from "../messages";
import type { Cells } from "../sets/labels";
import { useCall } from "../transport/hooks";

interface Props {
  game: string;
  /** A column of effects, or the text of a card that has none. */
  column: SetColumn;
  cells: Cells;
  /** Takes the cells that say the picked reading. Without it, only a sure reading is shown. */
  onPick?: (cells: Cells) => void;
}

/** What Fudaba makes of one cell, in plain words. It asks where there is more than one way. */
export function Understood({ game, column, cells, onPick }: Props) {
  const { language, say, t } = useWords();
  const isText = column.kind !== "phrases";
  const asked = Object.entries(cells).filter(
    ([name]) => isText || name === column.name || name === column.used_when?.[0],
  );
  const { answer, fresh } = useCall("readings.cell", {
    game,
    column: column.name,
    cells: Object.fromEntries(asked),
  });
  const { ways = [], stretches = [] } = answer ?? {};
  const pick = (way: Way) => fresh && onPick?.(way[language]);

  if (ways.length === 1 && !isText) {
    return (
      <p class="understood" role="status">
        <span class="muted">{t("Fudaba reads this as")}</span>
        <output>{say(ways[0]!.shown)}</output>
      </p>
    );
  }
  if (!onPick) return null;
  if (ways.length > 0) {
    const question = isText
      ? t("Fudaba can carry out this text. Pick what it means:")
      : t("This can be read in more than one way. Which does the card mean?");
    return (
      <div class="ways" role="group" aria-label={question}>
        <p>{question}</p>
        {ways.map((way) => (
          <button type="button" onClick={() => pick(way)}>
            {say(way.shown)}
          </button>
        ))}
      </div>
    );
  }
  if (stretches.length === 0) return null;
  return (
    <p class="stretches">
      {stretches.map(({ words, understood }) => (understood ? words : <mark>{words}</mark>))}
    </p>
  );
}
