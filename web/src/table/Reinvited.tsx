import { useState } from "preact/hooks";
import { text, useWords } from "../language";
import type { Text } from "../protocol";
import type { Seen } from "./connection";
import { namesAt } from "./seats";

/** Whoever opens a new invitation sees that seat's hand, so none is made in secret. */
export function reinvitations(seen: Seen): Text {
  const { reinvited: count, seats } = seen;
  const { en, ja } = namesAt(seen)[1];
  const who = seats[0] === 1 ? "you" : en;
  const times = count === 1 ? "once" : `${count} times`;
  return text(
    `The host has invited ${who} again ${times} in this game. Whoever opened such an invitation saw that hand.`,
    `この対戦で、ホストは${ja}を${count}回招待し直しました。その招待を開いた人には手札が見えています。`,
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
