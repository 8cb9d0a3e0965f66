import { text, useWords } from "../language";
import { ProblemList } from "../parts/ProblemList";
import { SaveLink } from "./Afterwards";
import type { Connection, Seen } from "./connection";
import { Reinvited } from "./Reinvited";
import { namesAt } from "./seats";

const LOST = text(
  "The connection is lost. The game is safe, and this page is trying again…",
  "接続が切れました。対戦は保存されています。再接続しています…",
);
export const SHOWED_CARD = text(
  "A hidden card has been shown since that move.",
  "その手で、非公開だったカードが見えています。",
);
const DECLINED = {
  "take-back": text("Your take-back was declined.", "待ったは断られました。"),
  adjust: text("Your adjustment was declined.", "手動調整は断られました。"),
  rematch: text("Your rematch was declined.", "再戦は断られました。"),
};

/** What went wrong, other than a move against a rule, which is explained beside the hand. */
export function Lost({ connection: { lost, refusal } }: { connection: Connection }) {
  const problems = refusal && !refusal.rule ? [refusal.text] : [];
  return <ProblemList problems={lost ? [...problems, LOST] : problems} />;
}

interface Props {
  seen: Seen;
  connection: Connection;
}

/** A wish that waits for consent, as each side and a spectator sees it, or the "no" that it got. */
export function Asking({ seen, connection: { declined, lost, send } }: Props) {
  const { say, t } = useWords();
  const { request, seats } = seen;
  if (!request) {
    return declined ? (
      <p class="notice" role="status">
        {say(DECLINED[declined])}
      </p>
    ) : null;
  }
  const mine = seats.includes(request.seat);
  const names = namesAt(seen).map(say);
  const [asker, other] = [names[request.seat]!, names[1 - request.seat]!];
  const answer = (accept: boolean) => ({
    "aria-disabled": lost,
    onClick: () => send({ type: "answer", request: request.id, accept }),
  });
  return (
    <section key={request.id} class="notice asking" role={mine ? "status" : "alert"}>
      <div>
        <p>
          {request.kind === "adjust" &&
            t(`Adjustment by hand, from ${asker}: `, `${asker}からの手動調整：`)}
          <b>{say(request.text)}</b>
        </p>
        {request.showed_card && !mine && <p class="warning">⚠ {say(SHOWED_CARD)}</p>}
        {mine && <p class="muted">{t(`Waiting for ${other}…`, `${other}の返事を待っています…`)}</p>}
      </div>
      {mine ? (
        <button name="withdraw" {...answer(false)}>
          {t("Withdraw", "取り下げる")}
        </button>
      ) : (
        seats.length > 0 && (
          <div class="row">
            <button name="decline" {...answer(false)}>
              {t("Decline", "断る")}
            </button>
            <button name="accept" class="primary" {...answer(true)}>
              {t("Accept", "承諾する")}
            </button>
          </div>
        )
      )}
    </section>
  );
}

/** All that stands over the board. */
export function Notices({ token, seen, connection }: Props & { token: string }) {
  const { say, t } = useWords();
  const { stuck, lineup, players } = seen;
  const count = lineup.text_only;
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
