import { useWords } from "../language";
import type { SetDifference, SetSummary } from "../messages";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { Changes } from "./parts/Changes";

interface Props {
  game: string;
  version: SetSummary;
  onDone: () => void;
  onClose: () => void;
}

/** What putting a set back to an earlier version would do. */
export function ReturnDialog({ game, version, onDone, onClose }: Props) {
  const { t } = useWords();
  const which = { game, card_set: version.id };
  const { answer, problems, fresh, refresh } = useCall("sets.preview_return", which);
  const saving = useAction();
  async function save({ rests_on }: SetDifference) {
    await call("sets.bring_back", { ...which, rests_on }).catch((error: unknown) => {
      refresh();
      throw error;
    });
    onDone();
  }
  return (
    <Confirm
      title={t("Put “{name}” back?", { name: version.name })}
      yes={t("Put it back")}
      onYes={() => answer && fresh && saving.run(() => save(answer))}
      onClose={onClose}
    >
      {answer ? (
        <Changes game={game} difference={answer} />
      ) : (
        problems.length === 0 && <p role="status">{t("Reading…")}</p>
      )}
      <ProblemList problems={[...problems, ...saving.problems]} />
    </Confirm>
  );
}
