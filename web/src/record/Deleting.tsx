import { useWords } from "../language";
import { useCall } from "../transport/hooks";

/** What deleting an unfinished rated game costs. It is taken for a loss until the answer comes. */
export function DeletingRated({ token }: { token: string }) {
  const { t } = useWords();
  const { answer: standing } = useCall("progress.standing", {}, token);
  if (standing !== undefined && !standing?.deleting_loses) return null;
  return <p class="warning">⚠ {t("This rated game is under way, so it will count as a loss.")}</p>;
}
