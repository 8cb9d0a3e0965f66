import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import { pauseInput } from "../../parts/inputPause";
import { keep, recall } from "../../parts/storage";
import type { Connection, Seen } from "../connection";
import { namesAt } from "../seats";

export const SHOWED_CARD = tr("A hidden card has been shown since that move.");

interface Props {
  seen: Seen;
  connection: Connection;
}

/** Whether a request waits for this link's answer. */
export const isAsked = ({ request, seats }: Seen) =>
  request !== null && seats.length > 0 && !seats.includes(request.seat);

/** Goes along to a rematch that is agreed now. One who opens an old game gets a link instead. */
export function useRematch({ rematch }: Seen) {
  const atFirst = useRef(rematch);
  useEffect(() => {
    if (rematch && rematch !== atFirst.current) location.hash = `#/table/${rematch}`;
  }, [rematch]);
}

/** The request that waits for consent, and what became of this seat's last one. */
export function Requests({ seen, connection }: Props) {
  const { say, t } = useWords();
  const { request, answer } = seen;
  const [, redraw] = useState<number>();
  const memory = `answer read ${seen.watch}`;
  const unread = answer && String(answer.request) !== recall(memory) ? answer : undefined;
  function putAway(id: number) {
    keep(memory, String(id));
    redraw(id);
  }
  useLayoutEffect(() => {
    if (!request && !unread) return;
    pauseInput();
    return () => pauseInput();
  }, [request?.id, unread?.request]);
  return (
    <>
      {unread && (
        <section class="notice answered" role="status">
          <p>{say(unread.text)}</p>
          <button onClick={() => putAway(unread.request)}>{t("OK")}</button>
        </section>
      )}
      {request && <Waiting key={request.id} seen={seen} connection={connection} />}
    </>
  );
}

function Waiting({ seen, connection: { pending, send } }: Props) {
  const { say, t } = useWords();
  const request = seen.request!;
  const mine = seen.seats.includes(request.seat);
  const alone = seen.kind !== "friend";
  const other = say(namesAt(seen)[1 - request.seat]!);
  const answer = (accept: boolean) => ({
    "aria-disabled": pending.length > 0,
    onClick: () => send({ type: "answer", request: request.id, accept }),
  });
  return (
    <section class="notice asking" role={mine && !alone ? "status" : "alert"}>
      <div>
        <p>
          <b>{say(request.text)}</b>
        </p>
        {request.undone.length > 0 && (
          <ol class="undone" tabIndex={0} aria-label={t("What is undone")}>
            {request.undone.map((line) => (
              <li>{say(line)}</li>
            ))}
          </ol>
        )}
        {request.ending && <p class="warning">⚠ {say(request.ending)}</p>}
        {request.showed_card && !mine && <p class="warning">⚠ {say(SHOWED_CARD)}</p>}
        {mine && !alone && <p class="muted">{t("Waiting for {other}…", { other })}</p>}
      </div>
      {seen.seats.length > 0 && (
        <div class="row">
          <button name={mine ? "withdraw" : "decline"} {...answer(false)}>
            {mine ? t("Withdraw") : t("Decline")}
          </button>
          {(alone || !mine) && (
            <button name="accept" class="primary" {...answer(true)}>
              {alone ? t("End the game") : t("Accept")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
