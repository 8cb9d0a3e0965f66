import { useState } from "preact/hooks";
import { text, useWords } from "../language";
import type { Text } from "../protocol";
import type { Seen } from "./connection";
import { namesAt } from "./seats";

/** None is made in secret, since whoever holds an invitation can guess at the word. */
export function reinvitations(seen: Seen): Text {
  const { reinvited: count, seats, word_tries: tries } = seen;
  const { en, ja } = namesAt(seen)[1];
  const who = seats[0] === 1 ? "you" : en;
  const times = count === 1 ? "once" : `${count} times`;
  const risk =
    tries === null // a game that began before there were words
      ? text(
          "Whoever opened such an invitation may have seen that hand.",
          "その招待を開いた人には、手札が見えた可能性があります。",
        )
      : text(
          `It takes the word to get in. Tries left: ${tries}`,
          `席に入るには合言葉が必要です（あと${tries}回ためせます）。`,
        );
  return text(
    `The host has invited ${who} again ${times} in this game. ${risk.en}`,
    `この対戦で、ホストは${ja}を${count}回招待し直しました。${risk.ja}`,
  );
}

/** For all but the host, until it is put away. The menu keeps it. */
export function Reinvited({ seen }: { seen: Seen }) {
  const { say, t } = useWords();
  const [read, setRead] = useState(0);
  if (seen.reinvited === read || seen.seats.includes(0)) return null;
  return (
    <section class="notice reinvited" role="status">
      <p>{say(reinvitations(seen))}</p>
      <button onClick={() => setRead(seen.reinvited)}>{t("OK", "OK")}</button>
    </section>
  );
}
