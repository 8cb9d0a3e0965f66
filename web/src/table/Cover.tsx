import "./live/live.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../language";
import { presentationOf } from "../board/presentation";
import { Page } from "../pages/Page";
import { useInputPause } from "../parts/inputPause";
import type { Connection, Seen } from "./connection";
import { newsIn } from "./parts/news";
import { Lost } from "./live/Notices";
import { namesAt } from "./seats";

const MOST_NEWS = 6;
const HAND_OVER_MS = 1000; // no device changes hands faster

/** Who holds a shared device. Once their move has been seen and the other is to move, nobody. */
export function useHolder(seen: Seen, settled: boolean, { send }: Connection) {
  const [holder, setHolder] = useState<{ seat: number; since: number }>();
  const [last, setLast] = useState<number>();
  const { step, view } = seen;
  function hold(seat: number | null) {
    if (holder) setLast(holder.seat);
    setHolder(seat === null ? undefined : { seat, since: step });
    send({ type: "look", seat: seat as 0 | 1 | null });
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
  return { covered, waiting, seat: holder?.seat, last, hold };
}

interface Props {
  seen: Seen;
  connection: Connection;
  holder: ReturnType<typeof useHolder>;
}

/** The cover at a table, with the news since the last one. */
export function TableCover({ seen, connection, holder: { seat: opening, last, hold } }: Props) {
  const { say, t } = useWords();
  const seat = seen.view.to_move!;
  const names = namesAt(seen).map(say);
  // The last hand's own view is still here until the public one arrives.
  const news = seen.view.seat === null ? newsIn(seen.fresh, presentationOf(seen.game).routine) : [];
  const back = last !== undefined && last !== seat;
  return (
    <Cover
      game={seen.game}
      step={seen.step}
      name={names[seat]!}
      opening={opening !== undefined}
      onShow={() => hold(seat)}
      back={back && t("Back to {names}'s hand", { names: names[last]! })}
      onBack={() => hold(last!)}
    >
      <Lost connection={connection} elsewhere />
      <ul class="muted">
        {news.slice(-MOST_NEWS).map((event) => (
          <li>{say(event.text)}</li>
        ))}
      </ul>
    </Cover>
  );
}

interface CoverProps {
  game: string;
  step: number;
  name: string;
  /** A hand has been asked for, and is on its way. */
  opening: boolean;
  onShow: () => void;
  back: string | false;
  onBack: () => void;
  children: ComponentChildren;
}

/** Stands in place of the table, so that nothing lies under it. Its buttons are near the top, far
 * from those of the moves. */
export function Cover({ game, step, name, opening, back, children, ...on }: CoverProps) {
  const { t } = useWords();
  const button = useRef<HTMLButtonElement>(null);
  useInputPause([name], HAND_OVER_MS);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    button.current?.focus();
  }, []);
  return (
    <Page game={game}>
      <section class="cover" data-step={step}>
        <h1>{t("Pass the device to {name}", { name })}</h1>
        <button
          ref={button}
          class="primary"
          aria-disabled={opening}
          onClick={() => opening || on.onShow()}
        >
          {opening ? t("Opening…") : t("I am {name}: show my hand", { name })}
        </button>
        {back && !opening && (
          <button class="quiet" name="back" onClick={on.onBack}>
            {back}
          </button>
        )}
        <div class="face-down" aria-hidden="true">
          <i />
          <i />
          <i />
        </div>
        {children}
      </section>
    </Page>
  );
}
