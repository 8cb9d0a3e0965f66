// What a player is told before doing something that leaves a rated game unrated, or loses it.

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { TablePlayer } from "../messages";
import { call } from "../transport/calls";

export async function isRated(token: string): Promise<boolean> {
  return (await call("progress.standing", {}, token))?.unrated.length === 0;
}

/** A rival's game is taken for rated until the answer comes, so a quick tap is warned too. */
export function useRated(token: string, players: TablePlayer[]): boolean {
  const [rated, setRated] = useState(players.some((it) => it.bot?.startsWith("rival-")));
  useEffect(() => {
    if (rated) isRated(token).then(setRated, () => {});
  }, []);
  return rated;
}

export function UnratedWarning({ adjusting = false }: { adjusting?: boolean }) {
  const { t } = useWords();
  return (
    <p class="warning unrated-warning">
      {t("This is a rated game. If you go on, it will not count for your rating.")}{" "}
      {adjusting
        ? t("Nor will a win count as beating the rival.")
        : t("A win still beats the rival.")}
    </p>
  );
}
