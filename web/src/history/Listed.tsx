import { useState } from "preact/hooks";
import { ask, tableRoute } from "../api";
import { text, useWords } from "../language";
import { useAction } from "../parts/answers";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import type { Game, ListedGame, Text } from "../protocol";
import { Afterwards, replayLink } from "../table/Afterwards";
import { levelOf, seatNames } from "../table/seats";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function namesOf({ seat, players }: ListedGame): Text[] {
  return seatNames(seat, players).map((name, at) => {
    const level = players[at]?.bot && levelOf(players[at].bot);
    return level ? text(`Computer (${level.en})`, `コンピューター（${level.ja}）`) : name;
  });
}

function standing(listed: ListedGame): Text {
  const { status, seat, to_move, winner } = listed;
  if (listed.asked) return text("Waiting for your answer", "返事待ちです");
  if (status === "lobby") return text("Not dealt yet", "開始前");
  const at = status === "finished" ? winner : to_move;
  if (at === null) return status === "finished" ? text("A draw", "引き分け") : text("", "");
  const { en, ja } = seatNames(seat, listed.players)[at]!;
  if (status === "playing") {
    return at === seat ? text("Your turn", "あなたの番") : text(`${en} to move`, `${ja}の番`);
  }
  if (seat === null) return text(`${en} won`, `${ja}の勝ち`);
  return at === seat ? text("You won", "勝ち") : text("You lost", "負け");
}

interface Props {
  games: Game[];
  listed: ListedGame;
  /** Without it, the game can only be resumed. */
  onDeleted?: () => void;
}

export function Listed({ games, listed, onDeleted }: Props) {
  const { say, t } = useWords();
  const { token, status, seat, kind } = listed;
  const [deleting, setDeleting] = useState(false);
  const { run, problems } = useAction();
  const title = games.find((game) => game.name === listed.game)?.title;
  const who = namesOf(listed).map(say).join(t(" vs ", " 対 "));
  const decks = listed.decks.map((deck) => (deck && say(deck)) || "?").join(" / ");
  const lit =
    listed.asked ||
    (seat !== null && seat === (status === "finished" ? listed.winner : listed.to_move));
  return (
    <li class="sheet" data-game={listed.game}>
      <div>
        <p>
          <b>{who}</b> <span class={lit ? "outcome lit" : "outcome"}>{say(standing(listed))}</span>
        </p>
        <p class="muted">
          {title ? say(title) : listed.game}
          {onDeleted && ` · ${decks}`} ·{" "}
          {new Date(listed.changed * 1000).toLocaleString(t("en", "ja"), WHEN)}
        </p>
      </div>
      <div class="row">
        {status === "finished" && !listed.asked ? (
          <Afterwards token={token} />
        ) : (
          <a class="button primary" href={`#/table/${token}`}>
            {t("Resume", "続きから")}
          </a>
        )}
        {onDeleted && status === "playing" && (
          <a class="button" href={replayLink(token)}>
            {t("Replay", "リプレイ")}
          </a>
        )}
        {onDeleted && (
          <button name="delete" onClick={() => setDeleting(true)}>
            {t("Delete", "削除")}
          </button>
        )}
      </div>
      {deleting && (
        <Confirm
          title={t("Delete this game?", "この対戦を削除しますか？")}
          yes={t("Delete", "削除する")}
          onYes={() => run(() => ask(tableRoute(token), undefined, "DELETE").then(onDeleted))}
          onClose={() => setDeleting(false)}
        >
          <p>{t(`“${who}” cannot be brought back.`, `「${who}」は元に戻せません。`)}</p>
          {kind === "friend" && (
            <p>{t("Your friend's link stops working too.", "相手のリンクも使えなくなります。")}</p>
          )}
          <ProblemList problems={problems} />
        </Confirm>
      )}
    </li>
  );
}
