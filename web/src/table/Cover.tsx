import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../language";
import { lookOf } from "../looks";
import { Page } from "../pages/Page";
import type { Connection, Seen } from "./connection";
import { Lost } from "./Notices";
import { namesAt } from "./seats";

const MOST_NEWS = 6;

/** Who holds a shared device. Once their move has been seen and the other is to move, nobody. */
export function useHolder(seen: Seen, settled: boolean, { send }: Connection) {
  const [holder, setHolder] = useState<{ seat: number; since: number }>();
  const [last, setLast] = useState<number>();
  const { step, view } = seen;
  function hold(seat: number | null) {
    setLast(holder?.seat);
    setHolder(seat === null ? undefined : { seat, since: step });
    send({ type: "look", seat });
  }
  const waiting = !!holder && !view.result && view.to_move !== holder.seat;
  useEffect(() => {
    if (waiting && settled && holder.since !== step) hold(null);
  }, [waiting, settled, step]);
  useEffect(() => {
    // The result is for both, so it should call neither of them "you".
    if (holder && view.result) hold(null);
  }, [step]);
  const covered =
    seen.kind === "device" && seen.seats.length > 0 && !view.result && view.seat !== holder?.seat;
  return { covered, waiting, last, hold };
}

interface Props {
  seen: Seen;
  connection: Connection;
  holder: ReturnType<typeof useHolder>;
}

/** Stands in place of the table, so that nothing lies under it. */
export function Cover({ seen, connection, holder: { last, hold } }: Props) {
  const { say, t } = useWords();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  const seat = seen.view.to_move!;
  const names = namesAt(seen).map(say);
  const name = names[seat]!;
  const { routine } = lookOf(seen.game);
  // The last hand's own view is still here until the public one arrives.
  const news = seen.view.seat === null ? seen.fresh.filter((it) => !routine.includes(it.kind)) : [];
  return (
    <Page game={seen.game}>
      <Lost connection={connection} />
      <section class="cover" data-step={seen.step}>
        <div class="face-down" aria-hidden="true">
          <i />
          <i />
          <i />
        </div>
        <h1>{t(`Pass the device to ${name}`, `${name}に渡してください`)}</h1>
        <ul class="muted">
          {news.slice(-MOST_NEWS).map((event) => (
            <li>{say(event.text)}</li>
          ))}
        </ul>
        <button ref={button} class="primary" onClick={() => hold(seat)}>
          {t(`I am ${name}: show my hand`, `${name}です：手札を見る`)}
        </button>
        {last !== undefined && last !== seat && (
          <button class="quiet" name="back" onClick={() => hold(last)}>
            {t(`Back to ${names[last]!}'s hand`, `${names[last]!}の手札に戻る`)}
          </button>
        )}
      </section>
    </Page>
  );
}
