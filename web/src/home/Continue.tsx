import { useEffect } from "preact/hooks";
import { namesOf, standing, isLit } from "../history/listedWords";
import { useNews } from "../history/news";
import { Portrait } from "../ladder/Portrait";
import { rivalAt } from "../ladder/rivals";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { useCall } from "../transport/hooks";
import { keepLastTable, lastTable } from "./lastTable";

/** The latest game in progress. It covers the page's heading, and so moves nothing as it comes. */
export function Continue({ games }: { games: GameInfo[] }) {
  const { say, t } = useWords();
  const { answer: list, refresh } = useCall("tables.list", { finished: false, page: 0 });
  useNews(refresh);
  const [latest, ...others] =
    list?.games.filter((it) => it.kind !== "watch" && !it.elsewhere) ?? [];
  const token = list ? (latest?.token ?? "") : lastTable();
  useEffect(() => keepLastTable(token), [token]);
  if (!token) return null;
  const game = games.find((it) => it.name === latest?.game);
  const rival = latest && rivalAt(game, latest.players);
  return (
    <a class="continue" href={`#/table/${token}`} data-game={latest?.game}>
      {game && rival ? (
        <Portrait game={game} rival={rival} />
      ) : (
        <img class="portrait" src="icon.svg" alt="" />
      )}
      <span class="two-lines">
        <b>{latest ? namesOf(latest, game).map(say).join(t(" vs ")) : t("Your last game")}</b>
        {latest && (
          <small>
            <span class={isLit(latest) ? "outcome lit" : "outcome"}>
              {say(standing(latest, game))}
            </span>{" "}
            {others.length > 0
              ? t("{count} more in Your games", { count: others.length })
              : game && say(game.title)}
          </small>
        )}
      </span>
      <span class="button primary">{t("Continue", { context: "home" })}</span>
    </a>
  );
}
