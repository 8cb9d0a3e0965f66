import { useWords } from "../../language";
import type { ChangedCard, SetDifference } from "../../messages";
import { titleOf } from "../labels";
import { Consequences } from "./Consequences";
import { LongList } from "./LongList";
import { SetCardFace } from "./SetCardFace";

interface Props {
  game: string;
  difference: SetDifference;
  /** Keeps the set's own card in place of this row's. */
  onKeep?: (row: number) => void;
}

/** What an import, or going back to an earlier version, would do. */
export function Changes({ game, difference, onKeep }: Props) {
  const { say, t } = useWords();
  const { consequences, added, sample, changed, removed, unchanged } = difference;
  const empty = t("(empty)");

  const change = ({ row, cells, differences }: ChangedCard) => (
    <div class="about change">
      <div>
        <h3>{titleOf(cells)}</h3>
        {differences.map(({ column, label, before, after }) => (
          <p>
            <span class="muted">{say(label)}</span>{" "}
            {column === "image" ? (
              t("another picture")
            ) : (
              <>
                {say(before) ? <del>{say(before)}</del> : empty} → <ins>{say(after) || empty}</ins>
              </>
            )}
          </p>
        ))}
      </div>
      {onKeep && row > 0 && <button onClick={() => onKeep(row)}>{t("Keep mine")}</button>}
    </div>
  );

  return (
    <>
      {consequences.length > 0 && (
        <section class="sheet stack">
          <h2>{t("What this affects")}</h2>
          <Consequences lines={consequences} />
        </section>
      )}
      {changed.length > 0 && (
        <section class="sheet stack">
          <h2>{t("Changed: {count}", { count: changed.length })}</h2>
          <LongList of={changed} show={change} />
        </section>
      )}
      {removed.length > 0 && (
        <section class="sheet stack">
          <h2>{t("Removed: {count}", { count: removed.length })}</h2>
          <LongList of={removed} show={(cells) => <del>{titleOf(cells)}</del>} />
        </section>
      )}
      {unchanged > 0 && <p>{t("Unchanged: {unchanged}", { unchanged })}</p>}
      {added > 0 && (
        <section class="stack">
          <h2>{t("New: {added}", { added })}</h2>
          <ul class="pile set-cards">
            {sample.map((entry) => (
              <li>
                <SetCardFace game={game} entry={entry} />
              </li>
            ))}
          </ul>
          {added > sample.length && (
            <p class="muted">{t("and {added} more", { added: added - sample.length })}</p>
          )}
        </section>
      )}
    </>
  );
}
