import { useState } from "preact/hooks";
import { call } from "../transport/calls";
import { same, tr, useWords } from "../language";
import { useAction } from "../transport/hooks";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import type { GameInfo, ListedGame, Translated } from "../messages";
import { Afterwards, replayLink } from "../table/live/Afterwards";
import { DeletingRated } from "../record/Deleting";
import { whyUnrated } from "../record/words";
import { Checked } from "./Checked";
import { levelOf, seatNames } from "../table/seats";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function namesOf({ seat, players }: ListedGame): Translated[] {
  return seatNames(seat, players).map((name, at) => {
    const level = players[at]?.bot && levelOf(players[at].bot);
    return level ? tr("Computer ({level})", { level }) : name;
  });
}

function standing(listed: ListedGame): Translated {
  const { status, seat, to_move, winner } = listed;
  if (listed.asked) return tr("Waiting for your answer");
  if (listed.elsewhere && status !== "finished") return tr("Goes on at another device");
  if (status === "lobby") return tr("Not dealt yet");
  const at = status === "finished" ? winner : to_move;
  if (at === null) return status === "finished" ? tr("A draw") : same("");
  const name = seatNames(seat, listed.players)[at]!;
  if (status === "playing") {
    return at === seat ? tr("Your turn") : tr("{name} to move", { name });
  }
  if (seat === null) return tr("{name} won", { name });
  return at === seat ? tr("You won") : tr("You lost");
}

interface Props {
  games: GameInfo[];
  listed: ListedGame;
  /** Without it, the game can only be resumed. */
  onDeleted?: () => void;
}

export function Listed({ games, listed, onDeleted }: Props) {
  const { language, say, t } = useWords();
  const { token, status, seat, kind } = listed;
  const [deleting, setDeleting] = useState(false);
  const { run, problems } = useAction();
  const title = games.find((game) => game.name === listed.game)?.title;
  const who = namesOf(listed).map(say).join(t(" vs "));
  const decks = listed.decks.map((deck) => (deck && say(deck)) || "?").join(" / ");
  const mover = listed.elsewhere ? null : listed.to_move;
  const why = whyUnrated(listed.unrated ?? []);
  const rated = listed.unrated?.length === 0;
  const lit =
    listed.asked || (seat !== null && seat === (status === "finished" ? listed.winner : mover));
  return (
    <li class="sheet" data-game={listed.game}>
      <div>
        <p>
          <b>{who}</b> <span class={lit ? "outcome lit" : "outcome"}>{say(standing(listed))}</span>
        </p>
        <p class="muted">
          {title ? say(title) : listed.game}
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
