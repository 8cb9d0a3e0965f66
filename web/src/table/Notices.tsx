import { text, useWords } from "../language";
import { ProblemList } from "../parts/ProblemList";
import { useRest } from "../parts/rest";
import type { Action, Text } from "../protocol";
import { SaveLink } from "./Afterwards";
import { Asking } from "./Asking";
import type { Connection, Seen } from "./connection";
import { Reinvited } from "./Reinvited";

const LOST = text(
  "The connection is lost. The game is safe, and this page is trying again…",
  "接続が切れました。対戦は保存されています。再接続しています…",
);
const ACTIONS = {
  move: text("your move", "この手"),
  "take-back": text("your take-back", "「待った」"),
  adjust: text("your adjustment", "手動調整"),
  rematch: text("your request for a rematch", "再戦の申し込み"),
  answer: text("your answer", "返事"),
  concede: text("your concession", "投了"),
  name: text("your name", "名前"),
  ready: text("whether you are ready", "準備の状態"),
  unseat: text("your wish to free the seat", "席を空ける操作"),
  retry: text("the request to try again", "再試行"),
};

/** What is said of an action until it is done or refused. */
export function sending(action: Action, lost: boolean): Text {
  const { en, ja } = ACTIONS[action.type === "ask" ? action.kind : action.type];
  return lost
    ? text(`Sending ${en} once the connection is back.`, `つながりしだい、${ja}を送ります。`)
    : text(`Sending ${en}…`, `${ja}を送っています…`);
}

/** What is on its way and what went wrong. A move is explained beside the hand, unless the page is
 * `elsewhere`. */
export function Lost({ connection, elsewhere }: { connection: Connection; elsewhere?: boolean }) {
  const { say } = useWords();
  const { lost, refusal, pending } = connection;
  const problems = refusal && !refusal.rule ? [refusal.text] : [];
  const waiting = pending.find((action) => elsewhere || action.type !== "move");
  return (
    <>
      <ProblemList problems={lost ? [...problems, LOST] : problems} />
      {waiting && (
        <p class="notice pending" role="status">
          {say(sending(waiting, lost))}
        </p>
      )}
    </>
  );
}

interface Props {
  token: string;
  seen: Seen;
  connection: Connection;
}

/** All that stands over the board. */
export function Notices({ token, seen, connection }: Props) {
  const { say, t } = useWords();
  const { stuck, lineup, players } = seen;
  const count = lineup.text_only;
  useRest([connection.lost]); // its notice moves the table
  return (
    <>
      <div class="notices">
        <Lost connection={connection} />
        {stuck && (
          <section class="notice stuck" role="alert">
            <p>{say(stuck.text)}</p>
            <div class="row">
              {stuck.replay && <SaveLink token={token} />}
              {!seen.view.result && (
                <button onClick={() => connection.send({ type: "retry" })}>
                  {t("Try again", "もう一度試す")}
                </button>
              )}
            </div>
          </section>
        )}
        <Reinvited seen={seen} />
        <Asking seen={seen} connection={connection} />
      </div>
      {count > 0 && (
        <p class="ignoring muted">
          {players.some((player) => player.bot)
            ? t(
                `Text-only cards that the computer ignores: ${count}`,
                `コンピューターは「テキストのみ」計${count}枚の文章を無視します`,
              )
            : t(
                "For a text-only card, use “Adjust by hand” in the menu",
                "「テキストのみ」の効果は、メニューの「手動で調整」で行います",
              )}
        </p>
      )}
    </>
  );
}
