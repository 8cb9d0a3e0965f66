import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { levelOf } from "../table/seats";

export function Opponent({ bot }: { game: GameInfo; bot: string }) {
  const { t } = useWords();
  return <>{bot ? t("Computer ({level})", { level: levelOf(bot) }) : t("A friend")}</>;
}
