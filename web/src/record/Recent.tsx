import { tr, useWords } from "../language";
import type { GameInfo, RecentResult } from "../messages";
import { replayLink } from "../table/live/Afterwards";
import { Opponent } from "./Opponent";
import { Rating } from "./Rating";
import { whyUnrated } from "./words";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;
const OUTCOMES = { win: tr("You won"), loss: tr("You lost"), draw: tr("A draw") };

export function Recent({ game, results }: { game: GameInfo; results: RecentResult[] }) {
  const { t } = useWords();
  return (
    <section class="stack">
      <h2>{t("Recent games")}</h2>
      <ul class="history record-recent">
        {results.map((result) => (
          <Row game={game} result={result} />
        ))}
      </ul>
    </section>
  );
}

function Row({ game, result }: { game: GameInfo; result: RecentResult }) {
  const { language, say, t } = useWords();
  const { after, outcome, token } = result;
  const why = whyUnrated(result.unrated);
  return (
    <li class="sheet">
      <div>
        <p class="row">
          <b class="who">
            <Opponent game={game} bot={result.opponent} />
          </b>
          <span class={outcome === "win" ? "outcome lit" : "outcome"}>
            {say(OUTCOMES[outcome])}
          </span>
          {after && <Rating {...after} provisional={false} />}
        </p>
        <p class="muted">
          {say(result.deck)} · {new Date(result.made * 1000).toLocaleString(language, WHEN)}
        </p>
        {why && <p class="muted">{say(why)}</p>}
        {result.deleted && <p class="muted">{t("It was deleted before its end.")}</p>}
      </div>
      {token && (
        <div class="row">
          <a class="button" href={replayLink(token)}>
            {t("Replay")}
          </a>
        </div>
      )}
    </li>
  );
}
