import { useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import type { Translated } from "../../messages";
import type { Seen } from "../connection";
import { namesAt } from "../seats";

/** None is made in secret, since whoever holds an invitation can guess at the word. */
export function reinvitations(seen: Seen): Translated {
  const { reinvited: count, seats, word_tries: tries } = seen;
  const guest = namesAt(seen)[1];
  const who = seats[0] === 1 ? tr("you") : guest;
  const times = count === 1 ? tr("once") : tr("{count} times", { count });
  const risk =
    tries === null // a game that began before there were words
      ? tr("Whoever opened such an invitation may have seen that hand.")
      : tr("It takes the word to get in. Tries left: {tries}", { tries });
  return tr("The host has invited {who} again {times} in this game. {risk}", {
    who,
    times,
    risk,
  });
}

/** For all but the host, until it is put away. The menu keeps it. */
export function Reinvited({ seen }: { seen: Seen }) {
  const { say, t } = useWords();
  const [read, setRead] = useState(0);
  if (seen.reinvited === read || seen.seats.includes(0)) return null;
  return (
    <section class="notice reinvited" role="status">
      <p>{say(reinvitations(seen))}</p>
      <button onClick={() => setRead(seen.reinvited)}>{t("OK")}</button>
    </section>
  );
}
