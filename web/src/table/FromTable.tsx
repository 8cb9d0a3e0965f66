import "./live/live.css";
import { useWords } from "../language";
import { Requests, isAsked, useRematch } from "./live/Requests";
import { useConnection, type Connection, type Seen } from "./connection";
import { Lost } from "./live/Notices";
import { useCue } from "./live/title";

/** Over a table's replay or review: its requests and their answers, which should not wait. */
export function FromTable({ handle }: { handle: string }) {
  const token = /^table-(.+)/.exec(handle)?.[1];
  return token ? <Connected key={token} token={token} /> : null;
}

function Connected({ token }: { token: string }) {
  const connection = useConnection(token);
  const { seen, pending, refusal } = connection;
  const withFriend = seen?.kind === "friend" && seen.seats.length > 0;
  return (
    <div class="notices from-table">
      {(withFriend || pending.length > 0 || refusal?.id) && (
        <Lost connection={connection} elsewhere />
      )}
      {withFriend && <FromFriend seen={seen} connection={connection} />}
    </div>
  );
}

function FromFriend({ seen, connection }: { seen: Seen; connection: Connection }) {
  const { t } = useWords();
  useRematch(seen);
  useCue(isAsked(seen) && t("Your answer"));
  return (
    <>
      <Requests seen={seen} connection={connection} />
      {seen.rematch && seen.answer && (
        <p class="notice">
          <a class="button primary" href={`#/table/${seen.rematch}`}>
            {t("Go to the next game")}
          </a>
        </p>
      )}
    </>
  );
}
