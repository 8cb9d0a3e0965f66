import { tr, useWords } from "../../language";
import { ProblemList } from "../../parts/ProblemList";
import { useInputPause } from "../../parts/inputPause";
import type { Action } from "../outbox";
import type { Translated } from "../../messages";
import { ON_SITE } from "../../onSite";
import { RelayTrouble } from "../../site/friends/lazy";
import { SaveLink } from "./Afterwards";
import { Requests } from "./Requests";
import type { Connection, Seen } from "../connection";
import { Reinvited } from "./Reinvited";

const LOST = tr("The connection is lost. The game is safe, and this page is trying again…");
const ACTIONS = {
  move: tr("your move"),
  "take-back": tr("your take-back"),
  adjust: tr("your adjustment"),
  rematch: tr("your request for a rematch"),
  answer: tr("your answer"),
  concede: tr("your concession"),
  name: tr("your name"),
  ready: tr("whether you are ready"),
  unseat: tr("your wish to free the seat"),
  retry: tr("the request to try again"),
};

/** What is message of an action until it is done or refused. */
export function sending(action: Action, lost: boolean): Translated {
  const what = ACTIONS[action.type === "ask" ? action.kind : action.type];
  return lost
    ? tr("Sending {action} once the connection is back.", { action: what })
    : tr("Sending {action}…", { action: what });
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
  useInputPause([connection.lost]); // its notice moves the table
  return (
    <>
      <div class="notices">
        <Lost connection={connection} />
        {ON_SITE && seen.relayed && <RelayTrouble token={token} />}
        {stuck && (
          <section class="notice stuck" role="alert">
            <p>{say(stuck.text)}</p>
            <div class="row">
              {stuck.replay && <SaveLink token={token} />}
              {!seen.view.result && (
                <button onClick={() => connection.send({ type: "retry" })}>{t("Try again")}</button>
              )}
            </div>
          </section>
        )}
        <Reinvited seen={seen} />
        <Requests seen={seen} connection={connection} />
      </div>
      {count > 0 && (
        <p class="text-only-note muted">
          {players.some((player) => player.bot)
            ? t("Text-only cards that the computer ignores: {count}", { count })
            : t("For a text-only card, use “Adjust by hand” in the menu")}
        </p>
      )}
    </>
  );
}
