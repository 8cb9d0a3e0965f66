import { Portrait } from "../ladder/Portrait";
import { rivalOf } from "../ladder/rivals";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { levelOf } from "../table/seats";

export function Opponent({ game, bot }: { game: GameInfo; bot: string }) {
  const { say, t } = useWords();
  const rival = rivalOf(game, bot);
  if (rival)
    return (
      <>
        <Portrait game={game} rival={rival} /> {say(rival.name)}
      </>
    );
  return <>{bot ? t("Computer ({level})", { level: levelOf(bot) }) : t("A friend")}</>;
}
