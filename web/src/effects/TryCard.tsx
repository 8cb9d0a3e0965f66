import { useWords } from "../language";
import { ProblemList } from "../parts/ProblemList";
import type { Cells } from "../sets/labels";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";

interface Props {
  game: string;
  /** The id of the set that has the cards which this one names, if there is one yet. */
  set: string;
  cells: Cells;
}

/** Opens a table at which the card can be played. What is typed is still there on coming back. */
export function TryCard({ game, set, cells }: Props) {
  const { t } = useWords();
  const { run, busy, problems } = useAction();
  async function open() {
    const { token } = await call("trials.open", { game, card_set: set, cells });
    location.hash = `#/table/${token}`;
  }
  return (
    <>
      <button type="button" class="try-card" aria-disabled={busy} onClick={() => run(open)}>
        {t("Try this card")}
      </button>
      <ProblemList problems={problems} />
    </>
  );
}
