import { ask } from "../api";
import { useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import { Changes } from "./Changes";
import type { CardSet, Difference } from "./shapes";

interface Props {
  game: string;
  version: CardSet;
  onDone: () => void;
  onClose: () => void;
}

/** What putting a set back to an earlier version would do. */
export function ReturnDialog({ game, version, onDone, onClose }: Props) {
  const { t } = useWords();
  const path = `sets/${game}/${version.id}/return`;
  const { answer, problems, fresh, refresh } = useAnswer<Difference>(path);
  const saving = useAction();
  async function save({ rests_on }: Difference) {
    await ask(path, { rests_on }).catch((error: unknown) => {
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
