import { useState } from "preact/hooks";
import { call } from "../transport/calls";
import { useWords } from "../language";
import { useAction } from "../transport/hooks";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import type { GameInfo, ListedGame } from "../messages";
import { Afterwards, replayLink } from "../table/live/Afterwards";
import { DeletingRated } from "../record/Deleting";
import { whyUnrated } from "../record/words";
import { Checked } from "./Checked";
import { Portrait } from "../ladder/Portrait";
import { rivalAt } from "../ladder/rivals";
import { isLit, namesOf, standing } from "./listedWords";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

interface Props {
  games: GameInfo[];
  listed: ListedGame;
  /** Without it, the game can only be resumed. */
  onDeleted?: () => void;
}

export function Listed({ games, listed, onDeleted }: Props) {
  const { language, say, t } = useWords();
  const { token, status, kind } = listed;
  const [deleting, setDeleting] = useState(false);
  const { run, problems } = useAction();
  const game = games.find((it) => it.name === listed.game);
  const rival = rivalAt(game, listed.players);
  const who = namesOf(listed, game).map(say).join(t(" vs "));
  const decks = listed.decks.map((deck) => (deck && say(deck)) || "?").join(" / ");
  const why = whyUnrated(listed.unrated ?? []);
  const rated = listed.unrated?.length === 0;
  return (
    <li class="sheet" data-game={listed.game}>
      <div>
        {game && rival && <Portrait game={game} rival={rival} />}
        <p>
          <b>{who}</b>{" "}
          <span class={isLit(listed) ? "outcome lit" : "outcome"}>
            {say(standing(listed, game))}
          </span>
        </p>
        <p class="muted">
          {game ? say(game.title) : listed.game}
          {rated && ` · ${t("Rated game")}`}
          {onDeleted && ` · ${decks}`} ·{" "}
          {new Date(listed.changed * 1000).toLocaleString(language, WHEN)}
        </p>
        {onDeleted && why && <p class="muted">{say(why)}</p>}
        <Checked check={listed.check} brief />
      </div>
      <div class="row">
        {status === "finished" && !listed.asked ? (
          <Afterwards token={token} />
        ) : (
          !listed.elsewhere && (
            <a class="button primary" href={`#/table/${token}`}>
              {t("Resume")}
            </a>
          )
        )}
        {status === "finished" && listed.relayed && !listed.elsewhere && !listed.asked && (
          <a class="button" href={`#/table/${token}`}>
            {t("Result")}
          </a>
        )}
        {onDeleted && status === "playing" && (
          <a class="button" href={replayLink(token)}>
            {t("Replay")}
          </a>
        )}
        {onDeleted && (
          <button name="delete" onClick={() => setDeleting(true)}>
            {t("Delete")}
          </button>
        )}
      </div>
      {deleting && (
        <Confirm
          title={t("Delete this game?")}
          yes={t("Delete", { context: "list" })}
          onYes={() => run(() => call("tables.delete", { token }).then(onDeleted))}
          onClose={() => setDeleting(false)}
        >
          <p>{t("“{who}” cannot be brought back.", { who })}</p>
          {rated && status === "playing" && <DeletingRated token={token} />}
          {listed.unrated && status === "finished" && (
            <p>{t("Its result stays in your record.")}</p>
          )}
          {kind === "friend" && !listed.relayed && (
            <p>{t("Your friend's link stops working too.")}</p>
          )}
          {listed.relayed && !listed.elsewhere && status !== "finished" && (
            <p>{t("Your friend is not told, and the game cannot go on.")}</p>
          )}
          <ProblemList problems={problems} />
        </Confirm>
      )}
    </li>
  );
}
