import { useWords } from "../../language";
import type { DeckVersion, PoolCard, PoolOutline } from "../../messages";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { useAction } from "../../transport/hooks";
import { cardOf, type Editing } from "../builder/draft";
import { usePoolCall } from "../pool";

interface Props {
  deck: Editing;
  saved: DeckVersion;
  outline: PoolOutline;
  known: Record<string, PoolCard>;
  onKeepBoth: () => void;
}

/** This page's deck beside the one that was saved from another window. */
export function ConflictDialog({ deck, saved, outline, known, onKeepBoth }: Props) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const theirs = usePoolCall("decks.judge", { deck: saved }).answer?.cards;
  function nameOf(reference: string) {
    const entry = theirs?.[reference] ?? known[reference];
    const [number, name] = { ...deck.labels, ...saved.labels }[cardOf(reference)] ?? [reference];
    return entry ? say(entry.face.name) : name || `No.${number}`;
  }
  function differences(section: string, ordered: boolean) {
    const both = [deck.sections[section] ?? [], saved.sections[section] ?? []];
    const places = Array.from({ length: Math.max(...both.map((it) => it.length)) }, (_, at) => at);
    const rows = ordered
      ? places.map((at) => [`${at + 1}`, ...both.map((it) => (it[at] ? nameOf(it[at]) : "–"))])
      : [...new Set(both.flat())].map((card) => [
          nameOf(card),
          ...both.map((cards) => `${cards.filter((it) => it === card).length}`),
        ]);
    return rows.filter(([, here, there], at) =>
      ordered ? both[0]![at] !== both[1]![at] : here !== there,
    );
  }
  return (
    <Dialog title={t("This deck has two versions")} onClose={deck.putOff}>
      <p>
        {t("“{savedAs}” may have been saved from another window. Nothing has been replaced.", {
          savedAs: deck.savedAs,
        })}
      </p>
      <table class="differences">
        {outline.sections.map(({ name, title, ordered }) => {
          const rows = differences(name, ordered);
          return (
            rows.length > 0 && (
              <tbody>
                <tr>
                  <th>{say(title)}</th>
                  <th>{t("Here")}</th>
                  <th>{t("Saved")}</th>
                </tr>
                {rows.map((cells) => (
                  <tr>
                    {cells.map((cell) => (
                      <td>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            )
          );
        })}
      </table>
      <ProblemList problems={problems} />
      <button name="both" class="primary" onClick={onKeepBoth}>
        {t("Keep both: save this one under a new name")}
      </button>
      <button name="theirs" onClick={() => deck.take(saved)}>
        {t("Open the saved one instead")}
      </button>
      <button name="mine" class="bad" onClick={() => run(() => deck.save(saved.version))}>
        {t("Replace the saved one with this")}
      </button>
    </Dialog>
  );
}
